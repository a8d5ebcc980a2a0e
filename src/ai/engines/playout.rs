//! A game that is played out at random, and what its result is worth to Monte Carlo.

use crate::ai::BoardGame;
use crate::game::{Chance, Value};

/// Plays random moves to the end of the game. Returns their indices, and the result for the side that
/// is to move now.
pub fn play_out<G: BoardGame>(view: &G::View, chance: &mut Chance) -> (Vec<usize>, Value) {
    let mut played = Vec::new();
    let mut position = view.clone();
    loop {
        if let Some(result) = G::result(&position) {
            let result = if played.len().is_multiple_of(2) { result } else { result.reversed() };
            return (played, result);
        }
        let moves = G::moves(&position);
        let index = chance.below(moves.len());
        played.push(index);
        position = G::after(&position, &moves[index]);
    }
}

pub fn points_for(result: Value) -> f64 {
    match result {
        Value::Win => 1.0,
        Value::Draw => 0.5,
        Value::Loss => 0.0,
    }
}
