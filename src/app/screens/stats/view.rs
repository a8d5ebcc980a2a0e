//! Draws the stats screen: tabs, results, high scores, puzzles or missed words, and recent games.

use std::time::Duration;

use ratatui::widgets::{Row, Sparkline, Table};

use super::state::{Stats, TABS_GROUP};
use crate::game::{Difficulty, Measure};
use crate::games::value_mark;
use crate::play::purposes::{course, daily};
use crate::play::{Ladder, OpponentResults, results_by_opponent};
use crate::prose::{count, minutes};
use crate::storage::{Counts, HighScore, Played};
use crate::ui::prelude::*;
use crate::words::WORDS;

pub fn render(stats: &mut Stats, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    if let Some(kind) = stats.game() {
        ui.accent = kind.color;
    }
    let page = page("Stats", "your results, high scores and recent games", area, buf, ui);
    let gap_above_tabs = if (22..30).contains(&page.height) { 1 } else { 0 };
    let gap_below_tabs = if page.height >= 30 { 1 } else { 0 };
    let rows =
        Layout::vertical([Length(gap_above_tabs), Length(1), Length(gap_below_tabs), Fill(1)]);
    let [_, tabs, _, body] = page.layout(&rows);
    draw_tabs(stats, tabs, buf, ui);

    let left_width = if body.width >= 80 { (body.width * 3 / 5).max(56) } else { 43 };
    let [left, right] = body.layout(&Layout::horizontal([Length(left_width), Fill(1)]));
    let below_results = draw_results(stats, left, buf);
    let scores = draw_practice(stats, below_results, buf, ui);
    draw_high_scores(stats, scores, buf);
    draw_recent_games(stats, right, buf, ui);
}

/// If the tabs do not all fit, only the open one is drawn.
fn draw_tabs(stats: &Stats, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let mut titles = vec!["All"];
    for info in stats.catalog.infos() {
        titles.push(if area.width >= 100 { info.title } else { info.short_title() });
    }
    let mut tabs = Vec::new();
    for (tab, title) in titles.into_iter().enumerate() {
        tabs.push(if tab == stats.tab {
            Span::styled(format!("‹{title}›"), FOCUS)
        } else {
            Span::raw(format!(" {title} "))
        });
    }

    if tabs.iter().map(Span::width).sum::<usize>() > area.width.into() {
        let place = label(&tabs[stats.tab].content, FOCUS, area, buf);
        ui.on_click(place, Input::Action(Action::Right));
        return;
    }
    for (tab, place) in side_by_side(tabs, 0, area, buf).into_iter().enumerate() {
        ui.on_click(place, Input::ClickIn(TABS_GROUP, tab));
    }
}

struct ResultsRow {
    name: String,
    color: Color,
    counts: Counts,
}

/// There is a row for each game, or for each opponent of one game.
fn results_rows(stats: &Stats) -> Vec<ResultsRow> {
    let mut rows = Vec::new();
    let Some(kind) = stats.game() else {
        for kind in stats.catalog.iter() {
            let counts = stats.records.total(kind.info.id);
            rows.push(ResultsRow { name: kind.info.title.to_owned(), color: kind.color, counts });
        }
        return rows;
    };
    for OpponentResults { name, is_named_step, counts } in results_by_opponent(kind, &stats.records)
    {
        let name = match Difficulty::named(&name) {
            Some(difficulty) if !is_named_step => difficulty.label(),
            _ => name,
        };
        rows.push(ResultsRow { name, color: kind.color, counts });
    }
    rows
}

