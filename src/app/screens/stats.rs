//! The player's records, for all games or for one, and the recent games to review.

use std::collections::BTreeMap;
use std::time::Duration;

use ratatui::widgets::{Row, Sparkline, Table};

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::Difficulty;
use crate::games::value_mark;
use crate::play::{Catalog, GameKind};
use crate::prose::{count, minutes};
use crate::session::Start;
use crate::storage::{Counts, HighScore, Played, Records};
use crate::ui::prelude::*;
use crate::words::WORDS;

/// The group of the tabs, for clicks.
const TABS: usize = 0;
const HEADINGS: [&str; 6] = ["played", "won", "drawn", "lost", "streak", "best"];

pub struct Stats {
    catalog: Catalog,
    records: Records,
    /// 0 is all games; then one for each.
    tab: usize,
    selection: Selection,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        let (catalog, records) = (context.session.catalog, context.session.storage.records());
        Self { catalog, records, tab: 0, selection: Selection::default() }
    }

    fn game(&self) -> Option<&'static GameKind> {
        self.catalog.0.get(self.tab.checked_sub(1)?)
    }

    fn shows(&self, game: &str) -> bool {
        self.game().is_none_or(|kind| kind.info.id == game)
    }

    fn recent(&self) -> Vec<Played> {
        self.records.recent.iter().filter(|played| self.shows(&played.game)).cloned().collect()
    }

    fn draw_tabs(&self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let title = |kind: &GameKind| {
            if area.width >= 100 { kind.info.title } else { kind.info.short_title() }
        };
        let titles = ["All"].into_iter().chain(self.catalog.iter().map(title));
        let tab = |(tab, title)| match tab == self.tab {
            true => Span::styled(format!("‹{title}›"), FOCUS),
            false => Span::raw(format!(" {title} ")),
        };
        let tabs: Vec<Span> = titles.enumerate().map(tab).collect();
        if tabs.iter().map(Span::width).sum::<usize>() > area.width.into() {
            let place = label(&tabs[self.tab].content, FOCUS, area, buf);
            return ui.on_click(place, Input::Action(Action::Right));
        }
        for (tab, place) in side_by_side(tabs, 0, area, buf).into_iter().enumerate() {
            ui.on_click(place, Input::ClickIn(TABS, tab));
        }
    }

    /// A row for each game, or for each opponent of one game.
    fn results(&self) -> Vec<(String, Color, Counts)> {
        let Some(kind) = self.game() else {
            let all = |kind: &GameKind| {
                (kind.info.title.to_owned(), kind.color, self.records.total(kind.info.id))
            };
            return self.catalog.iter().map(all).collect();
        };
        let opponents = self.records.games.get(kind.info.id).into_iter().flatten();
        let label = |name: &String| Difficulty::named(name).map_or(name.clone(), Difficulty::label);
        opponents.map(|(name, &counts)| (label(name), kind.color, counts)).collect()
    }

    fn draw_results(&self, gap: u16, area: Rect, buf: &mut Buffer) {
        let headings = &HEADINGS[..if area.width >= 52 { 6 } else { 4 }];
        let widths = headings.iter().map(|heading| width(heading).max(4) + 1);
        let spare = area.width.saturating_sub(18 + widths.clone().sum::<u16>());
        let bar = if spare >= 8 { spare } else { 0 };
        let number = |text: String| Line::from(text).right_aligned();
        let header = ["", ""].iter().chain(headings).map(|&heading| number(heading.into()));
        let rows = self.results().into_iter().map(|(name, color, counts)| {
            let Counts { played, won, lost, drawn, streak, best_streak } = counts;
            let name = Line::styled(name, TEXT.fg(color).bold());
            let start = [name, ShareBar([won, drawn, lost]).line(bar.saturating_sub(1))];
            let numbers = [played, won, drawn, lost, streak, best_streak].map(|n| n.to_string());
            Row::new(start.into_iter().chain(numbers.map(number))).bottom_margin(gap)
        });
        let table = Table::new(rows, [Fill(1), Length(bar)].into_iter().chain(widths.map(Length)));
        let header = Row::new(header).dim().bottom_margin(gap);
        Widget::render(table.column_spacing(0).header(header), area, buf);
    }

    /// For all games, each variant's best; for one game, its whole lists.
    fn draw_scores(&self, area: Rect, buf: &mut Buffer) {
        let mut lines = Vec::new();
        for table in self.records.score_tables().filter(|table| self.shows(&table[0].game)) {
            let Some(kind) = self.catalog.find(&table[0].game) else { continue };
            let (title, shown) = match self.game() {
                Some(_) => (table[0].variant.clone(), table),
                None => (format!("{}: {}", kind.info.title, table[0].variant), &table[..1]),
            };
            lines.extend(wrapped(&title, TEXT.fg(kind.color).bold(), area.width));
            for HighScore { score, millis, name, date, .. } in shown {
                let score = count(*score, kind.info.measure.unit);
                let time = minutes(Duration::from_millis(*millis));
                let entry = format!(" {score:<11}{time:>5}  {name}");
                lines.push(spread(Span::raw(entry), &date.to_string(), area.width));
            }
            lines.extend((area.height >= 14).then(Line::default));
        }
        if lines.is_empty() {
            let won_daily = |(game, counts): (&String, &BTreeMap<String, Counts>)| {
                self.shows(game) && counts.get("daily").is_some_and(|daily| daily.won > 0)
            };
            let text = if self.records.games.iter().any(won_daily) {
                "Daily rounds are scored against par, on the Daily screen. Games from the menu set \
                 records here."
            } else {
                "Win without a hint or an undo to set a record."
            };
            notice(text, QUIET, area, buf);
        }
        Paragraph::new(lines).render(area, buf);
    }

    /// A game's puzzle rating after each try, or the words that are still to be got right. Returns the room above.
    fn draw_practice(&self, area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
        let [above, place] =
            area.layout(&Layout::vertical([Fill(1), Length((area.height / 2).clamp(5, 12))]));
        let missed = &self.records.missed;
        match self.game() {
            Some(kind) if kind.puzzles.is_some() => {
                let course = self.records.course(kind.info.id);
                let inside = panel(&format!("Puzzle rating: {}", course.rating()), place, buf);
                draw_ratings(&course.ratings, padded(inside, 1, 0), buf, ui);
            }
            Some(kind) if kind.info.settings.contains(&WORDS) && !missed.is_empty() => {
                let inside = padded(panel("Missed words", place, buf), 1, 0);
                let lines = |(list, words): (&String, &Vec<String>)| {
                    let list = list.rsplit(['/', '\\']).next().unwrap_or(list);
                    wrapped(&format!("{list}: {}", words.join(", ")), TEXT, inside.width)
                };
                Paragraph::new(Text::from_iter(missed.iter().flat_map(lines))).render(inside, buf);
            }
            _ => return area,
        }
        above
    }

    fn draw_recent(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let (recent, focus) = (self.recent(), self.selection.index);
        let rows = Layout::vertical([Length((area.height / 4).max(5) | 1), Fill(1)]);
        let [graph, list] = area.layout(&rows);
        let graph = padded(panel("Form", graph, buf), 1, 0);
        let list = panel("Recent games", list, buf);
        if recent.is_empty() {
            notice("No results yet.", QUIET, graph, buf);
            notice("None yet.", QUIET, list, buf);
            return ui.focus(list);
        }
        let latest = recent.iter().take(usize::from(graph.width.saturating_sub(5) / 2)).rev();
        let values = &latest.map(|played| Some(played.result.sign())).collect::<Vec<_>>();
        let marked = values.len().checked_sub(focus + 1);
        SwingChart { values, marked, scale: ["won", "drew", "lost"] }.render(graph, buf);

        let (catalog, tab) = (self.catalog, self.tab);
        let entry = |index: usize, columns: u16| {
            let (played, title) = (&recent[index], catalog.title(&recent[index].game));
            let name = match columns {
                _ if tab > 0 => played.opponent.clone(),
                36.. => format!("{title}, {}", played.opponent),
                _ => title.to_owned(),
            };
            let name = name + if played.assisted { "*" } else { "" };
            let name = Span::styled(name, if index == focus { FOCUS } else { TEXT });
            let date = played.date.strftime(if columns >= 24 { "%-d %b " } else { "" });
            let mut line = value_mark(Some(played.result)) + Span::raw(" ");
            line.extend(spread(name, &date.to_string(), columns - 2));
            line.into()
        };
        ScrollList::new(recent.len(), &mut self.selection, entry).render(list, buf, ui);
    }
}

