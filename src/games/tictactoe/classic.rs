//! The whole 3x3 game in one table: for each position, the moves that `optimal` picks among.

use super::grid::{Cell, Cells, Grid, each};
use super::position::Position;

/// A move this close to the best chance of beating a careless opponent counts as equally good,
/// which varies the opening at almost no cost.
const CLOSE_ENOUGH: f32 = 0.006;
/// The score of a win on this move. Each further ply takes one off.
const WIN: i8 = 10;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// Never empty once the position has been solved.
    picks: u16,
    /// For the side to move: above 0 wins, and the further from 0, the sooner the end.
    score: i8,
    /// The chance that the side to move wins if it plays `picks` and the other side at random.
    catches: f32,
    /// The same chance with the roles exchanged.
    is_caught: f32,
}

/// Filled as positions are asked for, and indexed by their cells in base 3.
#[derive(Debug, Default)]
pub struct Classic {
    misere: bool,
    entries: Vec<Entry>,
}

const POWERS: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

fn digits(cells: Cells) -> usize {
    each(cells).map(|cell| POWERS[cell.index()]).sum()
}

impl Classic {
    /// The best moves of an unfinished position.
    pub fn picks(&mut self, position: &Position) -> Cells {
        let Position { mine, theirs, ref grid, .. } = *position;
        if self.entries.is_empty() || self.misere != grid.shape.misere {
            *self =
                Self { misere: grid.shape.misere, entries: vec![Entry::default(); 3 * POWERS[8]] };
        }
        self.solve(grid, mine, theirs).picks.into()
    }

    fn solve(&mut self, grid: &Grid, mine: Cells, theirs: Cells) -> Entry {
        let index = digits(mine) + 2 * digits(theirs);
        if self.entries[index].picks != 0 {
            return self.entries[index];
        }
        let free = grid.all & !(mine | theirs);
        let threats = grid.threats(mine, theirs);
        let mut results = [Entry::default(); 9];
        for cell in each(free) {
            let completes_line = threats & cell.bit() != 0;
            results[cell.index()] = if completes_line && self.misere {
                Entry { score: -WIN, is_caught: 1.0, ..Entry::default() }
            } else if completes_line {
                Entry { score: WIN, catches: 1.0, ..Entry::default() }
            } else if free == cell.bit() {
                Entry::default()
            } else {
                // Only the reply's values are needed, and a mirror image has the same.
                let (next, previous) = grid.canonical(theirs, mine | cell.bit());
                let reply = self.solve(grid, next, previous);
                let score = reply.score.signum() - reply.score;
                Entry { picks: 0, score, catches: reply.is_caught, is_caught: reply.catches }
            };
        }
        let result = |cell: Cell| results[cell.index()];
        let score = each(free).map(|cell| result(cell).score).max().unwrap_or(0);
        let best = || each(free).filter(|&cell| result(cell).score == score);
        let most = best().map(|cell| result(cell).catches).fold(0.0, f32::max);
        let picks = best().filter(|&cell| result(cell).catches >= most - CLOSE_ENOUGH);
        let picks = picks.fold(0, |cells, cell| cells | cell.bit());
        let mean = |cells: Cells, of: fn(Entry) -> f32| {
            each(cells).map(|cell| of(result(cell))).sum::<f32>() / cells.count_ones() as f32
        };
        let catches = mean(picks, |e| e.catches);
        let is_caught = mean(free, |e| e.is_caught);
        self.entries[index] = Entry { picks: picks as u16, score, catches, is_caught };
        self.entries[index]
    }
}