/// Draws the table of results at the top of `area`, and returns the room below it.
fn draw_results(stats: &Stats, area: Rect, buf: &mut Buffer) -> Rect {
    const HEADINGS: [&str; 6] = ["played", "won", "drawn", "lost", "streak", "best"];
    const NAME_WIDTH: u16 = 18;
    let results = results_rows(stats);
    let gap = if area.height >= 28 { 1 } else { 0 };
    let height = (results.len().max(1) as u16 + 1) * (1 + gap) + 2;
    let [place, below] = area.layout(&Layout::vertical([Length(height), Fill(1)]));
    let inside = padded(panel("Results", place, buf), 1, 0);

    // A narrow table does without the streaks, and only a wide one has room for a bar.
    let headings = if inside.width >= 52 { &HEADINGS[..] } else { &HEADINGS[..4] };
    let number_widths: Vec<u16> =
        headings.iter().map(|heading| width(heading).max(4) + 1).collect();
    let spare = inside.width.saturating_sub(NAME_WIDTH + number_widths.iter().sum::<u16>());
    let bar_width = if spare >= 8 { spare } else { 0 };
    let mut widths = vec![Fill(1), Length(bar_width)];
    widths.extend(number_widths.into_iter().map(Length));

    let mut header = vec![Line::default(), Line::default()];
    header.extend(headings.iter().map(|&heading| Line::from(heading).right_aligned()));
    let mut rows = Vec::new();
    for ResultsRow { name, color, counts } in results {
        let Counts { played, won, lost, drawn, streak, best_streak } = counts;
        let mut cells = vec![
            Line::styled(name, TEXT.fg(color).bold()),
            ShareBar { won, drawn, lost }.line(bar_width.saturating_sub(1)),
        ];
        let numbers = [played, won, drawn, lost, streak, best_streak];
        cells.extend(numbers.map(|number| Line::from(number.to_string()).right_aligned()));
        rows.push(Row::new(cells).bottom_margin(gap));
    }
    let header = Row::new(header).dim().bottom_margin(gap);
    Widget::render(Table::new(rows, widths).column_spacing(0).header(header), inside, buf);
    below
}

/// For all the games, this draws each variant's best score. For one game, it draws the whole lists.
fn draw_high_scores(stats: &Stats, area: Rect, buf: &mut Buffer) {
    let shows_all_games = stats.game().is_none();
    let title = if shows_all_games { "Personal bests" } else { "High scores" };
    let inside = padded(panel(title, area, buf), 1, 0);
    let mut lines = Vec::new();
    for table in stats.records.score_tables() {
        let best = &table[0];
        let Some(kind) = stats.catalog.find(&best.game) else { continue };
        if !stats.shows(&best.game) {
            continue;
        }
        let (heading, scores) = if shows_all_games {
            (format!("{}: {}", kind.info.title, best.variant), &table[..1])
        } else {
            (best.variant.clone(), table)
        };
        lines.extend(wrapped(&heading, TEXT.fg(kind.color).bold(), inside.width));
        lines.extend(scores.iter().map(|score| score_line(score, kind.info.measure, inside.width)));
        if inside.height >= 14 {
            lines.push(Line::default());
        }
    }
    if lines.is_empty() {
        notice(why_no_high_scores(stats), QUIET, inside, buf);
    }
    Paragraph::new(lines).render(inside, buf);
}

fn score_line(entry: &HighScore, measure: Measure, columns: u16) -> Line<'static> {
    let score = count(entry.score, measure.unit);
    let time = minutes(Duration::from_millis(entry.millis));
    let text = format!(" {score:<11}{time:>5}  {}", entry.name);
    spread(Span::raw(text), &entry.date.to_string(), columns)
}

fn why_no_high_scores(stats: &Stats) -> &'static str {
    let has_won_a_daily_round = stats.records.games.iter().any(|(game, opponents)| {
        stats.shows(game) && opponents.get(daily::OPPONENT).is_some_and(|counts| counts.won > 0)
    });
    if has_won_a_daily_round {
        "Daily rounds are scored against par, on the Daily screen. Games from the menu set records here."
    } else {
        "Win without a hint or an undo to set a record."
    }
}

/// Draws a board game's puzzle ratings, or a word game's missed words, at the bottom of `area`.
/// Returns the room above.
fn draw_practice(stats: &Stats, area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let Some(kind) = stats.game() else { return area };
    let height = (area.height / 2).clamp(5, 12);
    let [above, place] = area.layout(&Layout::vertical([Fill(1), Length(height)]));
    if kind.is_board_game() {
        let course = course::of(&stats.records, kind.info.id);
        let inside = panel(&format!("Puzzle rating: {}", course::rating(&course)), place, buf);
        let inside = padded(inside, 1, 0);
        let themes = match course::weak_themes_in_words(&course) {
            Some(sentence) => wrapped(&sentence, ADVICE, inside.width),
            None => Vec::new(),
        };
        let themes_height = (themes.len() as u16).min(inside.height / 2 + 1);
        let [chart, words] = inside.layout(&Layout::vertical([Fill(1), Length(themes_height)]));
        draw_ratings(&course.ratings, chart, buf, ui);
        Paragraph::new(themes).render(words, buf);
        above
    } else if kind.info.settings.contains(&WORDS) && !stats.records.missed.is_empty() {
        draw_missed_words(stats, padded(panel("Missed words", place, buf), 1, 0), buf);
        above
    } else {
        area
    }
}

