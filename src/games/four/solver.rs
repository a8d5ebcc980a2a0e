//! The search. It answers one question: does the side to move get at least this score?
//!
//! Every answer is exact, so none depends on what was asked before, or on an interruption.

use super::book::Book;
use super::cells::{COLUMNS, Cells};
use super::discs::{Discs, Key};
use super::order::{History, promise};
use super::pairing::ceiling;
use super::score::{Bounds, DRAW, Score, WIN, win_with};
use super::table::Table;
use crate::game::Value;
use crate::stop::{Stop, Stoppable};

const NODES_BETWEEN_STOP_CHECKS: u64 = 256;

pub struct Solver<'a> {
    book: Book<'a>,
    table: Table,
    history: History,
    /// How many positions have had their moves looked at.
    pub nodes: u64,
}

/// A position in the search, and the move that led to it.
#[derive(Clone, Copy, Default)]
struct Node {
    discs: Discs,
    key: Key,
    bounds: Bounds,
    cell: Cells,
    promise: i32,
}

impl<'a> Solver<'a> {
    pub fn new(book: Book<'a>) -> Self {
        Self { book, table: Table::default(), history: History::default(), nodes: 0 }
    }

    pub fn value(&mut self, discs: &Discs, stop: &Stop) -> Stoppable<Value> {
        if self.reaches(discs, WIN, stop)? {
            Ok(Value::Win)
        } else if self.reaches(discs, DRAW, stop)? {
            Ok(Value::Draw)
        } else {
            Ok(Value::Loss)
        }
    }

    pub fn reaches(&mut self, discs: &Discs, goal: Score, stop: &Stop) -> Stoppable<bool> {
        if discs.is_lost() {
            return Ok(-win_with(discs.count) >= goal);
        } else if !discs.winning_moves().is_empty() {
            return Ok(win_with(discs.count + 1) >= goal);
        }

        let discs = *discs;
        let key = discs.key();
        let bounds = self.at_a_glance(&discs).and(self.table.get(key));
        match bounds.reach(goal) {
            Some(answer) => Ok(answer),
            None => self.settle(&Node { discs, key, bounds, ..Node::default() }, goal, stop),
        }
    }

    /// Whether the side to move gets at least `goal` by playing in `cell`.
    pub fn reaches_by(
        &mut self,
        discs: &Discs,
        cell: Cells,
        goal: Score,
        stop: &Stop,
    ) -> Stoppable<bool> {
        Ok(!self.reaches(&discs.after(cell), 1 - goal, stop)?)
    }

    /// What is known without a search. From here down, the side to move never has a winning move,
    /// since only safe moves are tried.
    #[inline(always)]
    fn at_a_glance(&self, discs: &Discs) -> Bounds {
        if discs.safe_moves().is_empty() {
            return Bounds::exactly(-win_with(discs.count + 2));
        }
        let most = win_with(discs.count + 3).min(ceiling(discs));
        let bounds = Bounds { least: -win_with(discs.count + 4), most };
        match self.book.bounds(discs) {
            Some(known) => bounds.and(known),
            None => bounds,
        }
    }

    /// Searches, and remembers the answer.
    fn settle(&mut self, node: &Node, goal: Score, stop: &Stop) -> Stoppable<bool> {
        let is_reached = self.search(&node.discs, goal, stop)?;
        let bounds = if is_reached {
            Bounds { least: goal, ..node.bounds }
        } else {
            Bounds { most: goal - 1, ..node.bounds }
        };
        self.table.put(node.key, bounds);
        Ok(is_reached)
    }

    /// A move reaches the goal if the opponent then falls short of `1 - goal`. Every move gets the
    /// cheap tests before any gets a dearer one.
    fn search(&mut self, discs: &Discs, goal: Score, stop: &Stop) -> Stoppable<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_STOP_CHECKS) {
            stop.check()?;
        }

        let their_goal = 1 - goal;
        let mut nodes = [Node::default(); COLUMNS];
        let mut count = 0;
        for cell in discs.safe_moves() {
            let next = discs.after(cell);
            let later = next.past_forced_moves();
            let bounds = self.at_a_glance(&later);
            match bounds.reach(their_goal) {
                Some(false) => return Ok(true),
                Some(true) => continue,
                None => {}
            }
            let promise = promise(discs, cell, &next) + self.history.bonus(discs, cell);
            nodes[count] = Node { discs: later, key: Key::default(), bounds, cell, promise };
            count += 1;
        }

        // The table is read in a loop of its own, so that the waits for memory overlap.
        let nodes = &mut nodes[..count];
        for node in nodes.iter_mut() {
            node.key = node.discs.key();
        }
        for node in nodes.iter_mut() {
            node.bounds = node.bounds.and(self.table.get(node.key));
        }
        if nodes.iter().any(|node| node.bounds.most < their_goal) {
            return Ok(true);
        }

        let mut failed = Cells::NONE;
        while let Some(node) = nodes
            .iter()
            .filter(|node| node.bounds.least < their_goal && !failed.intersects(node.cell))
            .max_by_key(|node| node.promise)
        {
            if !self.settle(node, their_goal, stop)? {
                self.history.learn(discs, node.cell, failed);
                return Ok(true);
            }
            failed |= node.cell;
        }
        Ok(false)
    }
}
