//! A game between two programs, which a person only watches. It is never stored.

use std::rc::Rc;

use super::new_match::NewMatch;
use super::purpose::Purpose;
use crate::error::{Error, Result};
use crate::game::{Chance, Player, Roster, SavedPurpose, Seat};
use crate::play::{GameKind, Match, Variant};
use crate::storage::Filing;
use crate::words::WordDealer;

pub(super) struct Watched;

/// The `stand_in` takes the player's seat. With no `opponent`, it plays the computer that the settings
/// ask for.
pub fn deal(mut new: NewMatch, stand_in: Player, opponent: Option<Player>) -> Result<Match> {
    let host_seat = new.choose_host_seat();
    let opponent = opponent.unwrap_or(Player::Computer(new.variant.players.difficulty));
    new.deal(Roster::duel(stand_in, opponent, host_seat), Rc::new(Watched))
}

/// A board game that two programs have already played, such as one that beat a bot in an exam.
pub fn replay(
    kind: &'static GameKind,
    variant: Variant,
    [first, second]: [Player; 2],
    moves: &[String],
) -> Result<Match> {
    let chance = &mut Chance::new(0);
    let words = &mut WordDealer::default();
    let new = NewMatch { kind, variant, played_before: 0, chance, words };
    let mut game = new.deal(Roster::duel(first, second, Seat::First), Rc::new(Watched))?;
    for mv in moves {
        game.play(mv).map_err(Error::input)?;
    }
    Ok(game)
}

impl Purpose for Watched {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Practice
    }

    fn filing(&self) -> Option<Filing> {
        None
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(Watched))
    }

    fn occasion(&self) -> Option<String> {
        Some("watching".to_owned())
    }

    fn is_in_running_score(&self) -> bool {
        true
    }
}
