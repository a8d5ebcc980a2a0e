//! How `weighted` chooses: win, then block, then what it can foresee, then the cell's weight.

use super::grid::Cell;
use super::position::Position;
use super::search::Transpositions;
use super::solver::Solver;
use crate::game::Weight;
use crate::stop::Stop;

/// The usual weights of 3x3: corners, then the centre, then the edges.
pub const CLASSIC_WEIGHTS: [[i32; 3]; 3] = [[4, 0, 4], [0, 2, 0], [4, 0, 4]];

/// The greatest is played. Each field counts only where those before it are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Preference {
    /// 1 for a line that wins, and -1 for one that loses.
    line: i8,
    blocks: bool,
    /// 1 for a forced win within the look-ahead, and -1 for a forced loss.
    foresight: i8,
    weight: i32,
    threatens: bool,
}

/// The cell's entry in the matrix that is in use, if one is.
fn matrix_weight(position: &Position, cell: Cell) -> Option<i32> {
    let (column, row) = position.grid.column_and_row(cell);
    match position.tuning.weights.get(row) {
        Some(weights) => weights.get(column).copied(),
        None if position.grid.is_classic() && !position.grid.shape.misere => {
            Some(CLASSIC_WEIGHTS[row][column])
        }
        None => None,
    }
}

pub fn preferences(
    position: &Position,
    table: &mut Transpositions,
    stop: &Stop,
) -> Vec<(Cell, Preference)> {
    let Position { mine, theirs, ref grid, ref tuning, .. } = *position;
    let is_normal = !grid.shape.misere;
    let lines = grid.threats(mine, theirs);
    let threats = grid.threats(theirs, mine);
    let mut solver = (tuning.lookahead > 0).then(|| Solver::new(position, table, stop));
    let preference = |cell: Cell| {
        let (completes, weight) = (lines & cell.bit() != 0, matrix_weight(position, cell));
        if completes && !is_normal {
            return (cell, Preference { line: -1, ..Preference::default() });
        }
        let foresight = solver.as_mut().map(|solver| solver.foresee(cell, tuning.lookahead + 1));
        let makes_threat = grid.threats(mine | cell.bit(), theirs) != 0;
        let preference = Preference {
            line: completes.into(),
            blocks: is_normal && threats & cell.bit() != 0,
            foresight: foresight.unwrap_or(0),
            weight: weight.unwrap_or_else(|| position.promise(cell)),
            threatens: is_normal && weight.is_some() && makes_threat,
        };
        (cell, preference)
    };
    position.moves().map(preference).collect()
}

/// The same, with the rule that speaks loudest for or against each cell.
pub fn weights(position: &Position, table: &mut Transpositions, stop: &Stop) -> Vec<Weight<Cell>> {
    let preferences = preferences(position, table, stop);
    let greatest = preferences.iter().map(|&(_, preference)| preference).max();
    let explain = |(mv, preference): (Cell, Preference)| {
        let rule = match preference {
            Preference { line: 1, .. } => "wins at once",
            Preference { line: -1, .. } => "loses at once",
            Preference { blocks: true, .. } => "blocks a line",
            Preference { foresight: 1, .. } => "sees a win",
            Preference { foresight: -1, .. } => "sees a loss",
            Preference { threatens: true, .. } => "matrix, threat",
            _ if matrix_weight(position, mv).is_some() => "matrix",
            _ => "open lines",
        };
        let is_first_choice = Some(preference) == greatest;
        Weight { mv, weight: preference.weight, rule, is_first_choice }
    };
    preferences.into_iter().map(explain).collect()
}
