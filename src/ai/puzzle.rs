//! Puzzles: a game sketches positions at random, and its solver proves one.

use crate::game::{Chance, Game, Value};
use crate::stop::Stop;

pub struct Puzzles<G: Game> {
    /// What each of the first levels teaches.
    pub lessons: &'static [&'static str],
    /// The level of the daily challenge's round, which must be one that asks for a win.
    pub daily_level: u32,
    /// Proposes a position for a level, counted from 0, or gives up on this attempt.
    pub sketch: fn(u32, &mut Chance, &Stop) -> Option<Puzzle<G>>,
}

/// A position with the player to move, and the result that they must reach.
pub struct Puzzle<G: Game> {
    pub options: G::Options,
    pub deal: G::Deal,
    pub goal: Value,
}
