//! What the textbook engines need to know of Tic-Tac-Toe.

use super::cells::{Cell, Cells};
use super::course::LESSONS;
use super::options::{Options, Size};
use super::position::Position;
use super::rules::TicTacToe;
use super::weighted::matrix_weight;
use crate::ai::Searching;
use crate::ai::course::Lesson;
use crate::game::Value;

impl Searching for TicTacToe {
    const COURSE: &'static [Lesson] = LESSONS;

    fn result(position: &Position) -> Option<Value> {
        match position.final_line() {
            Some(_) if position.is_misere() => Some(Value::Win),
            Some(_) => Some(Value::Loss),
            None if position.free().is_empty() => Some(Value::Draw),
            None => None,
        }
    }

    fn estimate(position: &Position) -> i64 {
        let total = |cells: Cells| cells.iter().map(|cell| weight(position, cell)).sum::<i64>();
        total(position.mine) - total(position.theirs)
    }

    fn mover(position: &Position) -> Option<String> {
        Some(position.mark.to_string())
    }

    fn beginning_at(position: &Position, options: Options) -> (Options, Option<String>) {
        let shape = position.grid.shape;
        let board = Size { columns: shape.columns, rows: shape.rows };
        (Options { board, ..options }, Some(position.notation()))
    }
}

/// Without a matrix, a cell weighs as much as the lines through it, which in misère count against it.
fn weight(position: &Position, cell: Cell) -> i64 {
    if let Some(weight) = matrix_weight(position, cell) {
        return weight.into();
    }
    let lines = position.grid.lines.iter().filter(|line| line.contains(cell)).count() as i64;
    if position.is_misere() { -lines } else { lines }
}
