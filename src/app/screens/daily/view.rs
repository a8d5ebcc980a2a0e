//! Draws the daily challenge: the streak, the week, the day's rounds and their result.

use jiff::ToSpan;
use jiff::civil::Date;

use super::state::Daily;
use crate::game::Info;
use crate::play::GameKind;
use crate::play::purposes::card::{self, RoundGrade};
use crate::prose::{capitalised, count};
use crate::ui::prelude::*;

pub fn render(daily: &mut Daily, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let page = page("Daily challenge", "the same for everyone", area, buf, ui);
    let rows = match page.height {
        ..31 => [Length(1), Length(4), Fill(1), Length(1)],
        31..42 => [Length(0), Length(6), Fill(1), Length(2)],
        42.. => [Length(0), Length(8), Fill(1), Length(2)],
    };
    let [_, top, body, bottom] = page.layout(&Layout::vertical(rows));
    let streak_width = (top.width / 5).max(18);
    let [streak, week] = top.layout(&Layout::horizontal([Length(streak_width), Fill(1)]));
    draw_streak(daily.streak, streak, buf, ui);
    draw_week(daily, week, buf, ui);
    centered(note(daily), QUIET).render(bottom, buf);

    let has_result = daily.catalog.iter().any(|kind| daily.scored_round(kind.info).is_some());
    let [list, side] = if body.width >= 76 {
        body.layout(&Layout::horizontal([Length((body.width / 3).max(56)), Fill(1)]))
    } else {
        // A narrow window does without the picture, but has the result under the rounds.
        body.layout(&Layout::vertical([Fill(1), Length(if has_result { 4 } else { 0 })]))
    };
    if has_result {
        draw_result(daily, side, buf, ui);
    } else if !side.is_empty() {
        let kind = &daily.catalog.0[daily.selection.index];
        let inside = padded(panel(kind.info.title, side, buf), 1, 1);
        (kind.picture)(square(inside), buf, ui);
    }
    draw_rounds(daily, list, buf, ui);
}

fn note(daily: &Daily) -> &'static str {
    if daily.is_complete(daily.date) {
        "Done! When you quit, a card stays behind, ready to paste."
    } else if daily.next_open_round().is_some() {
        "One scored try at each. Par is the optimal computer's score."
    } else {
        "An earlier day is for practice, and is not scored."
    }
}

fn draw_streak(streak: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [number, words] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    BigText::new(&streak.to_string(), number.height / 3, ACCENT, ui).render(number, buf);
    centered(format!("Streak: {}", count(streak, "day")), STRONG).render(words, buf);
}

/// Draws the last seven days, or the earlier week that has the day which is shown.
fn draw_week(daily: &Daily, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let days_ago = (daily.today.duration_since(daily.date).as_hours() / 24).max(0);
    let last_day = daily.date.saturating_add((days_ago % 7).days()).min(daily.today);
    let gap = if area.width >= 7 * 16 { 2 } else { 0 };
    let leaves = Grid::row(area, 7, Size::new(area.width / 7 - gap, area.height), gap);
    for (place, leaf) in leaves.cells() {
        if let Ok(day) = last_day.checked_sub((6 - place as i64).days()) {
            draw_calendar_leaf(daily, day, leaf, buf, ui);
        }
    }
}

fn draw_calendar_leaf(daily: &Daily, day: Date, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let is_complete = daily.is_complete(day);
    let style = if is_complete { GOOD.bold() } else { QUIET };
    let frame = if day == daily.date {
        framed(ACCENT).border_type(BorderType::Thick)
    } else {
        framed(style)
    };
    frame.title_bottom(centered(if is_complete { " ✓ " } else { "" }, style)).render(area, buf);

    let [name, number] = padded(area, 1, 1).layout(&Layout::vertical([Length(1), Fill(1)]));
    centered(day.strftime("%a").to_string(), TEXT).render(name, buf);
    // Large digits are used only where two of them would fit, so that all the leaves look alike.
    let digits = day.day().to_string();
    match BigText::fitted(&digits, 1, number, style, ui) {
        Some(large) if number.width >= 13 => large.render(number, buf),
        _ => centered(&digits, style).render(middle_row(number), buf),
    }
}

