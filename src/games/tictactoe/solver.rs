//! Turns searches into verdicts and moves. Budgets are in nodes, never in time, so a seed gives
//! the same game on any machine. On a solved board, a proof of the value has no budget.

use std::cmp::Reverse;

use super::expand::Node;
use super::grid::{Cell, Cells};
use super::position::Position;
use super::search::{Exhausted, Search, Transpositions};
use crate::game::{Chance, Value};
use crate::stop::Stop;

/// Deep enough for any game.
const TO_THE_END: u32 = 64;
/// Wins this short are looked for first, and are what a trap is made of.
const SHORT: u32 = 3;
/// The budget of one stage of choosing a move, in lines looked at.
const EFFORT: u64 = 4_000_000;
/// How many of the most promising moves are examined for traps.
const TRAP_CANDIDATES: usize = 8;

/// What a move leads to with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Within this many of the mover's moves, counting this one.
    Wins(u32),
    /// Within this many of the opponent's moves.
    Loses(u32),
    Draws,
    Unproved,
}

impl Verdict {
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Wins(_) => Some(Value::Win),
            Self::Loses(_) => Some(Value::Loss),
            Self::Draws => Some(Value::Draw),
            Self::Unproved => None,
        }
    }
}

pub struct Solver<'a> {
    position: &'a Position,
    search: Search<'a>,
    /// The nodes that [`EFFORT`] buys on this board.
    budget: u64,
}

impl<'a> Solver<'a> {
    pub fn new(position: &'a Position, table: &'a mut Transpositions, stop: &'a Stop<'a>) -> Self {
        let grid = &position.grid;
        // In misere nearly every line stays open, and each open one is weighed.
        let node_cost = (grid.lines.len() + grid.size()) * if grid.shape.misere { 4 } else { 1 };
        let budget = EFFORT / node_cost as u64;
        Self { position, search: Search::new(grid, table, stop), budget }
    }

    fn completes_line(&self, cell: Cell) -> bool {
        self.position.grid.has_line(self.position.mine | cell.bit())
    }

    /// Whether playing `cell` forces a win within `depth` moves, counting this one.
    fn wins_by(&mut self, cell: Cell, depth: u32) -> Result<bool, Exhausted> {
        let Position { mine, theirs, ref grid, .. } = *self.position;
        if self.completes_line(cell) {
            return Ok(!grid.shape.misere);
        }
        let node = Node { attacker: mine | cell.bit(), defender: theirs, attacker_moves: false };
        self.search.wins(node, depth - 1)
    }

    /// Whether playing `cell` lets the opponent force a win within `depth` moves.
    fn loses_by(&mut self, cell: Cell, depth: u32) -> Result<bool, Exhausted> {
        let Position { mine, theirs, ref grid, .. } = *self.position;
        if self.completes_line(cell) {
            return Ok(grid.shape.misere);
        }
        let node = Node { attacker: theirs, defender: mine | cell.bit(), attacker_moves: true };
        self.search.wins(node, depth)
    }

    /// Allows `nodes` for what follows; on a solved board, as many as a proof takes.
    fn allow_proof(&mut self, nodes: u64) {
        self.search.nodes_left = if self.position.grid.is_solved() { u64::MAX } else { nodes };
    }

    /// The least depth found at which `attempt` succeeds, with what it found; `None` if it is
    /// proved to fail at every depth.
    fn least_depth<T>(
        &mut self,
        nodes: u64,
        attempt: impl Fn(&mut Self, u32) -> Result<Option<T>, Exhausted>,
    ) -> Result<Option<(u32, T)>, Exhausted> {
        self.allow_proof(nodes * 2);
        for depth in 1..=SHORT {
            if let Some(found) = attempt(self, depth)? {
                return Ok(Some((depth, found)));
            }
        }
        let longest = self.position.free().count_ones().div_ceil(2);
        self.allow_proof(nodes / 4);
        let at_the_end = attempt(self, TO_THE_END).map(|found| found.map(|found| (longest, found)));
        if !matches!(at_the_end, Ok(None)) {
            self.search.nodes_left = nodes;
            for depth in SHORT + 1..longest {
                match attempt(self, depth) {
                    Ok(Some(found)) => return Ok(Some((depth, found))),
                    Ok(None) => {}
                    Err(Exhausted) => break,
                }
            }
        }
        at_the_end
    }

    pub fn verdict(&mut self, cell: Cell) -> Verdict {
        let nodes = self.budget / 8;
        let loses = |solver: &mut Self, depth| Ok(solver.loses_by(cell, depth)?.then_some(()));
        let wins = |solver: &mut Self, depth| Ok(solver.wins_by(cell, depth)?.then_some(()));
        let loss = self.least_depth(nodes, loses);
        if let Ok(Some((depth, ()))) = loss {
            return Verdict::Loses(depth);
        }
        match self.least_depth(nodes, wins) {
            Ok(Some((depth, ()))) => Verdict::Wins(depth),
            Ok(None) if loss.is_ok() => Verdict::Draws,
            _ => Verdict::Unproved,
        }
    }

