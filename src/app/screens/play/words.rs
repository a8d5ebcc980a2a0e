//! What the play screen says: the last moves, whose turn it is, any advice, and the result.

use super::state::{Ending, Message, Play};
use crate::app::context::Context;
use crate::app::screens::caption::Entry;
use crate::play::Match;
use crate::prose::list;
use crate::session::Offer;
use crate::ui::prelude::*;

/// The last move, after the one before it if that was the other seat's.
pub fn latest_moves(game: &Match) -> String {
    let Some(last) = game.plies().checked_sub(1) else { return String::new() };
    let (sentence, mover) = (game.sentence(last), game.status_at(last));
    if game.is_private() && mover != game.status() && game.result().is_none() {
        return String::new();
    }
    let earlier =
        last.checked_sub(1).filter(|&ply| game.status_at(ply) != mover && !game.is_private());
    earlier.map_or(sentence.clone(), |ply| format!("{} {sentence}", game.sentence(ply)))
}

/// `Press o for the other seat.`
fn offers(play: &Play, mode: Mode, context: &Context) -> String {
    let keymap = &context.session.config.keymap;
    let sentence = |offer: Offer| format!("{} {}", keymap.name(offer.action, mode), offer.words);
    match list(play.offers().into_iter().map(sentence), "or").as_str() {
        "" => String::new(),
        offers => format!("Press {offers}."),
    }
}

pub fn call(play: &Play) -> Entry {
    let game = &play.game;
    let (text, style) = match game.status().turn().filter(|_| !play.is_watched()) {
        Some(seat) if game.is_computer_turn() => (format!("{}…", game.whose_turn(seat)), QUIET),
        Some(seat) => {
            (format!("{}: {}", game.whose_turn(seat), game.controls().instruction), STRONG)
        }
        None if play.is_watched() && play.pace.paused => ("Paused.".to_owned(), STRONG),
        None => (format!("Speed x{}", play.pace.speed()), QUIET),
    };
    Entry::new("Now", text, style)
}

pub fn advice(play: &Play, context: &Context) -> Option<Entry> {
    let note = |text: &str| Entry::new("Note", text, ADVICE);
    Some(match (&play.turn.message, play.turn.prospects.ceiling) {
        _ if play.turn.wants_hint => Entry::new("Hint", "Thinking…", ADVICE),
        (Some(Message::Hint(text)), _) => Entry::new("Hint", text, ADVICE),
        (Some(Message::Refusal(text)), _) => Entry::new("No", text, BAD.bold()),
        (Some(Message::Note(text)), _) => note(text),
        (None, Some(ceiling)) => {
            let offers = offers(play, play.game.controls().mode, context);
            note(&format!("{} {offers}", play.game.warning(ceiling)))
        }
        (None, None) if play.offers_draw() => {
            let key = context.key(Action::Skip);
            note(&format!("Nobody can win now. Press {key} to end the game as a draw."))
        }
        (None, None) => return None,
    })
}

pub fn result(play: &Play, ending: &Ending, context: &Context) -> Vec<Entry> {
    let (game, text) = (&play.game, play.game.text(play.game.plies()));
    let mut facts = game.facts();
    if text.feats[game.config.host.index()].is_none() && text.epilogue.is_none() {
        facts.splice(..0, game.plies().checked_sub(1).map(|ply| game.sentence(ply)));
    }
    let summary =
        ending.summary.as_ref().map(|summary| summary.lines.join(" ")).unwrap_or_default();
    let honour = ending.honour.clone().unwrap_or_default();
    vec![
        Entry::new("End", facts.join(" "), TEXT),
        Entry::new("Note", summary, TEXT),
        Entry::new("News", honour, if game.is_triumph() { GOOD.bold() } else { STRONG }),
        Entry::new("Next", offers(play, Mode::Commands, context), ADVICE),
    ]
}