/// Draws the total against par, and a square for each round, as on the card.
fn draw_result(daily: &Daily, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let games = daily.catalog.main_games();
    let inside = panel(if daily.is_complete(daily.date) { "Result" } else { "So far" }, area, buf);
    let scale = (inside.height / 6).min(3);
    let widest_side = inside.width.saturating_sub(2) / games.len() as u16 / 2;
    let side = widest_side.clamp(1, scale + 1);
    let rows = Layout::vertical([3 * scale, 1, side]).spacing(scale.min(1)).flex(Flex::Center);
    let [number, words, squares] = inside.layout(&rows);

    let total = card::total(&daily.calendar, daily.date, &games);
    let figure = if total == 0 { "PAR".to_owned() } else { format!("{total:+}") };
    BigText::fitted(&figure, scale, number, ACCENT, ui).render(number, buf);
    centered(capitalised(&card::against_par(total)), STRONG).render(words, buf);

    let cell = Size::new((2 * side - 1).max(3), squares.height);
    for (index, square) in Grid::row(squares, games.len(), cell, 1).cells() {
        draw_square(daily, games[index], square, buf);
    }
}

fn draw_square(daily: &Daily, game: &Info, area: Rect, buf: &mut Buffer) {
    let Some(scored) = daily.scored_round(game) else {
        fill("░", QUIET, area, buf);
        return;
    };
    let grade = scored.grade();
    let style = FOCUS.fg(match grade {
        RoundGrade::BetterThanPar => Color::Blue,
        RoundGrade::Par => Color::Green,
        RoundGrade::OffPar => Color::Yellow,
        RoundGrade::NotWon => Color::Red,
    });
    let sign = if grade == RoundGrade::NotWon { '✗' } else { grade.sign() };
    let text = if scored.round.assisted { format!("({sign})") } else { sign.to_string() };
    fill(" ", style, area, buf);
    label(&text, style, middle_row(area), buf);
}

/// Each round has two rows where there is room for those and a gap, and otherwise one.
fn draw_rounds(daily: &mut Daily, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let inside = panel(&daily.date.strftime("%A %-d %B %Y").to_string(), area, buf);
    let rounds = daily.catalog.0.len() as u16;
    let has_two_rows = inside.height >= 3 * rounds - 1;
    let rows_each = if has_two_rows { 2 } else { 1 };
    let gap = ((inside.height + 1) / rounds).min(6).saturating_sub(rows_each);
    let list = indented(inside, 1).centered_vertically(Length(rounds * (rows_each + gap) - gap));

    let mut items = Vec::new();
    for (index, kind) in daily.catalog.iter().enumerate() {
        items.push(round_item(
            daily,
            kind,
            index == daily.selection.index,
            has_two_rows,
            list.width,
        ));
    }
    let list_of_rounds =
        ScrollList::new(items.len(), &mut daily.selection, |index, _| items[index].clone());
    list_of_rounds.rows(rows_each, gap).render(list, buf, ui);
}

fn round_item(
    daily: &Daily,
    kind: &GameKind,
    is_focused: bool,
    has_two_rows: bool,
    columns: u16,
) -> Text<'static> {
    let is_wide = columns >= 52;
    let title_width: usize = if is_wide { 24 } else { 14 };
    let name = if has_two_rows || is_wide { kind.info.title } else { kind.info.short_title() };
    let mut title = Line::from(entry_title(name, kind.color, is_focused));
    if daily.catalog.is_bonus(kind) {
        title.push_span(Span::styled(" bonus", QUIET));
    }
    let status = round_status(daily, kind.info);
    if has_two_rows {
        return Text::from(vec![title, Span::raw(" ") + status]);
    }
    title.push_span(" ".repeat(title_width.saturating_sub(title.width())));
    title.push_span(status);
    Text::from(title)
}

fn round_status(daily: &Daily, game: &Info) -> Span<'static> {
    if let Some(scored) = daily.scored_round(game) {
        let style = match scored.grade() {
            RoundGrade::BetterThanPar | RoundGrade::Par => GOOD,
            RoundGrade::OffPar => TEXT,
            RoundGrade::NotWon => BAD,
        };
        Span::styled(scored.verdict(), style)
    } else if daily.is_under_way(game) {
        Span::styled("under way", STRONG)
    } else if daily.is_open(game) {
        Span::styled("to play", TEXT)
    } else {
        Span::styled("for practice", QUIET)
    }
}
