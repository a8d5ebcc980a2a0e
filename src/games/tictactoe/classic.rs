//! The whole 3x3 game in one table: for each position, the moves that `optimal` picks among.

use super::cells::{Cell, Cells};
use super::grid::{CLASSIC_SIZE, Grid};
use super::position::Position;

/// A move this close to the best chance of beating a careless opponent counts as equally good,
/// which varies the opening at almost no cost.
const CLOSE_ENOUGH: f32 = 0.006;
/// The score of a win on this move. Each further ply takes one off.
const WIN_SCORE: i8 = 10;

const POWERS_OF_THREE: [usize; CLASSIC_SIZE] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
/// Each cell is free, the mover's or the opponent's.
const POSITIONS: usize = 3_usize.pow(CLASSIC_SIZE as u32);

/// How good a position or a move is for the side to move.
#[derive(Clone, Copy, Debug, Default)]
struct Evaluation {
    /// A score above 0 wins, and the further it is from 0, the sooner the game ends.
    score: i8,
    /// The chance of winning, if this side plays its best moves and the opponent plays at random.
    win_chance: f32,
    /// The chance of losing, if this side plays at random and the opponent plays its best moves.
    loss_chance: f32,
}

impl Evaluation {
    const WIN: Self = Self { score: WIN_SCORE, win_chance: 1.0, loss_chance: 0.0 };
    const LOSS: Self = Self { score: -WIN_SCORE, win_chance: 0.0, loss_chance: 1.0 };
    const DRAW: Self = Self { score: 0, win_chance: 0.0, loss_chance: 0.0 };

    /// The same outcome as the other side sees it, one ply earlier.
    fn one_ply_earlier(self) -> Self {
        Self {
            score: -(self.score - self.score.signum()),
            win_chance: self.loss_chance,
            loss_chance: self.win_chance,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// The best moves, of which there are none until the position has been solved. A whole
    /// [`Cells`] would double the size of the table, and the time taken to clear it.
    best_move_bits: u16,
    evaluation: Evaluation,
}

impl Entry {
    /// Chooses among the `free` cells, given the evaluation of a move in each.
    fn choose(free: Cells, evaluation_of: impl Fn(Cell) -> Evaluation) -> Self {
        let score = free.iter().map(|cell| evaluation_of(cell).score).max().unwrap_or(0);
        let top_moves: Cells =
            free.iter().filter(|&cell| evaluation_of(cell).score == score).collect();

        let win_chance_of = |cell| evaluation_of(cell).win_chance;
        let best_chance = top_moves.iter().map(win_chance_of).fold(0.0, f32::max);
        let good_enough = best_chance - CLOSE_ENOUGH;
        let best_moves: Cells =
            top_moves.iter().filter(|&cell| win_chance_of(cell) >= good_enough).collect();

        let win_chance = mean(best_moves, win_chance_of);
        let loss_chance = mean(free, |cell| evaluation_of(cell).loss_chance);
        let evaluation = Evaluation { score, win_chance, loss_chance };
        Self { best_move_bits: best_moves.bits() as u16, evaluation }
    }

    fn best_moves(self) -> Cells {
        Cells::from_bits(self.best_move_bits.into())
    }
}

fn mean(cells: Cells, value_of: impl Fn(Cell) -> f32) -> f32 {
    let total: f32 = cells.iter().map(value_of).sum();
    total / cells.count() as f32
}

/// A position's place in the table: a number in base 3, with one digit for each cell.
fn index_of(mine: Cells, theirs: Cells) -> usize {
    let mut index = 0;
    for cell in mine {
        index += POWERS_OF_THREE[cell.index()];
    }
    for cell in theirs {
        index += 2 * POWERS_OF_THREE[cell.index()];
    }
    index
}

/// The table, which is filled as positions are asked for.
#[derive(Debug, Default)]
pub struct Classic {
    misere: bool,
    entries: Vec<Entry>,
}

impl Classic {
    /// The best moves of an unfinished position.
    pub fn best_moves(&mut self, position: &Position) -> Cells {
        if self.entries.is_empty() || self.misere != position.is_misere() {
            self.misere = position.is_misere();
            self.entries = vec![Entry::default(); POSITIONS];
        }
        self.solve(&position.grid, position.mine, position.theirs).best_moves()
    }

    fn solve(&mut self, grid: &Grid, mine: Cells, theirs: Cells) -> Entry {
        let index = index_of(mine, theirs);
        if !self.entries[index].best_moves().is_empty() {
            return self.entries[index];
        }

        let free = grid.all.without(mine | theirs);
        let completing = grid.threats(mine, theirs);
        let mut evaluations = [Evaluation::DRAW; CLASSIC_SIZE];
        for cell in free {
            evaluations[cell.index()] = if completing.contains(cell) {
                if self.misere { Evaluation::LOSS } else { Evaluation::WIN }
            } else if free.has_exactly_one() {
                Evaluation::DRAW
            } else {
                // Only the reply's evaluation is needed, and a mirror image has the same one.
                let (replier, mover) = grid.canonical(theirs, mine.with(cell));
                self.solve(grid, replier, mover).evaluation.one_ply_earlier()
            };
        }

        let entry = Entry::choose(free, |cell| evaluations[cell.index()]);
        self.entries[index] = entry;
        entry
    }
}
