//! The keys that the key bar and the help give for each phase of a game.

use super::state::{Play, action_for};
use crate::play::purposes::Sequel;
use crate::session::{OfferKind, Phase};
use crate::ui::{Action, KeyHint};

const COACH: KeyHint = KeyHint::Does(Action::Coach, "coach");
const UNDO: KeyHint = KeyHint::Does(Action::Undo, "undo");

pub fn keys(play: &Play) -> Vec<KeyHint> {
    match play.controller.phase() {
        Phase::Handover(_) => vec![KeyHint::choose("ready"), KeyHint::BACK],
        Phase::Fault(_) => vec![KeyHint::choose("start it again"), KeyHint::BACK],
        Phase::ProgramToMove(_) if play.is_watched() => while_watching(play),
        Phase::ProgramToMove(_) | Phase::PersonToMove(_) => while_playing(play),
        Phase::Over(_) => after_the_end(play),
        Phase::EndedElsewhere => vec![KeyHint::BACK],
    }
}

/// The keys that only the help lists: those that a first game does not need, and other ways to move.
pub fn rare_keys(play: &Play) -> Vec<KeyHint> {
    let is_in_play =
        matches!(play.controller.phase(), Phase::ProgramToMove(_) | Phase::PersonToMove(_));
    if !is_in_play || play.is_watched() {
        return Vec::new();
    }
    let mut keys = BoardKeys::of(play).duplicates;
    if play.game().plies() == 0 {
        keys.push(UNDO);
    }
    keys.extend([KeyHint::Does(Action::Redo, "redo"), COACH]);
    keys
}

struct BoardKeys {
    main: Vec<KeyHint>,
    /// These only do what one of the main keys does.
    duplicates: Vec<KeyHint>,
}

impl BoardKeys {
    fn of(play: &Play) -> Self {
        let mut keys = Self { main: Vec::new(), duplicates: Vec::new() };
        for key in play.game().board().controls().keys {
            if keys.main.iter().any(|earlier| earlier.label() == key.label()) {
                keys.duplicates.push(key);
            } else {
                keys.main.push(key);
            }
        }
        keys
    }
}

fn while_playing(play: &Play) -> Vec<KeyHint> {
    // A narrow key bar drops its last keys, so the hint comes straight after the board's two main ones.
    let mut keys = BoardKeys::of(play).main;
    keys.insert(keys.len().min(2), KeyHint::Does(Action::Hint, "hint"));
    if play.can_play_out_hint() {
        keys.insert(0, KeyHint::Does(Action::Explore, "play out"));
    }
    keys.extend(offers(play));
    if play.controller.offers_draw() {
        keys.push(KeyHint::Does(Action::Skip, "end it"));
    }
    keys.push(KeyHint::BACK);
    if play.game().plies() > 0 {
        keys.push(UNDO);
    }
    keys
}

fn while_watching(play: &Play) -> Vec<KeyHint> {
    let mut keys = vec![
        KeyHint::choose(if play.pace.is_paused { "resume" } else { "pause" }),
        KeyHint::Does(Action::Right, "step"),
        KeyHint::up_down("speed"),
        KeyHint::BACK,
    ];
    if play.controller.is_watched_on_a_board() {
        keys.push(COACH);
    }
    keys
}

fn after_the_end(play: &Play) -> Vec<KeyHint> {
    let sequel = play.controller.sequel().map_or("go on", Sequel::label);
    let mut keys = vec![KeyHint::choose(sequel), KeyHint::Does(Action::Review, "review")];
    keys.extend(offers(play));
    keys.push(KeyHint::BACK);
    if !play.is_watched() {
        keys.push(UNDO);
    }
    keys
}

fn offers(play: &Play) -> Vec<KeyHint> {
    let offers = play.controller.offers();
    offers.iter().map(|offer| KeyHint::Does(action_for(offer.kind), label(offer.kind))).collect()
}

fn label(offer: OfferKind) -> &'static str {
    match offer {
        OfferKind::OtherSeat => "swap",
        OfferKind::Easier => "easier",
        OfferKind::Harder => "harder",
        OfferKind::Practice => "practise",
        OfferKind::AnotherPuzzle => "another",
    }
}