    /// 1 if `cell` is seen to force a win within `depth` moves, -1 a loss, and otherwise 0.
    pub fn foresee(&mut self, cell: Cell, depth: u32) -> i8 {
        self.allow_proof(self.budget / 8);
        let wins = self.wins_by(cell, depth).unwrap_or(false);
        if wins { 1 } else { -i8::from(self.loses_by(cell, depth).unwrap_or(false)) }
    }

    /// The quickest win found. Otherwise the safe move with the most traps, or the longest defence.
    pub fn best_move(&mut self, chance: &mut Chance) -> Option<Cell> {
        let mut moves: Vec<Cell> = self.position.moves().collect();
        chance.shuffle(&mut moves);
        moves.sort_by_cached_key(|&cell| Reverse(self.position.promise(cell)));

        if let Some((_, cell)) = self.quickest_win(&moves) {
            return Some(cell);
        }
        let candidates = moves.len().min(TRAP_CANDIDATES);
        moves[..candidates].sort_by_cached_key(|&cell| Reverse(self.traps(cell)));
        self.safest(&moves)
    }

    /// The length of the quickest win found, and the first of `moves` that begins one.
    pub fn quickest_win(&mut self, moves: &[Cell]) -> Option<(u32, Cell)> {
        let attempt =
            |solver: &mut Self, depth| solver.first(moves, |s, cell| s.wins_by(cell, depth));
        let (length, index) = self.least_depth(self.budget / 2, attempt).ok()??;
        Some((length, moves[index]))
    }

    /// The index of the first move that passes `test`.
    fn first(
        &mut self,
        moves: &[Cell],
        test: impl Fn(&mut Self, Cell) -> Result<bool, Exhausted>,
    ) -> Result<Option<usize>, Exhausted> {
        for (index, &cell) in moves.iter().enumerate() {
            if test(self, cell)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// How many replies to `cell` walk into a short loss. A bare threat is no trap: anyone sees it.
    fn traps(&mut self, cell: Cell) -> usize {
        let after = self.position.after(cell);
        let Position { mine: replier, theirs: setter, ref grid, .. } = after;
        if !grid.shape.misere && grid.threats(setter, replier) != 0 {
            return 0;
        }
        self.search.nodes_left = self.budget / 2 / TRAP_CANDIDATES as u64;
        let replies =
            after.moves().map(|reply| replier | reply.bit()).filter(|&marks| !grid.has_line(marks));
        let node = |defender: Cells| Node { attacker: setter, defender, attacker_moves: true };
        replies.filter(|&marks| self.search.wins(node(marks), SHORT).unwrap_or(false)).count()
    }

    /// The first move that is not proved to lose, or else the one that holds out longest.
    fn safest(&mut self, mut moves: &[Cell]) -> Option<Cell> {
        let deepest = self.position.free().count_ones() / 2;
        let holds =
            |depth| move |solver: &mut Self, cell| solver.loses_by(cell, depth).map(|loses| !loses);
        self.allow_proof(self.budget);
        // A move that loses at one depth loses at every greater one, so the list only shrinks.
        for depth in 1..=deepest.max(1) {
            if depth == SHORT + 1 && self.position.grid.is_solved() {
                if let Ok(Some(index)) = self.first(moves, holds(TO_THE_END)) {
                    return Some(moves[index]);
                }
                self.search.nodes_left = self.budget / 2;
            }
            match self.first(moves, holds(depth)) {
                Ok(Some(index)) => moves = &moves[index..],
                Ok(None) | Err(Exhausted) => break,
            }
        }
        moves.first().copied()
    }
}

impl Position {
    /// How good a cell looks without any search: the more open lines through it, and the fuller
    /// they are, the better. In misère it is the other way round.
    pub fn promise(&self, cell: Cell) -> i32 {
        let lines = self.grid.lines.iter().filter(|&line| line & cell.bit() != 0);
        let worth = |line: Cells, marks: Cells, others: Cells| {
            if line & others == 0 { 1 << (2 * (line & marks).count_ones()) } else { 0 }
        };
        let (mine, theirs) = (self.mine, self.theirs);
        let total: i32 =
            lines.map(|&line| 3 * worth(line, mine, theirs) + 2 * worth(line, theirs, mine)).sum();
        if !self.grid.shape.misere {
            total
        } else if self.grid.has_line(mine | cell.bit()) {
            i32::MIN
        } else {
            -total
        }
    }
}
