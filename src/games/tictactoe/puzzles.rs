//! Tic-Tac-Toe puzzles: from a win in one up to long wins on large boards.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::grid::{Grid, Shape};
use super::position::{Mark, Position};
use super::rules::{Options, Size, TicTacToe};
use super::search::Transpositions;
use super::solver::Solver;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Value};
use crate::stop::Stop;

pub const PUZZLES: Puzzles<TicTacToe> = Puzzles {
    lessons: &[
        "Two of your marks and a gap make a threat. Complete yours before your opponent can.",
        "When your opponent has a threat, block it.",
        "A fork is two threats at once. Only one can be blocked.",
        "Your opponent is ready to fork. Find the one move that stops it.",
        "A threat forces the reply. Use that to prepare a fork.",
    ],
    daily_level: 8,
    sketch,
};

/// What the player must find.
enum Task {
    /// A win that takes this many moves.
    Win(RangeInclusive<u32>),
    /// A win at once, where a block is tempting.
    Complete,
    Block,
    StopFork,
    /// The one saving move, with no threat on the board to point at it.
    Save,
}

const fn shape(columns: usize, rows: usize, line: usize) -> Shape {
    Shape { columns, rows, line, misere: false }
}

const CLASSIC: Shape = shape(3, 3, 3);
const MISERE: Shape = Shape { misere: true, ..shape(4, 4, 3) };

fn sketch(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<TicTacToe>> {
    let length = (level / 5 + 1).min(5);
    let (board, marks, task) = match (level, level % 5) {
        (0, _) => (CLASSIC, 4..=4, Task::Complete),
        (1, _) => (CLASSIC, 3..=3, Task::Block),
        (2, _) => (CLASSIC, 4..=4, Task::Win(2..=2)),
        (3, _) => (CLASSIC, 3..=4, Task::StopFork),
        (4 | 6, _) => (CLASSIC, 2..=3, Task::Win(3..=3)),
        (5, _) => (CLASSIC, 1..=4, Task::Save),
        (7, _) => (shape(5, 4, 4), 6..=10, Task::Win(2..=2)),
        (8, _) => (shape(5, 5, 4), 6..=10, Task::Win(3..=3)),
        (9, _) => (shape(4, 4, 4), 7..=10, Task::StopFork),
        // From here on, any five levels in a row have five kinds of puzzle.
        (_, 0) => (shape(5, 4, 4), 6..=11, Task::Win(length.min(4)..=8)),
        (_, 1) => (shape(5, 5, 4), 7..=12, Task::Save),
        (_, 2) => (MISERE, 14 - 2 * length as usize..=9, Task::Win(length..=8)),
        (_, 3) => (shape(4, 5, 4), 7..=12, Task::Save),
        _ => (shape(5, 5, 4), 8..=12, Task::Win(length..=8)),
    };
    let grid = Rc::new(Grid::new(board));
    let mut position = Position::empty(&grid, Mark::X);
    for _ in 0..marks.start() + chance.below(marks.clone().count()) {
        position = position.after(chance.pick_any(position.moves())?);
    }
    let Position { mine, theirs, .. } = position;
    let can_win = grid.threats(mine, theirs) != 0;
    let must_block = grid.threats(theirs, mine) != 0 && !board.misere;
    let fits = !position.is_over()
        && match &task {
            Task::Complete => must_block && can_win,
            Task::Block => must_block && !can_win,
            _ if must_block => false,
            Task::StopFork => !can_win && grid.forks(theirs, mine) != 0,
            Task::Save => !can_win && (board == CLASSIC || grid.forks(theirs, mine) != 0),
            Task::Win(moves) => {
                quickest_win(&position, stop).is_some_and(|found| moves.contains(&found))
            }
        };
    let Shape { columns, rows, line, misere } = board;
    let options =
        Options { board: Size { columns, rows }, line: Some(line), misere, ..Options::default() };
    let goal = if matches!(task, Task::Win(_) | Task::Complete) { Value::Win } else { Value::Draw };
    fits.then(|| Puzzle { options, deal: Some(position.notation().0), goal })
}

fn quickest_win(position: &Position, stop: &Stop) -> Option<u32> {
    let moves: Vec<_> = position.moves().collect();
    let (length, _) =
        Solver::new(position, &mut Transpositions::default(), stop).quickest_win(&moves)?;
    Some(length)
}
