//! Perfect play: what a move is worth, and which of the equally good ones to make.

use std::cmp::Reverse;

use super::cells::Cells;
use super::discs::Discs;
use super::order::promise;
use super::score::{DRAW, Score, WIN, value_of, win_with};
use super::solver::Solver;
use crate::game::{Chance, Value};
use crate::stop::{Stop, Stoppable};

/// Play measures a win of up to this many moves. Of a longer one, it only knows that it is a win.
pub const HORIZON: i8 = 6;
/// The most that chance adds to a move's promise: about two steps towards the centre.
const RANDOM_BONUS_LIMIT: usize = 100;

/// A move's result, with the number of moves that the winner needs, if that has been measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins(Option<i8>),
    Draws,
    Loses(Option<i8>),
}

impl Verdict {
    /// The verdict on a move that gets an exact `score`, and after which `discs_to_come` are played.
    pub fn exactly(score: Score, discs_to_come: usize) -> Self {
        let moves = Some(discs_to_come as i8 / 2 + 1);
        match value_of(score) {
            Value::Win => Self::Wins(moves),
            Value::Draw => Self::Draws,
            Value::Loss => Self::Loses(moves),
        }
    }

    pub fn value(self) -> Value {
        match self {
            Self::Wins(_) => Value::Win,
            Self::Draws => Value::Draw,
            Self::Loses(_) => Value::Loss,
        }
    }

    /// A key to sort verdicts by, where greater is better: a quick win, or a slow loss.
    pub fn merit(self) -> (Value, i8) {
        match self {
            Self::Wins(moves) => (Value::Win, -moves.unwrap_or(HORIZON + 1)),
            Self::Draws => (Value::Draw, 0),
            Self::Loses(moves) => (Value::Loss, moves.unwrap_or(HORIZON + 1)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct JudgedMove {
    pub cell: Cells,
    pub verdict: Verdict,
}

/// The moves, the most promising first.
pub fn by_promise(discs: &Discs) -> Vec<Cells> {
    by_promise_with_bonus(discs, || 0)
}

/// The moves, the most promising first, after a `bonus` has been added to the promise of each.
fn by_promise_with_bonus(discs: &Discs, mut bonus: impl FnMut() -> i32) -> Vec<Cells> {
    let mut cells: Vec<Cells> = discs.moves().iter().collect();
    cells.sort_by_cached_key(|&cell| Reverse(promise(discs, cell, &discs.after(cell)) + bonus()));
    cells
}

/// Answers questions about the moves of one position, in a game that is not over.
pub struct Judge<'a> {
    pub solver: &'a mut Solver<'static>,
    pub discs: Discs,
    pub stop: &'a Stop<'a>,
}

impl Judge<'_> {
    /// Whether a move forces a win within `moves`, of which it is the first.
    pub fn wins_within(&mut self, cell: Cells, moves: i8) -> Stoppable<bool> {
        let goal = win_with(self.discs.count + 2 * moves - 1).max(WIN);
        self.solver.reaches_by(&self.discs, cell, goal, self.stop)
    }

    /// Whether a move lets the opponent force a win within `moves` of its own.
    pub fn loses_within(&mut self, cell: Cells, moves: i8) -> Stoppable<bool> {
        let goal = win_with(self.discs.count + 2 * moves).max(WIN);
        self.solver.reaches(&self.discs.after(cell), goal, self.stop)
    }

    pub fn evaluate(&mut self, cell: Cells) -> Stoppable<JudgedMove> {
        let value_for_opponent = self.solver.value(&self.discs.after(cell), self.stop)?;
        let verdict = match value_for_opponent.reversed() {
            Value::Win => Verdict::Wins(fewest_moves(|moves| self.wins_within(cell, moves))?),
            Value::Draw => Verdict::Draws,
            Value::Loss => Verdict::Loses(fewest_moves(|moves| self.loses_within(cell, moves))?),
        };
        Ok(JudgedMove { cell, verdict })
    }

    /// The best move. Of equally good ones, it is the most promising.
    pub fn best(&mut self) -> Stoppable<JudgedMove> {
        let cells = by_promise(&self.discs);
        let cell = match self.quickest_win_or_draw(&cells)? {
            Some(cell) => cell,
            None => self.slowest_losses(&cells)?[0],
        };
        self.evaluate(cell)
    }

    /// The computer's move: one of the best, and in a lost game the hardest to answer.
    pub fn choose(&mut self, chance: &mut Chance) -> Stoppable<Cells> {
        let cells = by_promise_with_bonus(&self.discs, || chance.below(RANDOM_BONUS_LIMIT) as i32);
        if let Some(cell) = self.quickest_win_or_draw(&cells)? {
            return Ok(cell);
        }
        let losses = self.slowest_losses(&cells)?;
        self.hardest_to_answer(&losses)
    }

    /// The quickest win, or else a draw. There is neither if every move loses.
    fn quickest_win_or_draw(&mut self, cells: &[Cells]) -> Stoppable<Option<Cells>> {
        let Some(any_win) = self.first_to_reach(WIN, cells)? else {
            return self.first_to_reach(DRAW, cells);
        };

        for moves in 1..=HORIZON {
            for &cell in cells {
                if self.wins_within(cell, moves)? {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(Some(any_win))
    }

    fn first_to_reach(&mut self, goal: Score, cells: &[Cells]) -> Stoppable<Option<Cells>> {
        for &cell in cells {
            if self.solver.reaches_by(&self.discs, cell, goal, self.stop)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The moves among `cells` that hold out longest. There is always at least one.
    fn slowest_losses(&mut self, cells: &[Cells]) -> Stoppable<Vec<Cells>> {
        let mut slowest = cells.to_vec();
        for moves in 1..=HORIZON {
            let mut survivors = Vec::new();
            for &cell in &slowest {
                if !self.loses_within(cell, moves)? {
                    survivors.push(cell);
                }
            }
            if survivors.is_empty() {
                break;
            }
            slowest = survivors;
        }
        Ok(slowest)
    }

    /// The losing move that leaves the opponent the fewest winning replies.
    fn hardest_to_answer(&mut self, losses: &[Cells]) -> Stoppable<Cells> {
        if let [only] = losses {
            return Ok(*only);
        }

        let mut hardest = losses[0];
        let mut fewest_replies = usize::MAX;
        for &cell in losses {
            let replies = self.winning_replies(cell, fewest_replies)?;
            if replies < fewest_replies {
                hardest = cell;
                fewest_replies = replies;
            }
            // A losing move always leaves one winning reply, so no other move can be harder.
            if replies == 1 {
                break;
            }
        }
        Ok(hardest)
    }

    /// How many replies to a move keep the opponent's win. It counts no further than `enough`.
    fn winning_replies(&mut self, cell: Cells, enough: usize) -> Stoppable<usize> {
        let next = self.discs.after(cell);
        let mut found = 0;
        for reply in by_promise(&next) {
            if self.solver.reaches_by(&next, reply, WIN, self.stop)? {
                found += 1;
            }
            if found >= enough {
                break;
            }
        }
        Ok(found)
    }
}

/// The fewest moves that pass a test, if they are within the horizon.
fn fewest_moves(mut test: impl FnMut(i8) -> Stoppable<bool>) -> Stoppable<Option<i8>> {
    for moves in 1..=HORIZON {
        if test(moves)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}
