//! Finding a puzzle: a game proposes positions at random, until its solver proves that one will do.

use super::{Ai, Analysis};
use crate::error::{Error, Result};
use crate::game::{Chance, Game, Seat, Seating, Value};
use crate::stop::Stop;

const MOST_PROPOSALS: usize = 100_000;

pub trait Puzzles: Game {
    /// What each of the first levels teaches.
    const LESSONS: &'static [&'static str];

    /// The level of the daily challenge's round. It must be a level that asks for a win.
    const DAILY_LEVEL: u32;

    /// Proposes a position for a level, which is counted from 0. `None` gives up on this attempt.
    fn propose_puzzle(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<Self>>;
}

/// A position with the player to move, and the result that they must reach.
pub struct Puzzle<G: Game> {
    pub options: G::Options,
    pub deal: G::Deal,
    pub goal: Value,
}

pub struct ProvedPuzzle<G: Game> {
    pub puzzle: Puzzle<G>,
    pub best_move: G::Move,
}

pub fn find_puzzle<G: Ai + Puzzles>(
    level: u32,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<ProvedPuzzle<G>> {
    let mut cache = G::Cache::default();
    for _ in 0..MOST_PROPOSALS {
        stop.check()?;
        let Some(puzzle) = G::propose_puzzle(level, chance, stop) else { continue };
        let seating = Seating::Duel { host: Seat::First };
        let position = G::start(&puzzle.options, &puzzle.deal, seating)?;
        let analysis = stop.unless_stopped(G::rate(&position.view(), &mut cache, stop))?;
        if is_good_puzzle(&analysis, puzzle.goal) {
            // An analysis lists the best move first.
            let best_move = analysis.moves[0].mv.clone();
            return Ok(ProvedPuzzle { puzzle, best_move });
        }
    }
    Err(Error::input("No puzzle was found."))
}

/// The goal must be the best that can be reached, and some move must miss it. At most a third of the
/// moves may keep a win, and only one may save a draw.
fn is_good_puzzle<M>(analysis: &Analysis<M>, goal: Value) -> bool {
    let moves = &analysis.moves;
    let good_moves = moves.iter().filter(|rating| rating.value == Some(goal)).count();
    let most_good_moves = if goal == Value::Win { moves.len().div_ceil(3) } else { 1 };
    analysis.value == Some(goal)
        && moves.iter().all(|rating| rating.value.is_some())
        && good_moves <= most_good_moves
        && good_moves < moves.len()
}
