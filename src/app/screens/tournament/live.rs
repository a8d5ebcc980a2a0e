//! Draws a tournament that is under way: its progress, the game on show, and the standings.

use ratatui::widgets::LineGauge;

use super::exhibition::Exhibition;
use super::state::{Page, Tournament};
use super::{banner, standings_panel};
use crate::app::screens::stage;
use crate::game::Seat;
use crate::play::{Moment, Narration};
use crate::ui::prelude::*;

/// From this height, the names stand in large letters, and each player's remarks have a panel.
const TALL: u16 = 30;
const BANNER_ROWS: u16 = 3;
const REMARK_PANEL_ROWS: u16 = 5;
/// The graph has the greatest of these that the standings leave it. Each is odd, so that a draw has the
/// middle row.
const GRAPH_HEIGHTS: [u16; 4] = [7, 9, 11, 13];

pub fn render(tournament: &Tournament, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let scoreboard = &tournament.scoreboard;
    let banner_rows = if area.height >= TALL { BANNER_ROWS } else { 0 };
    let rows =
        Layout::vertical([Length(1), Length(banner_rows.min(1)), Length(banner_rows), Fill(1)]);
    let [progress, _, top, body] = area.layout(&rows);
    let side_width = standings_panel::width_in(area);
    let [main, side] = body.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    draw_progress(scoreboard.games.len(), tournament.running.all_games, progress, buf);

    let Page::Live(Some(exhibition)) = &tournament.page else {
        banner::draw(&["TOURNAMENT".to_owned()], "", top, buf, ui);
        notice("The first games are being played…", TEXT, panel("", main, buf), buf);
        standings_panel::draw(scoreboard, &[], side, buf);
        return;
    };
    draw_names(exhibition, top, buf, ui);
    draw_game(exhibition, tournament.pace.progress(), area.height >= TALL, main, buf, ui);

    let spare_rows = side.height.saturating_sub(standings_panel::roomy_height(scoreboard));
    let graph_rows = GRAPH_HEIGHTS.into_iter().rfind(|&rows| rows <= spare_rows).unwrap_or(0);
    let [table, graph] = side.layout(&Layout::vertical([Fill(1), Length(graph_rows)]));
    standings_panel::draw(scoreboard, &exhibition.pairing.seats, table, buf);
    if graph_rows > 0 {
        draw_graph(exhibition, graph, buf);
    }
}

fn draw_progress(games: usize, all_games: usize, area: Rect, buf: &mut Buffer) {
    LineGauge::default()
        .ratio(games as f64 / all_games as f64)
        .filled_symbol("━")
        .filled_style(ACCENT)
        .unfilled_style(QUIET)
        .render(padded(area, 1, 0), buf);
}

fn draw_names(exhibition: &Exhibition, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [first, second] = Seat::BOTH.map(|seat| exhibition.game.roster().name(seat));
    let [left, right] = [&first, &second].map(|name| banner::in_capitals(name));
    let mut wordings = vec![format!("{left} - {right}")];
    let [short_left, short_right] =
        [&left, &right].map(|name| name.split(' ').next().unwrap_or(name));
    if short_left != short_right {
        wordings.push(format!("{short_left} - {short_right}"));
    }
    banner::draw(&wordings, &format!("{first} against {second}"), area, buf, ui);
}

fn draw_game(
    exhibition: &Exhibition,
    progress: f32,
    is_tall: bool,
    area: Rect,
    buf: &mut Buffer,
    ui: &Ui,
) {
    let remark_rows = if is_tall { REMARK_PANEL_ROWS } else { 2 };
    let [board, outlook, remarks] =
        area.layout(&Layout::vertical([Fill(1), Length(1), Length(remark_rows)]));
    let moment = Moment { progress, ..Moment::still(exhibition.ply) };
    // A click on the board is no move here, so the board's clickable places are thrown away.
    stage::draw(&exhibition.game, moment, board, buf, &mut Ui::new(ui.glyphs));
    let (words, style) = who_is_winning(exhibition);
    label(&words, style, outlook, buf);

    let halves = [Fill(1), Fill(1)];
    let layout = if is_tall { Layout::horizontal(halves) } else { Layout::vertical(halves) };
    let places: [Rect; 2] = remarks.layout(&layout);
    for (seat, place) in Seat::BOTH.into_iter().zip(places) {
        let name = exhibition.game.roster().name(seat);
        draw_remarks(&name, exhibition.latest_remarks(seat), place, buf);
    }
}

/// What the solver knows of the position on the board.
fn who_is_winning(exhibition: &Exhibition) -> (String, Style) {
    let name = |seat| exhibition.game.roster().name(seat);
    if exhibition.is_at_end() {
        return (Narration::of(&exhibition.game).headline().unwrap_or_default(), GOOD.bold());
    }
    if let Some((seat, mistake)) = exhibition.last_mistake() {
        return (format!("{} {mistake}!", name(seat)), BAD.bold());
    }
    let words = match exhibition.outlook().last() {
        Some(&Some(1.0)) => format!("{} wins with best play.", name(Seat::First)),
        Some(&Some(-1.0)) => format!("{} wins with best play.", name(Seat::Second)),
        Some(Some(_)) => "It is a draw with best play.".to_owned(),
        Some(None) | None => "Nobody is proved to be winning.".to_owned(),
    };
    (words, STRONG)
}

/// Draws the last remarks in a panel, or the very last one after the name if there is only one row.
fn draw_remarks(name: &str, remarks: &[String], area: Rect, buf: &mut Buffer) {
    if area.height == 1 {
        if let Some(remark) = remarks.last() {
            let name = format!(" {}: ", clipped(name, area.width / 3));
            let remark = clipped(remark, area.width - width(&name));
            (Span::styled(name, ACCENT) + Span::styled(remark, TEXT)).render(area, buf);
        }
        return;
    }
    let inside = padded(panel(&clipped(name, area.width - 5), area, buf), 1, 0);
    let mut lines = wrapped(&remarks.join("\n"), TEXT, inside.width);
    lines.drain(..lines.len().saturating_sub(inside.height.into()));
    Paragraph::new(lines).render(inside, buf);
}

fn draw_graph(exhibition: &Exhibition, area: Rect, buf: &mut Buffer) {
    let title = format!("Outlook for {}", exhibition.game.roster().name(Seat::First));
    let inside = panel(&clipped(&title, area.width - 5), area, buf);
    let mut values = exhibition.outlook();
    values.resize(exhibition.game.plies(), None);
    let marked = exhibition.ply.checked_sub(1);
    SwingChart { values: &values, marked, scale: ["win", "draw", "loss"] }.render(inside, buf);
}
