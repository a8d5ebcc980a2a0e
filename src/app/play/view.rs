//! Draws a game in progress: the title and score, the stage, and the lines under it.

use std::time::Duration;

use super::ending::Ending;
use super::{Message, Play};
use crate::app::Context;
use crate::app::stage::{self, Caption};
use crate::game::{Outcome, Status};
use crate::play::Moment;
use crate::prose::{list, minutes};
use crate::session::Score;
use crate::ui::widgets::{banner, confetti, header};
use crate::ui::{Action, Area, Canvas, Ink, Input};

pub fn draw(play: &Play, canvas: &mut Canvas, mut area: Area, context: &Context) {
    let table = play.table.as_ref();
    canvas.accent = table.cabinet().hue();
    draw_header(play, canvas, area.cut_top(1), context);
    if let Some(curtain) = &play.curtain {
        Caption::new([], area).draw(canvas, &mut area);
        let room = stage::frame(canvas, area, table, table.plies());
        let inside = stage::curtain(canvas, room, curtain, 2);
        let label = format!(" {} when ready ", context.key(Action::Choose));
        let button = canvas.centred(inside.last_row(), &label, Ink::FOCUS);
        canvas.target(room, Input::CHOOSE);
        return canvas.focus(button.x + 1, button.y);
    }

    let caption = match &play.ending {
        Some(ending) => result_caption(play, ending, area, context),
        None => caption(play, area),
    };
    caption.draw(canvas, &mut area);
    let live = play.ending.is_none()
        && !play.is_watched()
        && (!table.is_computer_turn() || play.is_worth_watching());
    let room = stage::draw(
        canvas,
        area,
        table,
        Moment { ply: table.plies(), progress: play.pace.progress(), live },
    );
    draw_footer(play, canvas, area.inset(2, 0).last_row());
    if let Some(ending) = play.ending.as_ref().filter(|_| play.pace.progress() >= 1.0) {
        banner(
            canvas,
            room,
            &ending.headline.trim_end_matches(['.', '!']).to_uppercase(),
            result_ink(play),
        );
    }
    if let Some(progress) = play.pace.celebration() {
        confetti(canvas, room, progress);
    }
}

fn result_ink(play: &Play) -> Ink {
    match play.table.status() {
        _ if play.table.is_triumph() => Ink::GOOD,
        Status::Over(Outcome::Drawn) => Ink::TEXT,
        _ if play.is_watched() => Ink::ACCENT,
        _ => Ink::BAD,
    }
}

fn draw_header(play: &Play, canvas: &mut Canvas, mut row: Area, context: &Context) {
    let table = play.table.as_ref();
    let terms = play.table.terms();
    let standing = match context.session.score(table) {
        Some(Score { won, drawn, lost }) => {
            let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
            match terms.players.len() {
                1 => format!("won {won}, lost {lost}"),
                _ => format!(
                    "{} {won}–{lost} {}{draws}",
                    terms.name(terms.host),
                    terms.name(terms.host.other())
                ),
            }
        }
        None => table.occasion().unwrap_or_default(),
    };
    canvas.left(row.cut_right((Canvas::width(&standing) + 1).min(row.w / 2)), &standing, Ink::TEXT);
    header(canvas, row, table.cabinet().info().title, &table.variant());
}

/// The stage's bottom edge: the result in the middle, and the clock at the right.
fn draw_footer(play: &Play, canvas: &mut Canvas, edge: Area) {
    let table = play.table.as_ref();
    if table.terms().assisted {
        canvas.left(edge, " assisted ", Ink::QUIET);
    }
    if let Some(left) = play.countdown() {
        let seconds = left.as_secs_f32().ceil();
        let text = format!(" {} left ", minutes(Duration::from_secs_f32(seconds)));
        canvas.right(
            edge,
            &text,
            if seconds <= 5.0 { Ink::BAD.bold().reversed() } else { Ink::STRONG },
        );
    } else if table.is_timed() {
        // It stands at the last move: a ticking clock would keep an idle arcade awake.
        canvas.right(
            edge,
            &format!(" time {} ", minutes(table.clock(Some(table.plies())))),
            Ink::TEXT,
        );
    }
    if let Some(ending) = &play.ending {
        let ink = result_ink(play);
        let label =
            canvas.centred(edge, &format!("    {}    ", ending.headline), ink.bold().reversed());
        canvas.focus(label.x + 4, label.y);
    }
}

