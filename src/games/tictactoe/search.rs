//! Proves or refutes that one side can force a win within a number of its own moves.

use super::cells::Cells;
use super::expand::{Expansion, LineBuffer, Node, expand};
use super::grid::Grid;
use super::open_lines::Weights;
use super::table::{Overwritten, Transpositions};
use crate::stop::Stop;

/// With more marks than this, mirror images seldom meet, and are not worth looking for.
const MOST_MARKS_FOR_SYMMETRY: u32 = 8;

const NODES_BETWEEN_STOP_CHECKS: u64 = 256;

/// The search ran out of nodes, or was told to stop.
#[derive(Debug)]
pub struct Exhausted;

pub struct Search<'a> {
    grid: &'a Grid,
    table: &'a mut Transpositions,
    buffer: LineBuffer,
    pub nodes_left: u64,
    stop: &'a Stop<'a>,
    nodes: u64,
    /// One record for each slot of the table that this search has written to.
    undo_log: Vec<Overwritten>,
}

/// What a budget proves depends on what the table holds. So a search that was stopped takes back
/// what it wrote, and the next finds the same answer however often it was interrupted.
impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.table.nodes += self.nodes;

        let was_stopped = self.stop.has_stopped();
        if was_stopped {
            for overwritten in &self.undo_log {
                self.table.restore(overwritten);
            }
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Grid, table: &'a mut Transpositions, stop: &'a Stop<'a>) -> Self {
        table.prepare_for(grid);
        Self {
            grid,
            table,
            buffer: [Cells::EMPTY; _],
            nodes_left: 0,
            stop,
            nodes: 0,
            undo_log: Vec::new(),
        }
    }

    /// Whether the attacker can force a win with at most `depth` more moves. Nobody has a line yet.
    pub fn wins(&mut self, node: Node, depth: u32) -> Result<bool, Exhausted> {
        let free = self.grid.all.without(node.taken()).count();
        let attacker_turns_left = if node.attacker_moves { free.div_ceil(2) } else { free / 2 };
        let depth = depth.min(attacker_turns_left);
        if free == 0 || (node.attacker_moves && depth == 0) {
            return Ok(false);
        }
        self.spend_node()?;

        let mut weights = Weights::zero();
        let moves = match expand(self.grid, node, depth, &mut weights, &mut self.buffer) {
            Expansion::AttackerWins => return Ok(true),
            Expansion::AttackerFails => return Ok(false),
            Expansion::Try(Cells::EMPTY) => return Ok(!node.attacker_moves),
            Expansion::Try(moves) => moves,
        };

        let key = self.table_key(node);
        let mut known = self.table.get(key);
        if depth >= u32::from(known.wins_from) {
            return Ok(true);
        }
        if depth < u32::from(known.fails_below) {
            return Ok(false);
        }

        let wins = self.try_moves(node, depth, moves, &weights)?;
        if wins {
            known.wins_from = depth as u8;
        } else {
            known.fails_below = depth as u8 + 1;
        }
        if let Some(overwritten) = self.table.put(key, known) {
            self.undo_log.push(overwritten);
        }
        Ok(wins)
    }

    /// Whether the attacker wins when the side to move chooses among `moves`, heaviest first. The
    /// attacker needs one move that wins, and the defender one that does not lose.
    fn try_moves(
        &mut self,
        node: Node,
        depth: u32,
        mut moves: Cells,
        weights: &Weights,
    ) -> Result<bool, Exhausted> {
        let next_depth = if node.attacker_moves { depth - 1 } else { depth };
        while let Some(cell) = moves.iter().max_by_key(|&cell| weights[cell]) {
            moves.remove(cell);

            let attacker_wins = self.wins(node.after(cell), next_depth)?;
            let suits_the_mover = if node.attacker_moves { attacker_wins } else { !attacker_wins };
            if suits_the_mover {
                return Ok(attacker_wins);
            }
        }
        Ok(!node.attacker_moves)
    }

    /// Counts one node against the budget, and now and then asks whether to stop.
    fn spend_node(&mut self) -> Result<(), Exhausted> {
        let is_time_to_check = (self.nodes + 1).is_multiple_of(NODES_BETWEEN_STOP_CHECKS);
        if is_time_to_check && self.stop.is_due() {
            return Err(Exhausted);
        }
        if self.nodes_left == 0 {
            return Err(Exhausted);
        }

        self.nodes_left -= 1;
        self.nodes += 1;
        Ok(())
    }

    /// The form in which the table holds `node`. Early in a game, mirror images share one form.
    fn table_key(&self, node: Node) -> Node {
        if node.taken().count() > MOST_MARKS_FOR_SYMMETRY {
            return node;
        }
        let (attacker, defender) = self.grid.canonical(node.attacker, node.defender);
        Node { attacker, defender, ..node }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::collections::BTreeSet;
    use std::ops::Range;

    use super::super::grid::Shape;
    use super::*;

    fn five_by_five() -> Grid {
        Grid::new(Shape { columns: 5, rows: 5, line: 4, misere: false })
    }

    fn search_the_opening(search: &mut Search, depths: Range<u32>) {
        let opening = Node { attacker: Cells::EMPTY, defender: Cells::EMPTY, attacker_moves: true };
        search.nodes_left = u64::MAX;
        for depth in depths {
            search.wins(opening, depth).unwrap();
        }
    }

    fn assert_each_slot_is_logged_once(search: &Search) {
        let slots: BTreeSet<usize> = search.undo_log.iter().map(|record| record.index).collect();
        assert!(slots.len() > 1);
        assert_eq!(slots.len(), search.undo_log.len());
    }

    #[test]
    fn the_undo_log_has_each_slot_once_and_a_stopped_search_leaves_the_table_as_it_was() {
        let grid = five_by_five();
        let mut table = Transpositions::default();
        let should_stop = Cell::new(false);
        let check = || should_stop.get();
        let stop = Stop::when(&check);

        let mut finished = Search::new(&grid, &mut table, &stop);
        search_the_opening(&mut finished, 1..7);
        assert_each_slot_is_logged_once(&finished);
        drop(finished);
        let before = table.slots().to_vec();
        assert!(before.iter().flatten().any(|&word| word != 0));

        let mut stopped = Search::new(&grid, &mut table, &stop);
        search_the_opening(&mut stopped, 7..9);
        assert_each_slot_is_logged_once(&stopped);
        should_stop.set(true);
        assert!(stop.is_due());
        drop(stopped);
        assert!(table.slots() == before);
    }
}