/// The latest ratings as columns, on a scale from a little under the lowest to the highest.
fn draw_ratings(ratings: &[u32], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [scale, chart] = area.layout(&Layout::horizontal([Length(5), Fill(1)]));
    let ratings = &ratings[ratings.len().saturating_sub(chart.width.into())..];
    let extremes = ratings.iter().min().zip(ratings.iter().max());
    let Some((least, most)) = extremes.filter(|_| ratings.len() > 1) else {
        return notice("A puzzle tried without help moves it.", QUIET, area, buf);
    };
    let floor = least.saturating_sub(50);
    Span::styled(most.to_string(), QUIET).render(scale, buf);
    Span::styled(floor.to_string(), QUIET).render(row(scale, scale.height.saturating_sub(1)), buf);
    let columns = (usize::from(chart.width) / ratings.len()).min(4);
    let heights =
        ratings.iter().flat_map(|rating| std::iter::repeat_n(u64::from(rating - floor), columns));
    let bars =
        if ui.glyphs.has_detail() { symbols::bar::NINE_LEVELS } else { symbols::bar::THREE_LEVELS };
    Sparkline::default().data(heights).bar_set(bars).style(ACCENT).render(chart, buf);
}

impl Screen for Stats {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.game().map_or(ui.accent, |kind| kind.color);
        let page = page("Stats", "your results, high scores and recent games", area, buf, ui);
        let above = Length((22..30).contains(&page.height).into());
        let rows =
            Layout::vertical([above, Length(1), Length((page.height >= 30).into()), Fill(1)]);
        let [_, tabs, _, page] = page.layout(&rows);
        self.draw_tabs(tabs, buf, ui);

