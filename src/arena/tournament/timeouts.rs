//! A bot that keeps timing out forfeits the rest of its games.
//!
//! "The rest" goes by the order of the plan, not by the clock, so it does not depend on the number of jobs,
//! unless two such bots meet.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::game::{GameRecord, Pairing, TOO_MANY_TIMEOUTS};
use crate::game::{Forfeit, Seat};

/// Each timeout costs everyone the whole time limit, so a bot is allowed only this many.
const MOST_TIMEOUTS: usize = 3;

pub struct Timeouts {
    /// The number of each game that is still to be played, from 1. Those of earlier runs count as 0.
    numbers: HashMap<Pairing, usize>,
    /// For each contestant, the numbers of the games in which it timed out.
    games: Mutex<HashMap<usize, Vec<usize>>>,
}

impl Timeouts {
    pub fn new(unplayed: &[Vec<Pairing>]) -> Self {
        Self {
            numbers: unplayed.iter().flatten().copied().zip(1..).collect(),
            games: Mutex::default(),
        }
    }

    fn number(&self, pairing: Pairing) -> usize {
        self.numbers.get(&pairing).copied().unwrap_or(0)
    }

    fn games(&self) -> MutexGuard<'_, HashMap<usize, Vec<usize>>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, game: &GameRecord) {
        if let Some(Forfeit { seat, is_timeout: true, .. }) = game.forfeit {
            let mut games = self.games();
            let numbers = games.entry(game.pairing.contestant(seat)).or_default();
            numbers.push(self.number(game.pairing));
            numbers.sort_unstable();
            numbers.truncate(MOST_TIMEOUTS);
        }
    }

    /// The forfeit of a game in which one of the two has used up its timeouts in earlier games.
    pub fn forfeit(&self, pairing: Pairing) -> Option<Forfeit> {
        let games = self.games();
        let is_out = |&seat: &Seat| {
            let numbers = games.get(&pairing.contestant(seat));
            let last_allowed = numbers.and_then(|numbers| numbers.get(MOST_TIMEOUTS - 1));
            last_allowed.is_some_and(|&last| last < self.number(pairing))
        };
        let seat = Seat::BOTH.into_iter().find(is_out)?;
        Some(Forfeit { seat, reason: TOO_MANY_TIMEOUTS.to_owned(), is_timeout: true })
    }
}
