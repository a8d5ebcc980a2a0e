//! Draws a game in progress: the title and score, the stage, and the sentences under it or beside it.

use std::time::Duration;

use super::panels;
use super::state::Play;
use crate::app::context::Context;
use crate::app::screens::stage;
use crate::bot::Fault;
use crate::game::{Lineup, Seat, Value};
use crate::play::{Marks, Match, Moment};
use crate::prose::minutes;
use crate::session::{Phase, Task};
use crate::storage::Counts;
use crate::ui::prelude::*;

/// A window of this size has room for panels beside the board.
const WIDE: Size = Size::new(110, 26);
/// A countdown turns red when it has no more seconds than this.
const LAST_SECONDS: f32 = 5.0;

pub fn render(play: &Play, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
    ui.accent = play.game().kind().color;
    let [top, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    draw_title(play.game(), top, buf, context);

    match play.controller.phase() {
        Phase::Fault(fault) => draw_fault(play.game(), fault, body, buf, ui),
        &Phase::Handover(seat) => draw_handover(play, seat, body, buf, ui, context),
        _ => {
            let stage = if body.width >= WIDE.width && body.height >= WIDE.height {
                panels::draw_beside(play, body, buf, context)
            } else {
                panels::draw_below(play, body, buf, context)
            };
            draw_stage(play, stage, buf, ui);
        }
    }
}

fn draw_title(game: &Match, area: Rect, buf: &mut Buffer, context: &Context) {
    let standing = match context.session.running_score(game) {
        Some(score) => running_score(game, score, area.width),
        None => game.purpose().occasion().unwrap_or_default(),
    };
    let [left, right] = area.layout(&Layout::horizontal([Fill(1), Length(width(&standing) + 1)]));
    header(game.kind().info.title, &game.variant().name, left, buf);
    standing.render(right, buf);
}

/// `Ann 2–1 Computer`. Long names give way to the numbers.
fn running_score(game: &Match, score: Counts, columns: u16) -> String {
    let Counts { won, drawn, lost, .. } = score;
    let roster = game.roster();
    if roster.lineup() == Lineup::Solo {
        return format!("won {won}, lost {lost}");
    }
    let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
    let room_for_name = (columns * 3 / 5).saturating_sub(width(&draws) + 8) / 2;
    let host = clipped(&roster.name(roster.host), room_for_name);
    let guest = clipped(&roster.name(roster.host.other()), room_for_name);
    format!("{host} {won}–{lost} {guest}{draws}")
}

fn draw_stage(play: &Play, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let game = play.game();
    let progress = play.pace.progress();
    let shows_triumph = play.narration().is_triumph() && progress >= 1.0;
    let edge_style = if shows_triumph { GOOD } else { QUIET };
    stage::frame(game, game.plies(), area.width).border_style(edge_style).render(area, buf);

    let room = stage::room(area);
    let board = if shows_triumph { draw_banner(play, room, buf, ui) } else { room };
    let marks = if play.controller.is_coach_on() { Marks::Values } else { Marks::None };
    let moment = Moment {
        ply: game.plies(),
        progress,
        shows_cursor: shows_cursor(play),
        marks,
        pins: play.pins(),
    };
    game.board().render(moment, board, buf, ui);

    draw_footer(play, row(padded(area, 2, 0), area.height - 1), buf, ui);
    if let Some(progress) = play.pace.celebration() {
        Confetti(progress).render(room, buf);
    }
}

/// The cursor shows whenever the arrows would move it.
fn shows_cursor(play: &Play) -> bool {
    match play.controller.phase() {
        Phase::PersonToMove(_) => true,
        Phase::ProgramToMove(_) if play.is_watched() => false,
        Phase::ProgramToMove(_) => play.has_moves_to_memorise() || play.is_work_slow,
        _ => false,
    }
}

/// Draws a win in large letters, at the top of `room`. Returns what is left for the board.
fn draw_banner(play: &Play, room: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let result = play.narration().result().unwrap_or_default().to_uppercase();
    // Without parts of blocks, the smallest letters are hard to read.
    let is_tall = room.height >= 26 || (room.height >= 17 && !ui.glyphs.has_detail());
    let largest_scale = if is_tall { 2 } else { 1 };
    let fitted = |text| BigText::fitted(text, largest_scale, room, TEXT, ui);
    let Some(banner) = fitted(&result).or_else(|| fitted("WINNER")) else { return room };

    let rows = Layout::vertical([Length(banner.height() + largest_scale), Fill(1)]);
    let [band, board] = room.layout(&rows);
    banner.rainbow().render(Rect { y: band.y + 1, height: band.height - 1, ..band }, buf);
    board
}

/// The stage's bottom edge has the result in the middle, and the clock or any slow work at the right.
fn draw_footer(play: &Play, edge: Rect, buf: &mut Buffer, ui: &mut Ui) {
    if play.game().is_assisted() && !play.is_watched() {
        Span::styled(" with help ", QUIET).render(edge, buf);
    }
    Line::from(clock_or_work(play)).right_aligned().render(edge, buf);
    if let Some(headline) = play.narration().headline() {
        let style = result_style(play).bold().reversed();
        let place = label(&format!("    {headline}    "), style, edge, buf);
        ui.focus(padded(place, 4, 0));
    }
}

fn clock_or_work(play: &Play) -> Span<'static> {
    let game = play.game();
    if let Some(left) = play.countdown() {
        let seconds = left.as_secs_f32().ceil();
        let style = if seconds <= LAST_SECONDS { BAD.bold().reversed() } else { STRONG };
        return Span::styled(
            format!(" {} left ", minutes(Duration::from_secs_f32(seconds))),
            style,
        );
    }
    if play.narration().is_timed() {
        // The time stands at the last move, since a ticking clock would keep an idle arcade awake.
        return Span::styled(format!(" time {} ", minutes(game.clock_at(game.plies()))), TEXT);
    }
    match play.next_task() {
        Some(Task::Coach) => Span::styled(" coach at work… ", ACCENT),
        Some(Task::Reply | Task::Summary) if play.is_work_slow => {
            Span::styled(" thinking… ", ACCENT)
        }
        _ => Span::default(),
    }
}

