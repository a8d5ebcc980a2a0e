//! Turns searches into verdicts and moves.
//!
//! Budgets are in nodes, never in time, so a seed gives the same game on any machine. On a solved
//! board, a proof of the value has no budget.

use std::cmp::Reverse;

use super::cells::Cell;
use super::expand::Node;
use super::position::Position;
use super::search::{Exhausted, Search};
use super::table::Transpositions;
use crate::game::{Chance, Value};
use crate::stop::Stop;

/// A depth that is enough for any game.
const TO_THE_END: u32 = 64;
/// Wins of up to this many moves are looked for first, and are what a trap is made of.
const SHORT_WIN: u32 = 3;
/// The budget of one stage of choosing a move, in lines looked at.
const EFFORT: u64 = 4_000_000;
/// A node costs this many times more in misère, where nearly every line stays open and is weighed.
const MISERE_COST_FACTOR: usize = 4;
/// How many of the most promising moves are examined for traps.
const TRAP_CANDIDATES: usize = 8;

/// What a move leads to with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover wins within this many of their own moves, counting this one.
    Wins(u32),
    /// The mover loses within this many of the opponent's moves.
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

    /// Whether one side is proved to win.
    pub fn is_decisive(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Loses(_))
    }
}

/// What a limited look ahead sees of a move, from the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Forecast {
    Loss,
    #[default]
    Undecided,
    Win,
}

/// A move that passed a test, and the depth at which it did.
pub struct Proof {
    pub cell: Cell,
    pub depth: u32,
}

/// A question about a move at a depth, such as [`Solver::wins_within`].
type MoveTest<'a> = fn(&mut Solver<'a>, Cell, u32) -> Result<bool, Exhausted>;

pub struct Solver<'a> {
    position: &'a Position,
    search: Search<'a>,
    /// The nodes that [`EFFORT`] buys on this board.
    budget: u64,
}

impl<'a> Solver<'a> {
    pub fn new(position: &'a Position, table: &'a mut Transpositions, stop: &'a Stop<'a>) -> Self {
        let grid = &position.grid;
        let mut node_cost = grid.lines.len() + grid.size();
        if position.is_misere() {
            node_cost *= MISERE_COST_FACTOR;
        }
        Self { position, search: Search::new(grid, table, stop), budget: EFFORT / node_cost as u64 }
    }

    pub fn verdict(&mut self, cell: Cell) -> Verdict {
        let nodes = self.budget / 8;

        let is_proved_safe = match self.shortest_proof(&[cell], Self::loses_within, nodes) {
            Ok(Some(loss)) => return Verdict::Loses(loss.depth),
            Ok(None) => true,
            Err(Exhausted) => false,
        };

        match self.shortest_proof(&[cell], Self::wins_within, nodes) {
            Ok(Some(win)) => Verdict::Wins(win.depth),
            Ok(None) if is_proved_safe => Verdict::Draws,
            Ok(None) | Err(Exhausted) => Verdict::Unproved,
        }
    }

    /// Whether `cell` is seen to force a win, or to allow one, within `depth` moves.
    pub fn forecast(&mut self, cell: Cell, depth: u32) -> Forecast {
        self.allow_proof(self.budget / 8);
        if self.wins_within(cell, depth).unwrap_or(false) {
            Forecast::Win
        } else if self.loses_within(cell, depth).unwrap_or(false) {
            Forecast::Loss
        } else {
            Forecast::Undecided
        }
    }

    /// The quickest win found. Otherwise the safe move with the most traps, or the longest defence.
    pub fn best_move(&mut self, chance: &mut Chance) -> Option<Cell> {
        let mut moves: Vec<Cell> = self.position.moves().iter().collect();
        chance.shuffle(&mut moves);
        moves.sort_by_cached_key(|&cell| Reverse(self.position.promise(cell)));

        if let Some(win) = self.quickest_win(&moves) {
            return Some(win.cell);
        }

        let candidates = moves.len().min(TRAP_CANDIDATES);
        moves[..candidates].sort_by_cached_key(|&cell| Reverse(self.count_traps(cell)));
        self.safest(&moves)
    }

    /// The quickest win found, by the first of `moves` that begins one.
    pub fn quickest_win(&mut self, moves: &[Cell]) -> Option<Proof> {
        self.shortest_proof(moves, Self::wins_within, self.budget / 2).unwrap_or(None)
    }

    /// Whether playing `cell` forces a win within `depth` moves, counting this one.
    fn wins_within(&mut self, cell: Cell, depth: u32) -> Result<bool, Exhausted> {
        if self.position.completes_line(cell) {
            return Ok(!self.position.is_misere());
        }
        let Position { mine, theirs, .. } = *self.position;
        let node = Node { attacker: mine.with(cell), defender: theirs, attacker_moves: false };
        self.search.wins(node, depth - 1)
    }

