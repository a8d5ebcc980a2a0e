//! What grading needs to know of Tic-Tac-Toe.

use super::cells::{Cell, Cells};
use super::options::{LOOKAHEAD, Options, WEIGHTS};
use super::position::{Mark, Position};
use super::rules::TicTacToe;
use crate::ai::Grading;
use crate::bot::Api;
use crate::game::Setting;

impl Grading for TicTacToe {
    const TUNING: &'static [Setting] = &[LOOKAHEAD, WEIGHTS];

    fn moves_left(position: &Position) -> u32 {
        position.free().count()
    }

    fn name_on_diagram(position: &Position, &cell: &Cell) -> String {
        format!("{} (move {cell})", position.grid.coordinates(cell))
    }

    fn api(options: &Options) -> Option<Api> {
        if options.shape() == Options::default().shape() { Some(Api::Cs50) } else { None }
    }

    fn side(position: &Position) -> Option<&'static str> {
        match position.mover_in_notation() {
            Mark::X => Some("x"),
            Mark::O => Some("o"),
        }
    }

    fn line_at(position: &Position, &cell: &Cell) -> Option<String> {
        let owners_marks =
            if position.completes_line(cell) { position.mine } else { position.theirs };
        let lines: Vec<Cells> = position.grid.completed(owners_marks.with(cell)).collect();
        match lines[..] {
            [line] => Some(position.grid.line_name(line)),
            _ => None,
        }
    }
}
