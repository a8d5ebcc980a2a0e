//! The trait by which a game proposes puzzles.

use crate::game::{Chance, Game, Rating, Value};
use crate::stop::Stop;

pub trait Puzzles: Game {
    /// What each of the first levels teaches.
    const LESSONS: &'static [&'static str];

    /// The level of the daily challenge's round. It must be a level that asks for a win.
    const DAILY_LEVEL: u32;

    /// Proposes a position for a level, which is counted from 0. `None` gives up on this attempt.
    fn propose_puzzle(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<Self>>;

    /// The idea that a puzzle's solution rests on, in a few words. The records are kept under them.
    fn theme(view: &Self::View, solution: &Rating<Self::Move>, stop: &Stop) -> &'static str;
}

/// A position with the player to move, and the result that they must reach.
pub struct Puzzle<G: Game> {
    pub options: G::Options,
    pub deal: G::Deal,
    pub goal: Value,
    /// Whether finding the one right move is enough. Otherwise the game must be played out.
    pub is_one_move: bool,
}