    /// Whether playing `cell` lets the opponent force a win within `depth` moves.
    fn loses_within(&mut self, cell: Cell, depth: u32) -> Result<bool, Exhausted> {
        if self.position.completes_line(cell) {
            return Ok(self.position.is_misere());
        }
        let Position { mine, theirs, .. } = *self.position;
        let node = Node { attacker: theirs, defender: mine.with(cell), attacker_moves: true };
        self.search.wins(node, depth)
    }

    fn survives(&mut self, cell: Cell, depth: u32) -> Result<bool, Exhausted> {
        Ok(!self.loses_within(cell, depth)?)
    }

    /// Allows `nodes` for what follows, or on a solved board as many as a proof takes.
    fn allow_proof(&mut self, nodes: u64) {
        self.search.nodes_left = if self.position.grid.is_solved() { u64::MAX } else { nodes };
    }

    /// The index of the first of `moves` that passes `test` at `depth`.
    fn first_passing(
        &mut self,
        moves: &[Cell],
        test: MoveTest<'a>,
        depth: u32,
    ) -> Result<Option<usize>, Exhausted> {
        for (index, &cell) in moves.iter().enumerate() {
            if test(self, cell, depth)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The least depth found at which one of `moves` passes `test`, and that move. It is `None` if
    /// every move is proved to fail at every depth.
    fn shortest_proof(
        &mut self,
        moves: &[Cell],
        test: MoveTest<'a>,
        nodes: u64,
    ) -> Result<Option<Proof>, Exhausted> {
        self.allow_proof(nodes * 2);
        for depth in 1..=SHORT_WIN {
            if let Some(index) = self.first_passing(moves, test, depth)? {
                return Ok(Some(Proof { cell: moves[index], depth }));
            }
        }

        // One search to the end can rule out all the remaining depths at once.
        let longest = self.position.free().count().div_ceil(2);
        self.allow_proof(nodes / 4);
        let at_the_end = match self.first_passing(moves, test, TO_THE_END) {
            Ok(None) => return Ok(None),
            Ok(Some(index)) => Ok(Some(Proof { cell: moves[index], depth: longest })),
            Err(Exhausted) => Err(Exhausted),
        };

        self.search.nodes_left = nodes;
        for depth in SHORT_WIN + 1..longest {
            match self.first_passing(moves, test, depth) {
                Ok(Some(index)) => return Ok(Some(Proof { cell: moves[index], depth })),
                Ok(None) => {}
                Err(Exhausted) => break,
            }
        }
        at_the_end
    }

    /// How many replies to `cell` walk into a short loss. A bare threat is no trap: anyone sees it.
    fn count_traps(&mut self, cell: Cell) -> usize {
        let after = self.position.after(cell);
        if !after.cells_to_block().is_empty() {
            return 0;
        }

        self.search.nodes_left = self.budget / 2 / TRAP_CANDIDATES as u64;
        let mut traps = 0;
        for reply in after.moves() {
            if after.completes_line(reply) {
                continue;
            }
            let defender = after.mine.with(reply);
            let node = Node { attacker: after.theirs, defender, attacker_moves: true };
            if self.search.wins(node, SHORT_WIN).unwrap_or(false) {
                traps += 1;
            }
        }
        traps
    }

    /// The first move that is not proved to lose, or else the one that holds out longest.
    fn safest(&mut self, mut moves: &[Cell]) -> Option<Cell> {
        let deepest = (self.position.free().count() / 2).max(1);
        self.allow_proof(self.budget);

        for depth in 1..=deepest {
            // Past the short wins, a solved board can say at once whether any move is safe.
            if depth == SHORT_WIN + 1 && self.position.grid.is_solved() {
                if let Ok(Some(index)) = self.first_passing(moves, Self::survives, TO_THE_END) {
                    return Some(moves[index]);
                }
                self.search.nodes_left = self.budget / 2;
            }

            // A move that loses at one depth loses at every greater one, so the list only shrinks.
            match self.first_passing(moves, Self::survives, depth) {
                Ok(Some(index)) => moves = &moves[index..],
                Ok(None) | Err(Exhausted) => break,
            }
        }
        moves.first().copied()
    }
}

/// How much a line that the mover can still complete counts, against one that the move blocks.
const BUILDING_WORTH: i32 = 3;
const BLOCKING_WORTH: i32 = 2;
/// Each mark in an open line makes it count this many times more.
const WORTH_PER_MARK: i32 = 4;

impl Position {
    /// How good a cell looks without any search: the more open lines through it, and the fuller
    /// they are, the better. In misère it is the other way round.
    pub fn promise(&self, cell: Cell) -> i32 {
        if self.is_misere() && self.completes_line(cell) {
            return i32::MIN;
        }

        let mut total = 0;
        for &line in self.grid.lines.iter().filter(|line| line.contains(cell)) {
            let my_marks = (line & self.mine).count();
            let their_marks = (line & self.theirs).count();
            if their_marks == 0 {
                total += BUILDING_WORTH * WORTH_PER_MARK.pow(my_marks);
            }
            if my_marks == 0 {
                total += BLOCKING_WORTH * WORTH_PER_MARK.pow(their_marks);
            }
        }
        if self.is_misere() { -total } else { total }
    }
}