/// Draws the latest ratings as columns, on a scale from a little under the lowest to the highest.
fn draw_ratings(ratings: &[u32], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [scale, chart] = area.layout(&Layout::horizontal([Length(5), Fill(1)]));
    let ratings = &ratings[ratings.len().saturating_sub(chart.width.into())..];
    if ratings.len() < 2 {
        notice("A puzzle tried without help moves it.", QUIET, area, buf);
        return;
    }
    let top = ratings.iter().copied().fold(0, u32::max);
    let bottom = ratings.iter().copied().fold(top, u32::min).saturating_sub(50);
    Span::styled(top.to_string(), QUIET).render(scale, buf);
    Span::styled(bottom.to_string(), QUIET).render(row(scale, scale.height.saturating_sub(1)), buf);

    let columns_each = (usize::from(chart.width) / ratings.len()).min(4);
    let mut heights = Vec::new();
    for rating in ratings {
        heights.extend(std::iter::repeat_n(u64::from(rating - bottom), columns_each));
    }
    let bars =
        if ui.glyphs.has_detail() { symbols::bar::NINE_LEVELS } else { symbols::bar::THREE_LEVELS };
    Sparkline::default().data(heights).bar_set(bars).style(ACCENT).render(chart, buf);
}

fn draw_missed_words(stats: &Stats, area: Rect, buf: &mut Buffer) {
    let mut lines = Vec::new();
    for (list, words) in &stats.records.missed {
        let file_name = list.rsplit(['/', '\\']).next().unwrap_or(list);
        lines.extend(wrapped(&format!("{file_name}: {}", words.join(", ")), TEXT, area.width));
    }
    Paragraph::new(lines).render(area, buf);
}

fn draw_recent_games(stats: &mut Stats, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    // The graph's height is odd, so that a draw has the middle row.
    let graph_height = (area.height / 4).max(5) / 2 * 2 + 1;
    let [graph, list] = area.layout(&Layout::vertical([Length(graph_height), Fill(1)]));
    let graph = padded(panel("Form", graph, buf), 1, 0);
    let list = panel("Recent games", list, buf);
    let recent = stats.recent_games();
    if recent.is_empty() {
        notice("No results yet.", QUIET, graph, buf);
        notice("None yet.", QUIET, list, buf);
        ui.focus(list);
        return;
    }

    // The list has the latest game first, and the graph has it last.
    let focus = stats.selection.index;
    let most_graphed = usize::from(graph.width.saturating_sub(5) / 2);
    let graphed = recent.iter().take(most_graphed).rev();
    let values: Vec<Option<f32>> = graphed.map(|played| Some(played.result.sign())).collect();
    let marked = values.len().checked_sub(focus + 1);
    SwingChart { values: &values, marked, scale: ["won", "drew", "lost"] }.render(graph, buf);

    let mut selection = stats.selection;
    let item =
        |index: usize, columns| recent_line(stats, &recent[index], index == focus, columns).into();
    ScrollList::new(recent.len(), &mut selection, item).render(list, buf, ui);
    stats.selection = selection;
}

fn recent_line(stats: &Stats, played: &Played, is_focused: bool, columns: u16) -> Line<'static> {
    let title = stats.catalog.title(&played.game);
    let steps = stats.catalog.find(&played.game).map(Ladder::named_steps).unwrap_or_default();
    let is_step =
        played.opponent != daily::OPPONENT && steps.iter().any(|step| step.name == played.step);
    let opponent = if is_step { &played.step } else { &played.opponent };
    let mut name = if stats.game().is_some() {
        opponent.clone()
    } else if columns >= 36 {
        format!("{title}, {opponent}")
    } else {
        title.to_owned()
    };
    if played.assisted {
        name.push('*');
    }
    let name = Span::styled(name, if is_focused { FOCUS } else { TEXT });
    let date =
        if columns >= 24 { played.date.strftime("%-d %b ").to_string() } else { String::new() };
    let mut line = value_mark(Some(played.result)) + Span::raw(" ");
    line.extend(spread(name, &date, columns - 2));
    line
}
