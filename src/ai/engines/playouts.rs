//! Records every round of a Monte Carlo search, so that a person can go through them.

use super::monte_carlo::{Round, monte_carlo};
use crate::ai::BoardGame;
use crate::game::Chance;
use crate::stop::{Stop, Stoppable, Stopped};

/// The rounds are recorded until they hold this many moves.
const MOST_MOVES: usize = 1_000_000;
const MOST_ROUNDS: usize = 30_000;

#[derive(Debug)]
pub struct Playouts {
    /// There is at least one round.
    pub rounds: Vec<Round>,
    /// The index of the move that was chosen. There is none if the search is too large to record.
    pub choice: Option<usize>,
}

/// The game must not be over.
pub fn record_playouts<G: BoardGame>(
    view: &G::View,
    playouts: u32,
    seed: u64,
    stop: &Stop,
) -> Stoppable<Playouts> {
    let mut rounds = Vec::new();
    let mut moves = 0;
    let choice = monte_carlo::<G>(view, playouts, &mut Chance::new(seed), |round| {
        // A full recording ends the search as a key would, though the `Stop` is not due.
        if moves > MOST_MOVES || rounds.len() == MOST_ROUNDS {
            return Err(Stopped);
        }
        moves += round.line.len() + round.playout.len();
        rounds.push(round);
        stop.check()
    });
    stop.unless_stopped(Playouts { rounds, choice: choice.ok() })
}
