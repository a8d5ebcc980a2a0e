//! Puzzles: a game sketches positions at random, and its solver proves one.

use super::Ai;
use crate::game::{Chance, Game, Seat, Seating, Settings, Value};

pub struct Puzzles<G: Game> {
    /// What each of the first levels teaches.
    pub lessons: &'static [&'static str],
    /// The level of the daily challenge's round, which must be one that asks for a win.
    pub daily_level: u32,
    /// Proposes a position for a level, counted from 0, or gives up on this attempt.
    pub sketch: fn(u32, &mut Chance) -> Option<Sketch<G>>,
}

/// A position with the player to move, and the result that they must reach.
pub struct Sketch<G: Game> {
    pub values: Settings,
    pub deal: G::Deal,
    pub goal: Value,
}

/// Sketches until the solver proves a puzzle: the goal can be reached and no more, some move
/// misses it, and at most a third of the moves keep it. A draw must have a single saving move.
pub fn prove_puzzle<G: Ai>(level: u32, chance: &mut Chance) -> Option<Sketch<G>> {
    let sketch = G::PUZZLES?.sketch;
    let mut cache = G::Cache::default();
    (0..100_000).filter_map(|_| sketch(level, chance)).find(|sketch| {
        let values = sketch.values.filled(&G::INFO.all_settings());
        let Ok(options) = G::options(&values) else { return false };
        let seating = Seating::Duel { host: Seat::First };
        let Ok(position) = G::start(&options, &sketch.deal, seating) else { return false };
        let analysis = G::rate(&position.view(), &mut cache);
        let good = analysis.moves.iter().filter(|rated| rated.value == Some(sketch.goal)).count();
        let most = if sketch.goal == Value::Win { analysis.moves.len().div_ceil(3) } else { 1 };
        analysis.value == Some(sketch.goal)
            && analysis.moves.iter().all(|rated| rated.value.is_some())
            && good <= most
            && good < analysis.moves.len()
    })
}