        let left_width = if page.width >= 80 { (page.width * 3 / 5).max(56) } else { 43 };
        let [left, right] = page.layout(&Layout::horizontal([Length(left_width), Fill(1)]));
        let gap = u16::from(left.height >= 28);
        let height = (self.results().len().max(1) as u16 + 1) * (1 + gap) + 2;
        let [results, scores] = left.layout(&Layout::vertical([Length(height), Fill(1)]));
        self.draw_results(gap, padded(panel("Results", results, buf), 1, 0), buf);
        let scores = self.draw_practice(scores, buf, ui);
        let title = if self.tab == 0 { "Personal bests" } else { "High scores" };
        self.draw_scores(padded(panel(title, scores, buf), 1, 0), buf);
        self.draw_recent(right, buf, ui);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        let recent = self.recent();
        let tab = match (input, input.direction()) {
            (&Input::BACK, _) => return Transition::Close,
            (_, Some((across, 0))) => stepped(self.tab, across, self.catalog.0.len() + 1),
            (&Input::ClickIn(TABS, tab), _) => tab,
            (Input::Action(Action::Choose | Action::Review) | Input::Click(_), _) => {
                let index = input.pick(self.selection.index, recent.len());
                self.selection.index = index.unwrap_or(self.selection.index);
                let past = recent.get(self.selection.index).map(Played::file_name).map(Start::Past);
                return past.map(Route::Review).map_or(Transition::Stay, Transition::Open);
            }
            _ => {
                self.selection.handle(input, recent.len());
                return Transition::Stay;
            }
        };
        (self.tab, self.selection) = (tab, Selection::default());
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let (game, recent) = (KeyHint::left_right("game"), KeyHint::up_down("recent"));
        vec![game, recent, KeyHint::choose("review"), KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        let text = "A game's own page splits its results by opponent. A streak is wins in a row. \
                    A game with a hint, the coach or an undo (marked *) counts as played, but sets no record. The last 100 \
                    games can be reviewed.";
        Some(Topic::general("Stats", text))
    }
}
