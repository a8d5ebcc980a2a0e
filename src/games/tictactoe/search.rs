//! Proves or refutes that one side can force a win within a number of its own moves.

use super::expand::{Expansion, Node, Room, Scratch, expand};
use super::grid::{Cell, Cells, Grid, Shape, each};
use crate::stop::Stop;

/// With more marks than this, mirror images seldom meet, and are not worth looking for.
const MOST_MARKS_FOR_SYMMETRY: u32 = 8;

/// How many nodes are searched between one look at the [`Stop`] and the next.
const NODES_PER_LOOK: u64 = 256;

/// What is known of positions already searched. It is allocated on first use, and never grows.
#[derive(Debug, Default)]
pub struct Transpositions {
    shape: Option<Shape>,
    /// The attacker's cells, the defender's, and [`Known`] packed under the stamp of the search that
    /// wrote it. Plain words, because zeroed memory costs nothing until it is touched.
    slots: Vec<[u64; 3]>,
    /// How many positions have been searched with it.
    pub nodes: u64,
}

#[derive(Clone, Copy)]
struct Known {
    attacker_moves: bool,
    /// The least depth at which the attacker is proved to win.
    wins_from: u8,
    /// The depths below this one are proved too few.
    fails_below: u8,
}

impl Known {
    /// How many it takes when packed.
    const BITS: u32 = 24;

    fn pack(self) -> u64 {
        let turn = 1 + u8::from(self.attacker_moves);
        u32::from_le_bytes([turn, self.wins_from, self.fails_below, 0]).into()
    }

    fn unpack(word: u64, attacker_moves: bool) -> Option<Self> {
        let [turn, wins_from, fails_below, ..] = word.to_le_bytes();
        let known = Self { attacker_moves, wins_from, fails_below };
        (turn == 1 + u8::from(attacker_moves)).then_some(known)
    }
}

/// The search ran out of nodes, or was told to stop.
#[derive(Debug)]
pub struct Exhausted;

pub struct Search<'a> {
    grid: &'a Grid,
    table: &'a mut Transpositions,
    scratch: Scratch,
    pub nodes_left: u64,
    stop: &'a Stop<'a>,
    nodes: u64,
    /// Each slot that was written, once, and what it held before.
    journal: Vec<(usize, [u64; 3])>,
}

/// What a budget proves depends on what the table holds. So a search that was stopped takes back
/// what it wrote, and the next finds the same answer however often keys came between.
impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.table.nodes += self.nodes;
        if self.stop.finished(()).is_err() {
            for &(slot, before) in &self.journal {
                self.table.slots[slot] = before;
            }
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Grid, table: &'a mut Transpositions, stop: &'a Stop<'a>) -> Self {
        if table.shape != Some(grid.shape) {
            let slots = vec![[0; 3]; 1 << (grid.size() + 2).min(19)];
            *table = Transpositions { shape: Some(grid.shape), slots, nodes: table.nodes };
        }
        Self { grid, table, scratch: [0; _], nodes_left: 0, stop, nodes: 0, journal: Vec::new() }
    }

    /// Whether the attacker can force a win with at most `depth` more moves. Nobody has a line yet.
    pub fn wins(&mut self, node: Node, depth: u32) -> Result<bool, Exhausted> {
        let taken = node.attacker | node.defender;
        let free = (self.grid.all & !taken).count_ones();
        let depth = depth.min((free + u32::from(node.attacker_moves)) / 2);
        if free == 0 || node.attacker_moves && depth == 0 {
            return Ok(false);
        }
        if self.nodes % NODES_PER_LOOK == NODES_PER_LOOK - 1 && self.stop.is_due() {
            return Err(Exhausted);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exhausted)?;
        self.nodes += 1;
        let mut weights = [0; 64];
        let room = Room { weights: &mut weights, scratch: &mut self.scratch };
        let mut moves = match expand(self.grid, node, depth, room) {
            Expansion::Settled(wins) => return Ok(wins),
            Expansion::Try(0) => return Ok(!node.attacker_moves),
            Expansion::Try(moves) => moves,
        };

        let key = match taken.count_ones() {
            ..=MOST_MARKS_FOR_SYMMETRY => self.grid.canonical(node.attacker, node.defender),
            _ => (node.attacker, node.defender),
        };
        let (slot, mut known) = self.look_up(key, node.attacker_moves);
        if depth >= known.wins_from.into() || depth < known.fails_below.into() {
            return Ok(depth >= known.wins_from.into());
        }

        // The side to move needs one move that succeeds.
        let mut wins = !node.attacker_moves;
        while let Some(cell) = each(moves).max_by_key(|cell: &Cell| weights[cell.index()]) {
            moves ^= cell.bit();
            let deeper = depth - u32::from(node.attacker_moves);
            if self.wins(node.after(cell), deeper)? == node.attacker_moves {
                wins = node.attacker_moves;
                break;
            }
        }
        if wins {
            known.wins_from = depth as u8;
        } else {
            known.fails_below = depth as u8 + 1;
        }
        self.store(slot, key, known);
        Ok(wins)
    }

    fn look_up(&self, key: (Cells, Cells), attacker_moves: bool) -> (usize, Known) {
        let mixed = key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key.1;
        let hash =
            mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - self.table.slots.len().ilog2());
        let slot = hash as usize ^ usize::from(attacker_moves);
        let [attacker, defender, word] = self.table.slots[slot];
        let known = Known::unpack(word, attacker_moves).filter(|_| (attacker, defender) == key);
        (slot, known.unwrap_or(Known { attacker_moves, wins_from: u8::MAX, fails_below: 0 }))
    }

    fn store(&mut self, slot: usize, key: (Cells, Cells), known: Known) {
        // The table's count only moves when a search ends, so no earlier one had this stamp.
        let stamp = self.table.nodes + 1;
        let entry = [key.0, key.1, stamp << Known::BITS | known.pack()];
        let before = std::mem::replace(&mut self.table.slots[slot], entry);
        if before[2] >> Known::BITS != stamp {
            self.journal.push((slot, before));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_journal_has_each_slot_once_and_a_stopped_search_leaves_the_table_as_it_was() {
        let grid = Grid::new(Shape { columns: 5, rows: 5, line: 4, misere: false });
        let opening = Node { attacker: 0, defender: 0, attacker_moves: true };
        let mut table = Transpositions::default();
        for (depths, is_stopped) in [(1..7, false), (7..9, true)] {
            let (before, is_due) = (table.slots.clone(), std::cell::Cell::new(false));
            let check = || is_due.get();
            let stop = Stop::when(&check);
            let mut search = Search::new(&grid, &mut table, &stop);
            search.nodes_left = u64::MAX;
            depths.for_each(|depth| _ = search.wins(opening, depth));
            let slots = std::collections::BTreeSet::from_iter(search.journal.iter().map(|j| j.0));
            assert!(slots.len() > 1 && slots.len() == search.journal.len());
            is_due.set(is_stopped);
            stop.is_due();
            drop(search);
            assert_eq!(table.slots == before, is_stopped);
        }
    }
}
