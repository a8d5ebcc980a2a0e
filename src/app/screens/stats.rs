//! The player's records, for all games or for one, and the recent games to review.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Row, Table};

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::games::value_mark;
use crate::play::{Catalog, GameKind};
use crate::prose::{count, minutes};
use crate::session::Start;
use crate::storage::{Counts, HighScore, Played, Records};
use crate::ui::style::{FOCUS, QUIET, TEXT};
use crate::ui::widgets::{
    ScrollList, Selection, ShareBar, SwingChart, clipped, label, page, panel, stepped, wrapped,
};
use crate::ui::{Action, Input, KeyHint, Ui, padded, width};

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
        let session = &mut context.session;
        Self {
            catalog: session.catalog,
            records: session.storage.records(),
            tab: 0,
            selection: Selection::default(),
        }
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
        let titles: Vec<&str> =
            ["All"].into_iter().chain(self.catalog.iter().map(|kind| kind.info.title)).collect();
        let widths: Vec<u16> = titles.iter().map(|title| width(title) + 2).collect();
        if widths.iter().sum::<u16>() > area.width {
            let place = label(&format!("‹ {} ›", titles[self.tab]), FOCUS, area, buf);
            return ui.on_click(place, Input::Action(Action::Right));
        }
        for (tab, place) in
            area.layout_vec(&Layout::horizontal(widths).flex(Flex::Center)).into_iter().enumerate()
        {
            let (text, style) = if tab == self.tab {
                (format!("‹{}›", titles[tab]), FOCUS)
            } else {
                (titles[tab].into(), TEXT)
            };
            label(&text, style, place, buf);
            ui.on_click(place, Input::ClickIn(TABS, tab));
        }
    }

    /// A row for each game, or for each opponent of one game.
    fn results(&self) -> Vec<(&str, Color, Counts)> {
        let Some(kind) = self.game() else {
            return self
                .catalog
                .iter()
                .map(|kind| (kind.info.title, kind.color, self.records.total(kind.info.id)))
                .collect();
        };
        let opponents = self.records.games.get(kind.info.id).into_iter().flatten();
        opponents.map(|(name, &counts)| (name.as_str(), kind.color, counts)).collect()
    }

    fn draw_results(&self, gap: u16, area: Rect, buf: &mut Buffer) {
        let headings = &HEADINGS[..if area.width >= 51 { 6 } else { 4 }];
        let widths = headings.iter().map(|heading| width(heading).max(4) + 1);
        let bar = Some(area.width.saturating_sub(16 + widths.clone().sum::<u16>()))
            .filter(|&bar| bar >= 8)
            .unwrap_or(0);
        let number = |text: String| Line::from(text).right_aligned();
        let header = ["", ""].iter().chain(headings).map(|&heading| number(heading.into()));
        let rows = self.results().into_iter().map(
            |(name, color, Counts { played, won, lost, drawn, streak, best_streak })| {
                let start = [
                    Span::styled(name, TEXT.fg(color).bold()).into(),
                    ShareBar([won, drawn, lost]).line(bar.saturating_sub(1)),
                ];
                let numbers =
                    [played, won, drawn, lost, streak, best_streak].map(|n| number(n.to_string()));
                Row::new(start.into_iter().chain(numbers).take(2 + headings.len()))
                    .bottom_margin(gap)
            },
        );
        let table = Table::new(rows, [Fill(1), Length(bar)].into_iter().chain(widths.map(Length)))
            .column_spacing(0);
        Widget::render(table.header(Row::new(header).dim().bottom_margin(gap)), area, buf);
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
                let (score, time) = (
                    count(*score, kind.info.measure.unit),
                    minutes(Duration::from_millis(*millis)),
                );
                let entry = format!(" {score:<11}{time:>5}  {name}");
                lines.push(spread(Span::raw(entry), &date.to_string(), area.width));
            }
            lines.extend((area.height >= 14).then(Line::default));
        }
        if lines.is_empty() {
            draw_absence("Win without a hint or an undo to set a record.", area, buf);
        }
        Paragraph::new(lines).render(area, buf);
    }

    fn draw_recent(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let (recent, focus) = (self.recent(), self.selection.index);
        let [graph, list] =
            area.layout(&Layout::vertical([Length((area.height / 4).max(5) | 1), Fill(1)]));
        let (graph, list) =
            (padded(panel("Form", graph, buf), 1, 0), panel("Recent games", list, buf));
        if recent.is_empty() {
            draw_absence("No results yet.", graph, buf);
            draw_absence("None yet.", list, buf);
            return ui.focus(list);
        }
        let values: Vec<_> = recent
            .iter()
            .take(usize::from(graph.width / 2))
            .rev()
            .map(|played| Some(played.result.sign()))
            .collect();
        SwingChart { values: &values, marked: values.len().checked_sub(focus + 1) }
            .render(graph, buf);

        let (catalog, tab) = (self.catalog, self.tab);
        let entry = |index: usize, columns: u16| {
            let (played, title) = (&recent[index], catalog.title(&recent[index].game));
            let name = match columns {
                _ if tab > 0 => played.opponent.clone(),
                36.. => format!("{title}, {}", played.opponent),
                _ => title.to_owned(),
            };
            let name = Span::styled(
                name + if played.assisted { "*" } else { "" },
                if index == focus { FOCUS } else { TEXT },
            );
            let date = if columns >= 24 {
                played.date.strftime("%-d %b ").to_string()
            } else {
                String::new()
            };
            let mut line = value_mark(Some(played.result)) + Span::raw(" ");
            line.extend(spread(name, &date, columns - 2));
            line.into()
        };
        ScrollList::new(recent.len(), &mut self.selection, entry).render(list, buf, ui);
    }
}

