//! Says in words what turning a tile is worth: beforehand for a hint, and afterwards for a review.

use super::rules::Flip;
use super::strategy::Fallback;
use super::table::View;
use crate::game::Rating;
use crate::prose::count;

/// A tile's chance of making a pair this turn, with the reason.
pub fn rate(view: &View, place: usize, fallback: Fallback) -> Rating<Flip> {
    match view.first_tile {
        None => rate_first_tile(view, place),
        Some(first) => rate_second_tile(view, first, place, fallback),
    }
}

fn rate_first_tile(view: &View, place: usize) -> Rating<Flip> {
    let flip = Flip(place);
    if let Some(twin) = view.known_twin(place) {
        let why = format!("it and tile {} have both shown {}", Flip(twin), view.pair_phrase(place));
        return Rating::likely(flip, 1.0, why);
    }

    let unseen = view.unseen().count() as f32;
    if view.has_been_seen(place) {
        let why = format!("it has shown {}, whose twin is still unseen", view.face_phrase(place));
        return Rating::likely(flip, 1.0 / unseen, why);
    }

    // A new tile makes a pair if its twin has been seen, or else if the second tile is lucky.
    let twin_is_known = view.singles() as f32 / unseen;
    let second_is_lucky = (1.0 - twin_is_known) / (unseen - 1.0).max(1.0);
    let why = if view.known_pair().is_some() {
        "it is new, though a pair has been seen"
    } else {
        "it is new, and no pair has been seen"
    };
    Rating::likely(flip, twin_is_known + second_is_lucky, why)
}

fn rate_second_tile(view: &View, first: usize, place: usize, fallback: Fallback) -> Rating<Flip> {
    let flip = Flip(place);
    if view.known_twin(place) == Some(first) {
        return Rating::likely(flip, 1.0, format!("it has shown the {}", view.twin_phrase(first)));
    }

    if view.has_been_seen(place) {
        let why = match fallback {
            Fallback::KnownTile => {
                "it cannot match, but a new tile would help the opponent more".to_owned()
            }
            Fallback::NewTile => {
                format!("it has shown {}, which does not match", view.face_phrase(place))
            }
        };
        return Rating::likely(flip, 0.0, why);
    }

    if view.known_twin(first).is_some() {
        return Rating::likely(flip, 0.0, "it is new, but the twin has been seen");
    }

    let unseen = view.unseen().count() as u32;
    let why = format!("the twin is among the {} unseen", count(unseen, "tile"));
    Rating::likely(flip, 1.0 / unseen as f32, why)
}

/// What a review says of one flip.
pub struct Comment {
    pub note: String,
    /// What was wrong with the flip, if anything was.
    pub mistake: Option<String>,
}

impl Comment {
    fn fine(note: impl Into<String>) -> Self {
        Self { note: note.into(), mistake: None }
    }

    fn on_mistake(note: String, mistake: impl Into<String>) -> Self {
        Self { note, mistake: Some(mistake.into()) }
    }
}

/// Judges the flip that led from `view` to `after`. In a duel, a known tile may be turned to show
/// the opponent nothing, so that is no mistake there.
pub fn judge(view: &View, place: usize, after: &View) -> Comment {
    match view.first_tile {
        None => judge_first_tile(view, place),
        Some(first) => judge_second_tile(view, first, place, after),
    }
}

fn judge_first_tile(view: &View, place: usize) -> Comment {
    if view.known_twin(place).is_some() {
        return Comment::fine("Its twin had been shown too.");
    }

    if let Some((tile, twin)) = view.known_pair() {
        let pair = view.pair_phrase(tile);
        let note = format!("Tiles {} and {} had both shown {pair}.", Flip(tile), Flip(twin));
        // Alone, a player can take the pair later at no cost.
        return if view.is_duel {
            Comment::on_mistake(note, "passed over a pair that had been shown")
        } else {
            Comment::fine(note)
        };
    }

    if view.has_been_seen(place) && !view.is_duel && view.unseen().count() > 1 {
        let note = format!("It had shown {}, whose twin was unseen.", view.face_phrase(place));
        return Comment::on_mistake(note, "showed nothing new");
    }
    Comment::fine("No pair had been shown.")
}

fn judge_second_tile(view: &View, first: usize, place: usize, after: &View) -> Comment {
    let twin = view.twin_phrase(first);
    if let Some(known) = view.known_twin(first) {
        return if known == place {
            Comment::fine("Well remembered.")
        } else {
            Comment::on_mistake(format!("The {twin} had been shown."), format!("forgot the {twin}"))
        };
    }

    if after.is_taken(place) {
        return if view.unseen().count() > 1 {
            Comment::fine("A lucky pair.")
        } else {
            Comment::fine("It was the only tile that it could be.")
        };
    }

    if view.has_been_seen(place) && !view.is_duel {
        let note = format!("It had shown {}, so it could not match.", view.face_phrase(place));
        return Comment::on_mistake(note, "wasted a turn");
    }
    Comment::fine(format!("The {twin} had not been shown."))
}
