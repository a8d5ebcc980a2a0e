//! Draws a game in progress: the title and score, the stage, and the words under it or beside it.

use std::time::Duration;

use super::panels::{draw_below, draw_side};
use super::state::{Play, Task};
use crate::app::context::Context;
use crate::app::screens::stage;
use crate::game::{Lineup, Value};
use crate::play::{Marks, Match, Moment};
use crate::prose::minutes;
use crate::storage::Counts;
use crate::ui::prelude::*;

/// A window of this size has room for panels beside the board.
const WIDE: Size = Size::new(110, 26);

pub fn render(play: &Play, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
    let game = &play.game;
    ui.accent = game.kind.color;
    let standing = standing(game, area.width, context);
    let [top, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let [title, score] = top.layout(&Layout::horizontal([Fill(1), Length(width(&standing) + 1)]));
    header(game.kind.info.title, &game.variant.name, title, buf);
    standing.render(score, buf);

    if let Some(fault) = &play.turn.fault {
        return draw_fault(fault, area, buf, ui);
    }
    let area = match play.turn.curtain {
        Some(_) => area,
        None if area.width >= WIDE.width && area.height >= WIDE.height => {
            draw_side(play, area, buf, context)
        }
        None => draw_below(play, area, buf, context),
    };
    let (ply, progress) = (game.plies(), play.pace.progress());
    let is_cheered = game.is_triumph() && progress >= 1.0;
    let edge = if is_cheered { GOOD } else { QUIET };
    stage::frame(game, ply, area.width).border_style(edge).render(area, buf);
    let room = stage::room(area);
    if let Some(curtain) = &play.turn.curtain {
        let place = stage::curtain(curtain, 2, room, buf);
        let button =
            label(&format!(" {} when ready ", context.key(Action::Choose)), FOCUS, place, buf);
        ui.on_click(room, Input::CHOOSE);
        return ui.focus(padded(button, 1, 0));
    }

    let is_live = play.turn.ending.is_none() && !play.is_watched();
    let can_point = !game.is_computer_turn() || play.is_worth_watching() || play.turn.is_slow;
    let board = if is_cheered { draw_banner(game, room, buf, ui) } else { room };
    let marks = if play.coach { Marks::Values } else { Marks::None };
    let moment = Moment { ply, progress, shows_cursor: is_live && can_point, marks };
    game.render(moment, board, buf, ui);
    draw_footer(play, row(padded(area, 2, 0), area.height - 1), buf, ui);
    if let Some(progress) = play.pace.celebration() {
        Confetti(progress).render(room, buf);
    }
}

/// A win in large letters, at the top of `room`. Returns what is left for the board.
fn draw_banner(game: &Match, room: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let headline = game.headline().unwrap_or_default().trim_end_matches('!').to_uppercase();
    let largest =
        if room.height >= 26 || room.height >= 17 && !ui.glyphs.has_detail() { 2 } else { 1 };
    let fitted = |text| BigText::fitted(text, largest, room, TEXT, ui);
    let Some(banner) = fitted(&headline).or_else(|| fitted("WINNER")) else { return room };
    let [band, board] =
        room.layout(&Layout::vertical([Length(banner.height() + largest), Fill(1)]));
    banner.rainbow().render(Rect { y: band.y + 1, height: band.height - 1, ..band }, buf);
    board
}

/// If it does not all fit, the middle gives way to what happened and to the remedy.
fn draw_fault(fault: &str, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let area = padded(panel("The bot went wrong", area, buf), 1, 0);
    let (deed, rest) = fault.split_once('\n').unwrap_or((fault, ""));
    let (evidence, remedy) = rest.rsplit_once('\n').unwrap_or(("", rest));
    let [deed, mut evidence, remedy] = [(deed, BAD.bold()), (evidence, TEXT), (remedy, ADVICE)]
        .map(|(text, style)| wrapped(text, style, area.width));
    let excess =
        (deed.len() + evidence.len() + remedy.len() + 2).saturating_sub(area.height.into());
    evidence.drain(evidence.len().min(2)..evidence.len().min(2 + excess));
    Paragraph::new([deed, evidence, remedy].join(&Line::default())).render(area, buf);
    ui.focus(area);
}

fn result_style(play: &Play) -> Style {
    match play.game.result() {
        _ if play.game.is_triumph() => GOOD,
        Some(Value::Draw) => TEXT,
        _ if play.is_watched() => ACCENT,
        _ => BAD,
    }
}

/// The running score, or the occasion. Long names give way to the numbers.
fn standing(game: &Match, columns: u16, context: &Context) -> String {
    let Some(Counts { won, drawn, lost, .. }) = context.session.score(game) else {
        return game.occasion().unwrap_or_default();
    };
    if game.config.lineup() == Lineup::Solo {
        return format!("won {won}, lost {lost}");
    }
    let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
    let room = (columns * 3 / 5).saturating_sub(width(&draws) + 8) / 2;
    let [host, guest] = [game.config.host, game.config.host.other()]
        .map(|seat| clipped(&game.config.name(seat), room));
    format!("{host} {won}–{lost} {guest}{draws}")
}

/// The stage's bottom edge: the result in the middle, and the clock at the right.
fn draw_footer(play: &Play, edge: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let game = &play.game;
    if game.config.assisted && !play.is_watched() {
        Span::styled(" assisted ", QUIET).render(edge, buf);
    }
    let note = if let Some(seconds) = play.countdown().map(|left| left.as_secs_f32().ceil()) {
        let style = if seconds <= 5.0 { BAD.bold().reversed() } else { STRONG };
        Span::styled(format!(" {} left ", minutes(Duration::from_secs_f32(seconds))), style)
    } else if game.is_timed() {
        // It stands at the last move: a ticking clock would keep an idle arcade awake.
        Span::styled(format!(" time {} ", minutes(game.clock_at(game.plies()))), TEXT)
    } else {
        match play.task() {
            Some(Task::Coach) => Span::styled(" coach at work… ", ACCENT),
            Some(Task::Reply | Task::Summary) if play.turn.is_slow => {
                Span::styled(" thinking… ", ACCENT)
            }
            _ => Span::default(),
        }
    };
    Line::from(note).right_aligned().render(edge, buf);
    if let Some(headline) = game.headline() {
        let place =
            label(&format!("    {headline}    "), result_style(play).bold().reversed(), edge, buf);
        ui.focus(padded(place, 4, 0));
    }
}