fn result_style(play: &Play) -> Style {
    let game = play.game();
    if play.narration().is_triumph() {
        GOOD
    } else if game.position().status().value_for(game.roster().host) == Some(Value::Draw) {
        TEXT
    } else if play.is_watched() {
        ACCENT
    } else {
        BAD
    }
}

fn draw_handover(
    play: &Play,
    seat: Seat,
    area: Rect,
    buf: &mut Buffer,
    ui: &mut Ui,
    context: &Context,
) {
    stage::frame(play.game(), play.game().plies(), area.width)
        .border_style(QUIET)
        .render(area, buf);
    let room = stage::room(area);
    let last_row = stage::curtain(&play.narration().handover(seat), 2, room, buf);
    let text = format!(" {} when ready ", context.key(Action::Choose));
    let button = label(&text, FOCUS, last_row, buf);
    ui.on_click(room, Input::CHOOSE);
    ui.focus(padded(button, 1, 0));
}

/// If the fault does not all fit, the middle of its evidence gives way to what happened and the remedy.
fn draw_fault(game: &Match, fault: &Fault, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    const EVIDENCE_ALWAYS_SHOWN: usize = 2;
    const BLANK_ROWS: usize = 2;
    let title =
        if game.roster().has_bot() { "The bot went wrong" } else { "The computer went wrong" };
    let inside = padded(panel(title, area, buf), 1, 0);
    let what_happened = wrapped(&fault.what_happened, BAD.bold(), inside.width);
    let mut evidence = wrapped(&fault.evidence.join("\n"), TEXT, inside.width);
    let remedy = wrapped(fault.remedy, ADVICE, inside.width);

    let rows = what_happened.len() + evidence.len() + remedy.len() + BLANK_ROWS;
    let excess = rows.saturating_sub(inside.height.into());
    let first_cut = EVIDENCE_ALWAYS_SHOWN.min(evidence.len());
    evidence.drain(first_cut..(first_cut + excess).min(evidence.len()));
    Paragraph::new([what_happened, evidence, remedy].join(&Line::default())).render(inside, buf);
    ui.focus(inside);
}
