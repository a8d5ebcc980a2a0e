//! A game that goes on from a position of another one. It is saved, but counts for nothing.

use std::rc::Rc;

use super::purpose::Purpose;
use crate::game::{Player, Roster, SavedPurpose, fresh_id};
use crate::play::{Match, MatchConfig};
use crate::storage::Filing;

pub(super) struct Practice;

/// A new match from the position after `ply` moves, which leaves the records of the first alone.
pub fn retry(game: &Match, ply: usize) -> Match {
    // A bot that was read from a file has no program, so the computer takes its seat.
    let roster = game.roster().clone().without_absent_bots(game.variant().players.difficulty);
    let purpose = game.purpose().another_go().unwrap_or(Rc::new(Practice));
    game.branch(ply, MatchConfig { id: fresh_id(), roster, purpose, ..game.config().clone() })
}

/// The position of a board game after `ply` moves, with a person in both seats.
pub fn both_sides(game: &Match, ply: usize) -> Match {
    let players = vec![Player::Human("First".to_owned()), Player::Human("Second".to_owned())];
    let roster = Roster { players, host: game.roster().host, guest_number: None };
    let purpose = Rc::new(Practice);
    game.branch(ply, MatchConfig { id: fresh_id(), roster, purpose, ..game.config().clone() })
}

impl Purpose for Practice {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Practice
    }

    fn filing(&self) -> Option<Filing> {
        Some(Filing::Uncounted)
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(Practice))
    }

    fn occasion(&self) -> Option<String> {
        Some("practice".to_owned())
    }
}
