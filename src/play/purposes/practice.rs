//! A game that goes on from a position of another one. It is saved, but counts for nothing.

use std::rc::Rc;

use super::purpose::Purpose;
use crate::error::Result;
use crate::game::{Chance, Player, Roster, SavedPurpose, Seat, fresh_id};
use crate::play::{GameKind, Match, MatchConfig, Variant};
use crate::storage::Filing;
use crate::words::WordDealer;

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
    let roster = two_people(game.roster().host);
    let purpose = Rc::new(Practice);
    game.branch(ply, MatchConfig { id: fresh_id(), roster, purpose, ..game.config().clone() })
}

/// A board game with a person in both seats, from a `deal` or else from its usual start.
pub fn set_out(kind: &'static GameKind, variant: Variant, deal: Option<String>) -> Result<Match> {
    let deal = match deal {
        Some(deal) => deal,
        None => kind.game.deal(&variant, &mut Chance::new(0), &mut WordDealer::default())?,
    };
    let roster = two_people(Seat::First);
    let purpose = Rc::new(Practice);
    Match::new(MatchConfig { kind, id: fresh_id(), variant, roster, purpose, deal, seed: 0 })
}

/// The same position as the last of a match, with these players.
pub fn with_players(game: &Match, players: Vec<Player>) -> Match {
    let roster = Roster { players, ..game.roster().clone() };
    game.branch(game.plies(), MatchConfig { roster, ..game.config().clone() })
}

fn two_people(host: Seat) -> Roster {
    let players = vec![Player::Human("First".to_owned()), Player::Human("Second".to_owned())];
    Roster { players, host, guest_number: None }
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