/// A line of `columns`, with a quiet date at its right.
fn spread(left: Span, date: &str, columns: u16) -> Line<'static> {
    let text =
        clipped(&left.content, columns.saturating_sub(width(date) + u16::from(!date.is_empty())));
    let date = format!("{date:>0$}", usize::from(columns - width(&text)));
    Span::styled(text, left.style) + Span::styled(date, QUIET)
}

/// Says in the middle of an empty panel what will be there.
fn draw_absence(text: &str, area: Rect, buf: &mut Buffer) {
    let lines = wrapped(text, QUIET, area.width);
    let place = area.centered_vertically(Length(lines.len() as u16));
    Paragraph::new(lines).centered().render(place, buf);
}

impl Screen for Stats {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.game().map_or(ui.accent, |kind| kind.color);
        let page = page("Stats", "your results, high scores and recent games", area, buf, ui);
        let (above, below) =
            (u16::from((22..30).contains(&page.height)), u16::from(page.height >= 30));
        let [_, tabs, _, page] =
            page.layout(&Layout::vertical([Length(above), Length(1), Length(below), Fill(1)]));
        self.draw_tabs(tabs, buf, ui);

        let left_width = if page.width >= 80 { (page.width * 3 / 5).max(55) } else { 42 };
        let [left, right] = page.layout(&Layout::horizontal([Length(left_width), Fill(1)]));
        let gap = u16::from(left.height >= 28);
        let height = (self.results().len().max(1) as u16 + 1) * (1 + gap) + 2;
        let [results, scores] = left.layout(&Layout::vertical([Length(height), Fill(1)]));
        self.draw_results(gap, padded(panel("Results", results, buf), 1, 0), buf);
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
                if let &Input::Click(index) = input {
                    self.selection.index = index;
                }
                let review = |played: &Played| {
                    Transition::Open(Route::Review(Start::Past(played.file_name())))
                };
                return recent.get(self.selection.index).map_or(Transition::Stay, review);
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
        vec![
            KeyHint::left_right("game"),
            KeyHint::up_down("recent"),
            KeyHint::choose("review"),
            KeyHint::BACK,
        ]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "A game's own page splits its results by opponent. A streak is wins in a row. \
                    A game with a hint, the coach or an undo (marked *) counts as played, but sets no record. The last 100 \
                    games can be reviewed.";
        Some(Topic::general("Stats", text))
    }
}
