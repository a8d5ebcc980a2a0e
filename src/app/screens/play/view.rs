//! Draws a game in progress: the title and score, the stage, and the lines under it.

use std::time::Duration;

use super::ending::Ending;
use super::state::{Message, Play, Task};
use crate::app::context::Context;
use crate::app::screens::stage::{self, Caption};
use crate::game::{Lineup, Value};
use crate::play::{Marks, Match, Moment};
use crate::prose::{list, minutes};
use crate::session::Score;
use crate::ui::prelude::*;

pub fn render(play: &Play, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
    let game = &play.game;
    ui.accent = game.kind.color;
    let standing = standing(game, area.width, context);
    let [top, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let [title, score] = top.layout(&Layout::horizontal([Fill(1), Length(width(&standing) + 1)]));
    header(game.kind.info.title, &game.variant.name, title.width).render(title, buf);
    standing.render(score, buf);

    if let Some(fault) = &play.turn.fault {
        return draw_fault(fault, area, buf, ui);
    }
    let mut area = match &play.turn.ending {
        _ if play.turn.curtain.is_some() => Caption::new([], area),
        Some(ending) => result_caption(play, ending, area, context),
        None => caption(play, area),
    }
    .draw(area, buf);
    if game.bot.is_some() {
        let side;
        [area, side] =
            area.layout(&Layout::horizontal([Fill(1), Length((area.width * 3 / 10).min(48))]));
        draw_remarks(game, padded(panel("Remarks", side, buf), 1, 0), buf);
    }
    stage::frame(game, game.plies(), area.width).render(area, buf);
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
    let (ply, progress, shows_cursor) = (game.plies(), play.pace.progress(), is_live && can_point);
    let marks = if play.coach { Marks::Values } else { Marks::None };
    game.render(Moment { ply, progress, shows_cursor, marks }, room, buf, ui);
    draw_footer(play, row(padded(area, 2, 0), area.height - 1), buf, ui);
    if let Some(headline) = game.headline().filter(|_| progress >= 1.0) {
        let text = &headline.trim_end_matches(['.', '!']).to_uppercase();
        Banner { text, style: result_style(play) }.render(room, buf, ui);
    }
    if let Some(progress) = play.pace.celebration() {
        Confetti(progress).render(room, buf);
    }
}

/// The bot's latest remarks, under the number of their move.
fn draw_remarks(game: &Match, area: Rect, buf: &mut Buffer) {
    let mut lines = Vec::new();
    for ply in (0..game.plies()).filter(|&ply| !game.played(ply).remarks.is_empty()) {
        let played = game.played(ply);
        lines.extend(wrapped(&format!("{}. {}", ply + 1, played.label), ACCENT.bold(), area.width));
        lines.extend(wrapped(&played.remarks.join("\n"), TEXT, area.width));
    }
    if lines.is_empty() {
        notice("Lines that the bot starts with # show here.", QUIET, area, buf);
    }
    Paragraph::new(lines.split_off(lines.len().saturating_sub(area.height.into())))
        .render(area, buf);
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
    let Some(Score { won, drawn, lost }) = context.session.score(game) else {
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

/// The last move, after the one before it if that was the other seat's.
fn latest_moves(game: &Match, columns: u16) -> String {
    let Some(last) = game.plies().checked_sub(1) else { return String::new() };
    let (sentence, mover) = (game.sentence(last), game.status_at(last));
    if game.is_private() && mover != game.status() && game.result().is_none() {
        return String::new();
    }
    let earlier =
        last.checked_sub(1).filter(|&ply| game.status_at(ply) != mover && !game.is_private());
    let both = earlier.map(|ply| format!("{}  {sentence}", game.sentence(ply)));
    both.filter(|both| width(both) <= columns - 2).unwrap_or(sentence)
}

fn caption(play: &Play, area: Rect) -> Caption {
    let game = &play.game;
    let story = match game.brief().filter(|_| game.plies() == 0) {
        Some(brief) => (brief, ADVICE),
        // An empty story keeps its row, so that the call to play does not jump.
        None => (format!("{:1}", latest_moves(game, area.width)), TEXT),
    };
    let call = match game.status().turn() {
        _ if play.is_watched() && play.pace.paused => ("Paused.".to_owned(), STRONG),
        _ if play.is_watched() => (format!("Speed x{}", play.pace.speed()), QUIET),
        Some(seat) if game.is_computer_turn() => (format!("{}…", game.whose_turn(seat)), QUIET),
        Some(seat) => {
            (format!("{}: {}", game.whose_turn(seat), game.controls().instruction), STRONG)
        }
        None => (String::new(), TEXT),
    };
    let message = match &play.turn.message {
        _ if play.turn.wants_hint => Some(("Hint · thinking…".to_owned(), ADVICE)),
        Some(Message::Hint(text)) => Some((format!("Hint · {text}"), ADVICE)),
        Some(Message::Refusal(text)) => Some((format!("✗ {text}"), BAD.bold())),
        Some(Message::Note(text)) => Some((text.clone(), ADVICE)),
        None => None,
    };
    let whole = Caption::new([story, call.clone()].into_iter().chain(message.clone()), area);
    let is_crowded = whole.overflows() && message.is_some();
    if is_crowded { Caption::new([call].into_iter().chain(message), area) } else { whole }
}

fn result_caption(play: &Play, ending: &Ending, area: Rect, context: &Context) -> Caption {
    let (game, text) = (&play.game, play.game.text(play.game.plies()));
    let mut details = game.facts();
    if text.feats[game.config.host.index()].is_none() && text.epilogue.is_none() {
        details.insert(0, latest_moves(game, area.width));
    }
    details.extend(ending.summary.iter().flat_map(|summary| summary.lines.clone()));
    let [seat, easier] = [Action::OtherSeat, Action::Easier].map(|action| context.key(action));
    let seat = ending.offers_other_seat().then(|| format!("{seat} for the other seat"));
    let offer = |level| format!("{easier} for an easier opponent ({level})");
    let easier = ending.offers_easier(game).map(offer);
    let practise = format!(
        "{} to practise the missed ones ({})",
        context.key(Action::Practise),
        ending.missed
    );
    let practise = ending.offers_practice(game).then_some(practise);
    let offers = list(seat.into_iter().chain(easier).chain(practise), "or");
    let offers = if offers.is_empty() { offers } else { format!("Press {offers}.") };
    let last = ending.honour.clone().map_or((offers, ADVICE), |honour| (honour, GOOD.bold()));
    let apart =
        Caption::new(details.iter().map(|line| (line.clone(), TEXT)).chain([last.clone()]), area);
    if apart.overflows() { Caption::new([(details.join(" "), TEXT), last], area) } else { apart }
}
