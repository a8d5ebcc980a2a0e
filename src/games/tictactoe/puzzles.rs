//! Tic-Tac-Toe puzzles, from a win in one up to long wins on large boards.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::cells::Cell;
use super::grid::{Grid, Shape};
use super::options::{Options, Size};
use super::position::{Mark, Position};
use super::rules::TicTacToe;
use super::solver::Solver;
use super::table::Transpositions;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Rating, Value};
use crate::stop::Stop;

impl Puzzles for TicTacToe {
    const LESSONS: &'static [&'static str] = &[
        "Two of your marks and a gap make a threat. Complete yours before your opponent can.",
        "When your opponent has a threat, block it.",
        "A fork is two threats at once. Only one can be blocked.",
        "Your opponent is ready to fork. Find the one move that stops it.",
        "A threat forces the reply. Use that to prepare a fork.",
    ];

    const DAILY_LEVEL: u32 = 8;

    /// Makes one attempt at a puzzle. It fails if the level's task does not fit the random position.
    fn propose_puzzle(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<Self>> {
        let template = Template::of_level(level);
        let position = template.random_position(chance)?;
        if position.is_over() || !template.task.fits(&position, stop) {
            return None;
        }

        Some(Puzzle {
            options: template.options(),
            deal: Some(position.notation()),
            goal: template.task.goal(),
            is_one_move: template.task.goal() == Value::Draw,
        })
    }

    fn theme(position: &Position, solution: &Rating<Cell>, _: &Stop) -> &'static str {
        if position.grid.shape.misere {
            "avoiding lines"
        } else if !position.my_threats().is_empty() || !position.cells_to_block().is_empty() {
            "wins and blocks"
        } else if solution.value == Some(Value::Draw) {
            "defence"
        } else if position.after(solution.mv).cells_to_block().count() > 1 {
            "forks"
        } else {
            "preparing a fork"
        }
    }
}

const CLASSIC: Shape = Shape { columns: 3, rows: 3, line: 3, misere: false };
const FOUR_BY_FOUR: Shape = Shape { columns: 4, rows: 4, line: 4, misere: false };
const FOUR_BY_FIVE: Shape = Shape { columns: 4, rows: 5, line: 4, misere: false };
const FIVE_BY_FOUR: Shape = Shape { columns: 5, rows: 4, line: 4, misere: false };
const FIVE_BY_FIVE: Shape = Shape { columns: 5, rows: 5, line: 4, misere: false };
const MISERE: Shape = Shape { columns: 4, rows: 4, line: 3, misere: true };

/// The advanced levels, from 10 on, cycle through this many kinds of puzzle.
const ADVANCED_KINDS: u32 = 5;
/// The shortest win that an advanced level asks for grows with each cycle, up to this many moves.
const LONG_WIN: u32 = 5;
/// No puzzle asks for a win of more moves than this.
const LONGEST_WIN: u32 = 8;

/// What the player must find.
enum Task {
    /// A win that takes this many moves.
    Win(RangeInclusive<u32>),
    /// A win at once, where a block is tempting.
    WinInsteadOfBlocking,
    /// The block of a line that the opponent would complete next.
    Block,
    /// The move that keeps the opponent from making two threats at once.
    StopFork,
    /// The one saving move, with no threat on the board to point at it.
    Save,
}

impl Task {
    fn goal(&self) -> Value {
        match self {
            Self::Win(_) | Self::WinInsteadOfBlocking => Value::Win,
            Self::Block | Self::StopFork | Self::Save => Value::Draw,
        }
    }

    /// Whether this task can be asked in an unfinished position.
    fn fits(&self, position: &Position, stop: &Stop) -> bool {
        let can_win = !position.my_threats().is_empty();
        let must_block = !position.cells_to_block().is_empty();
        let is_quiet = !can_win && !must_block;

        match self {
            Self::WinInsteadOfBlocking => must_block && can_win,
            Self::Block => must_block && !can_win,
            Self::StopFork => is_quiet && faces_fork(position),
            Self::Save => is_quiet && (position.grid.shape == CLASSIC || faces_fork(position)),
            Self::Win(lengths) => !must_block && quickest_win_is_in(lengths, position, stop),
        }
    }
}

fn faces_fork(position: &Position) -> bool {
    !position.their_forks().is_empty()
}

fn quickest_win_is_in(lengths: &RangeInclusive<u32>, position: &Position, stop: &Stop) -> bool {
    let moves: Vec<Cell> = position.moves().iter().collect();
    let mut table = Transpositions::default();
    let win = Solver::new(position, &mut table, stop).quickest_win(&moves);
    win.is_some_and(|win| lengths.contains(&win.depth))
}

/// The kind of puzzle that a level has.
struct Template {
    shape: Shape,
    /// How many marks are on the board already.
    marks: RangeInclusive<usize>,
    task: Task,
}

impl Template {
    fn of_level(level: u32) -> Self {
        match level {
            0 => Self { shape: CLASSIC, marks: 4..=4, task: Task::WinInsteadOfBlocking },
            1 => Self { shape: CLASSIC, marks: 3..=3, task: Task::Block },
            2 => Self { shape: CLASSIC, marks: 4..=4, task: Task::Win(2..=2) },
            3 => Self { shape: CLASSIC, marks: 3..=4, task: Task::StopFork },
            4 | 6 => Self { shape: CLASSIC, marks: 2..=3, task: Task::Win(3..=3) },
            5 => Self { shape: CLASSIC, marks: 1..=4, task: Task::Save },
            7 => Self { shape: FIVE_BY_FOUR, marks: 6..=10, task: Task::Win(2..=2) },
            8 => Self { shape: FIVE_BY_FIVE, marks: 6..=10, task: Task::Win(3..=3) },
            9 => Self { shape: FOUR_BY_FOUR, marks: 7..=10, task: Task::StopFork },
            _ => Self::of_advanced_level(level),
        }
    }

    fn of_advanced_level(level: u32) -> Self {
        let shortest_win = (level / ADVANCED_KINDS + 1).min(LONG_WIN);
        let long_win = Task::Win(shortest_win..=LONGEST_WIN);

        match level % ADVANCED_KINDS {
            0 => {
                let task = Task::Win(shortest_win.min(4)..=LONGEST_WIN);
                Self { shape: FIVE_BY_FOUR, marks: 6..=11, task }
            }
            1 => Self { shape: FIVE_BY_FIVE, marks: 7..=12, task: Task::Save },
            2 => {
                // A longer win needs two more free cells for each move.
                let fewest_marks = 14 - 2 * shortest_win as usize;
                Self { shape: MISERE, marks: fewest_marks..=9, task: long_win }
            }
            3 => Self { shape: FOUR_BY_FIVE, marks: 7..=12, task: Task::Save },
            _ => Self { shape: FIVE_BY_FIVE, marks: 8..=12, task: long_win },
        }
    }

    /// A position after some random moves, unless the game ended before the last of them.
    fn random_position(&self, chance: &mut Chance) -> Option<Position> {
        let choices = self.marks.end() - self.marks.start() + 1;
        let marks = self.marks.start() + chance.below(choices);

        let mut position = Position::empty(&Rc::new(Grid::new(self.shape)), Mark::X);
        for _ in 0..marks {
            let cell = chance.pick_any(position.moves())?;
            position = position.after(cell);
        }
        Some(position)
    }

    fn options(&self) -> Options {
        let Shape { columns, rows, line, misere } = self.shape;
        Options { board: Size { columns, rows }, line: Some(line), misere, ..Options::default() }
    }
}
