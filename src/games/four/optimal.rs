//! Perfect play: what a move is worth, and which of the equally good ones to make.

use std::cmp::Reverse;

use super::cells::{Cells, each};
use super::discs::Discs;
use super::order::promise;
use super::score::{DRAW, WIN, win_with};
use super::solver::Solver;
use crate::game::{Chance, Value};
use crate::stop::{Stop, Stoppable};

/// A win of up to this many moves is measured. Of a longer one, it is only known that it is a win.
pub const HORIZON: i8 = 6;
/// The most that chance adds to a move's promise: about two steps towards the centre.
const WHIM: usize = 100;

/// A move's result, with the number of moves that the winner needs, if it is within the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins(Option<i8>),
    Draws,
    Loses(Option<i8>),
}

impl Verdict {
    pub fn value(self) -> Value {
        match self {
            Self::Wins(_) => Value::Win,
            Self::Draws => Value::Draw,
            Self::Loses(_) => Value::Loss,
        }
    }

    /// The greater is the better: a quick win, or a slow loss.
    pub fn merit(self) -> (Value, i8) {
        match self {
            Self::Wins(moves) => (Value::Win, -moves.unwrap_or(HORIZON + 1)),
            Self::Draws => (Value::Draw, 0),
            Self::Loses(moves) => (Value::Loss, moves.unwrap_or(HORIZON + 1)),
        }
    }
}

/// The moves, the most promising first, after `whim` has had its say on each.
pub fn by_promise(discs: &Discs, mut whim: impl FnMut() -> i32) -> Vec<Cells> {
    let mut cells: Vec<Cells> = each(discs.moves()).collect();
    cells.sort_by_cached_key(|&cell| Reverse(promise(discs, cell, &discs.after(cell)) + whim()));
    cells
}

/// The solver, put to one position of a game that is not over.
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

    pub fn verdict(&mut self, cell: Cells) -> Stoppable<Verdict> {
        Ok(match self.solver.value(&self.discs.after(cell), self.stop)?.reversed() {
            Value::Win => Verdict::Wins(first(1..=HORIZON, |n| self.wins_within(cell, n))?),
            Value::Draw => Verdict::Draws,
            Value::Loss => Verdict::Loses(first(1..=HORIZON, |n| self.loses_within(cell, n))?),
        })
    }

    /// The best move, and what it is worth. Of equals, it is the most promising.
    pub fn best(&mut self) -> Stoppable<(Cells, Verdict)> {
        let cells = by_promise(&self.discs, || 0);
        let cell = match self.holding(&cells)? {
            Some(cell) => cell,
            None => self.slowest_losses(&cells)?[0],
        };
        Ok((cell, self.verdict(cell)?))
    }

    /// The computer's move: one of the best, and in a lost game the hardest to answer.
    pub fn choose(&mut self, chance: &mut Chance) -> Stoppable<Cells> {
        let cells = by_promise(&self.discs, || chance.below(WHIM) as i32);
        if let Some(cell) = self.holding(&cells)? {
            return Ok(cell);
        }
        let losses = self.slowest_losses(&cells)?;
        let mut hardest = (usize::MAX, losses[0]);
        for &cell in losses.iter().filter(|_| losses.len() > 1) {
            let answers = self.winning_replies(cell, hardest.0)?;
            if answers < hardest.0 {
                hardest = (answers, cell);
            }
            if answers == 1 {
                break;
            }
        }
        Ok(hardest.1)
    }

    /// The quickest win, or else a draw.
    fn holding(&mut self, cells: &[Cells]) -> Stoppable<Option<Cells>> {
        let (discs, stop, cells) = (self.discs, self.stop, || cells.iter().copied());
        let mut reaching =
            |goal| first(cells(), |cell| self.solver.reaches_by(&discs, cell, goal, stop));
        let Some(win) = reaching(WIN)? else { return reaching(DRAW) };
        for moves in 1..=HORIZON {
            if let Some(quick) = first(cells(), |cell| self.wins_within(cell, moves))? {
                return Ok(Some(quick));
            }
        }
        Ok(Some(win))
    }

    /// Those of `cells` that hold out longest. There is always one.
    fn slowest_losses(&mut self, cells: &[Cells]) -> Stoppable<Vec<Cells>> {
        let mut standing = cells.to_vec();
        for moves in 1..=HORIZON {
            let mut left = Vec::new();
            for &cell in &standing {
                left.extend((!self.loses_within(cell, moves)?).then_some(cell));
            }
            if left.is_empty() {
                break;
            }
            standing = left;
        }
        Ok(standing)
    }

    /// How many replies to a move keep the opponent's win. It counts no further than `enough`.
    fn winning_replies(&mut self, cell: Cells, enough: usize) -> Stoppable<usize> {
        let (next, mut found) = (self.discs.after(cell), 0);
        for reply in by_promise(&next, || 0) {
            found += usize::from(self.solver.reaches_by(&next, reply, WIN, self.stop)?);
            if found >= enough {
                break;
            }
        }
        Ok(found)
    }
}

/// The first item that passes a test which can be interrupted.
fn first<T: Copy>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Stoppable<bool>,
) -> Stoppable<Option<T>> {
    for item in items {
        if test(item)? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}
