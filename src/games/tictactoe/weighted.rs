//! How the `weighted` player chooses: it wins, then blocks, then goes by what it can foresee, and
//! last by the cell's weight.

use super::cells::Cell;
use super::position::Position;
use super::solver::{Forecast, Solver};
use super::table::Transpositions;
use crate::game::Weight;
use crate::stop::Stop;

/// The usual weights of 3x3: corners, then the centre, then the edges.
pub const CLASSIC_WEIGHTS: [[i32; 3]; 3] = [[4, 0, 4], [0, 2, 0], [4, 0, 4]];

/// How much a move is liked. The move with the greatest preference is played, and each field
/// counts only where those before it are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Preference {
    /// Whether the move itself wins or loses, by completing a line.
    at_once: Forecast,
    blocks: bool,
    /// Whether the move leads to a forced win or loss within the look-ahead.
    ahead: Forecast,
    weight: i32,
    threatens: bool,
}

/// The cell's entry in the matrix of weights, if a matrix is in use.
pub fn matrix_weight(position: &Position, cell: Cell) -> Option<i32> {
    let (column, row) = position.grid.shape.column_and_row(cell);
    if let Some(weights) = position.tuning.weights.get(row) {
        weights.get(column).copied()
    } else if position.grid.is_classic() && !position.is_misere() {
        Some(CLASSIC_WEIGHTS[row][column])
    } else {
        None
    }
}

fn makes_threat(position: &Position, cell: Cell) -> bool {
    !position.grid.threats(position.mine.with(cell), position.theirs).is_empty()
}

/// Every legal move, with how much it is liked.
pub fn preferences(
    position: &Position,
    table: &mut Transpositions,
    stop: &Stop,
) -> Vec<(Cell, Preference)> {
    let lookahead = position.tuning.lookahead;
    let mut solver = if lookahead > 0 { Some(Solver::new(position, table, stop)) } else { None };
    let line_wins = !position.is_misere();
    let my_threats = position.my_threats();
    let to_block = position.cells_to_block();

    let mut preferences = Vec::new();
    for cell in position.moves() {
        let mut preference = Preference::default();
        if my_threats.contains(cell) {
            preference.at_once = if line_wins { Forecast::Win } else { Forecast::Loss };
        }
        if preference.at_once == Forecast::Loss {
            preferences.push((cell, preference));
            continue;
        }

        preference.blocks = to_block.contains(cell);
        if let Some(solver) = &mut solver {
            preference.ahead = solver.forecast(cell, lookahead + 1);
        }
        match matrix_weight(position, cell) {
            Some(weight) => {
                preference.weight = weight;
                preference.threatens = line_wins && makes_threat(position, cell);
            }
            None => preference.weight = position.promise(cell),
        }
        preferences.push((cell, preference));
    }
    preferences
}

/// Every legal move, with its weight and the rule that counts most for or against it.
pub fn weights(position: &Position, table: &mut Transpositions, stop: &Stop) -> Vec<Weight<Cell>> {
    let preferences = preferences(position, table, stop);
    let greatest = preferences.iter().map(|&(_, preference)| preference).max();

    let mut weights = Vec::new();
    for (cell, preference) in preferences {
        weights.push(Weight {
            mv: cell,
            weight: preference.weight,
            rule: deciding_rule(position, cell, preference),
            is_first_choice: Some(preference) == greatest,
        });
    }
    weights
}

fn deciding_rule(position: &Position, cell: Cell, preference: Preference) -> &'static str {
    match preference {
        Preference { at_once: Forecast::Win, .. } => "wins at once",
        Preference { at_once: Forecast::Loss, .. } => "loses at once",
        Preference { blocks: true, .. } => "blocks a line",
        Preference { ahead: Forecast::Win, .. } => "sees a win",
        Preference { ahead: Forecast::Loss, .. } => "sees a loss",
        Preference { threatens: true, .. } => "matrix, threat",
        _ if matrix_weight(position, cell).is_some() => "matrix",
        _ => "open lines",
    }
}