/// The last move, after the one before it if that was the other seat's.
fn latest_moves(play: &Play, width: i32) -> String {
    let table = play.table.as_ref();
    let Some(last) = table.plies().checked_sub(1) else { return String::new() };
    let sentence = table.sentence(last);
    let mover = table.status_at(last);
    if table.is_private() && mover != table.status() && play.ending.is_none() {
        return String::new();
    }
    let earlier =
        last.checked_sub(1).filter(|&ply| table.status_at(ply) != mover && !table.is_private());
    let both = earlier.map(|ply| format!("{}  {sentence}", table.sentence(ply)));
    both.filter(|both| Canvas::width(both) <= width - 2).unwrap_or(sentence)
}

fn caption(play: &Play, area: Area) -> Caption {
    let table = play.table.as_ref();
    let brief = table.brief().filter(|_| table.plies() == 0);
    let story =
        brief.map_or_else(|| (latest_moves(play, area.w), Ink::TEXT), |brief| (brief, Ink::ADVICE));
    let call = match table.status().turn() {
        _ if play.is_watched() && play.pace.paused => ("Paused.".to_owned(), Ink::STRONG),
        _ if play.is_watched() => (format!("Speed x{}", play.pace.speed()), Ink::QUIET),
        Some(seat) if table.is_computer_turn() => {
            (format!("{}…", table.whose_turn(seat)), Ink::QUIET)
        }
        Some(seat) => (format!("{}: {}", table.whose_turn(seat), table.instruction()), Ink::STRONG),
        None => (String::new(), Ink::TEXT),
    };
    let message = play.message.as_ref().map(|message| match message {
        Message::Hint(text) => (format!("Hint · {text}"), Ink::ADVICE),
        Message::MoveError(text) => (format!("✗ {text}"), Ink::BAD.bold()),
        Message::Note(text) => (text.clone(), Ink::ADVICE),
    });
    // An empty story keeps its row, so that the call to play does not jump.
    let story = if story.0.is_empty() { (" ".to_owned(), story.1) } else { story };
    let whole = Caption::new([story, call.clone()].into_iter().chain(message.clone()), area);
    if whole.overflows() && message.is_some() {
        Caption::new([call].into_iter().chain(message), area)
    } else {
        whole
    }
}

fn result_caption(play: &Play, ending: &Ending, area: Area, context: &Context) -> Caption {
    let mut details = ending.details.clone();
    if play.table.feat(play.table.terms().host).is_none() && play.table.epilogue().is_none() {
        details.insert(0, latest_moves(play, area.w));
    }
    let seat = ending
        .offers_other_seat
        .then(|| format!("{} for the other seat", context.key(Action::OtherSeat)));
    let easier = ending
        .offers_easier
        .map(|level| format!("{} for an easier opponent ({level})", context.key(Action::Easier)));
    let offers = list(seat.into_iter().chain(easier), "or");
    let offers = if offers.is_empty() { offers } else { format!("Press {offers}.") };
    let last =
        ending.honour.clone().map_or((offers, Ink::ADVICE), |honour| (honour, Ink::GOOD.bold()));
    let apart = Caption::new(
        details.iter().map(|line| (line.clone(), Ink::TEXT)).chain([last.clone()]),
        area,
    );
    if apart.overflows() {
        Caption::new([(details.join(" "), Ink::TEXT), last], area)
    } else {
        apart
    }
}
