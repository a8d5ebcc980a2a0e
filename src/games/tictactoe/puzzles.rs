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

fn sketch(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<TicTacToe>> {
    let (side, line, marks, task) = match level {
        0 => (3, 3, 4..=4, Task::Complete),
        1 => (3, 3, 3..=3, Task::Block),
        2 => (3, 3, 4..=4, Task::Win(2..=2)),
        3 => (3, 3, 3..=4, Task::StopFork),
        4 | 6 => (3, 3, 2..=3, Task::Win(3..=3)),
        5 => (3, 3, 1..=4, Task::Save),
        7 => (5, 4, 6..=10, Task::Win(2..=2)),
        8 => (5, 4, 6..=10, Task::Win(3..=3)),
        9 => (4, 4, 7..=10, Task::StopFork),
        _ if level % 2 == 1 => (5, 4, 7..=12, Task::Save),
        _ => (5, 4, 8..=12, Task::Win((level / 4 + 1).min(5)..=8)),
    };
    let grid = Rc::new(Grid::new(Shape { columns: side, rows: side, line, misere: false }));
    let mut position = Position::empty(&grid, Mark::X);
    for _ in 0..marks.start() + chance.below(marks.clone().count()) {
        position = position.after(chance.pick_any(position.moves())?);
    }
    let Position { mine, theirs, .. } = position;
    let can_win = grid.threats(mine, theirs) != 0;
    let must_block = grid.threats(theirs, mine) != 0;
    let fits = !position.is_over()
        && match &task {
            Task::Complete => must_block && can_win,
            Task::Block => must_block && !can_win,
            _ if must_block => false,
            Task::StopFork => !can_win && grid.forks(theirs, mine) != 0,
            Task::Save => !can_win && (side == 3 || grid.forks(theirs, mine) != 0),
            Task::Win(moves) => {
                quickest_win(&position, stop).is_some_and(|found| moves.contains(&found))
            }
        };
    let board = Size { columns: side, rows: side };
    let options = Options { board, line: Some(line), ..Options::default() };
    let goal = if matches!(task, Task::Win(_) | Task::Complete) { Value::Win } else { Value::Draw };
    fits.then(|| Puzzle { options, deal: Some(position.notation().0), goal })
}

fn quickest_win(position: &Position, stop: &Stop) -> Option<u32> {
    let moves: Vec<_> = position.moves().collect();
    let (length, _) =
        Solver::new(position, &mut Transpositions::default(), stop).quickest_win(&moves)?;
    Some(length)
}
