//! The transposition table, which remembers what is proved about positions already searched.

use super::expand::Node;
use super::grid::{Grid, Shape};

/// The largest table has 2 to the power of this many slots.
const MOST_INDEX_BITS: usize = 19;

/// Odd numbers with well-mixed bits, which spread positions evenly over the slots.
const FIRST_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const SECOND_MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;

/// The bits of a slot's last word that lie below the stamp: a byte for the turn, and a byte for
/// each field of [`Known`].
const BITS_BELOW_STAMP: u32 = 24;

/// The attacker's cells, the defender's cells, and a word of packed details. It is an array and
/// not a struct because a vector of zeroed words costs nothing until it is touched.
type Slot = [u64; 3];

const EMPTY_SLOT: Slot = [0; 3];

/// What is proved about a position.
#[derive(Clone, Copy)]
pub struct Known {
    /// The least depth at which the attacker is proved to win.
    pub wins_from: u8,
    /// The attacker is proved to fail at every depth below this one.
    pub fails_below: u8,
}

impl Known {
    const NOTHING: Self = Self { wins_from: u8::MAX, fails_below: 0 };
}

/// What a slot held before a search first wrote to it.
pub struct Overwritten {
    pub index: usize,
    before: Slot,
}

/// The table is allocated on first use, and never grows.
#[derive(Debug, Default)]
pub struct Transpositions {
    shape: Option<Shape>,
    slots: Vec<Slot>,
    /// How many positions the searches that have ended looked at.
    pub nodes: u64,
}

impl Transpositions {
    /// Empties the table, unless it was last used for the same shape of board.
    pub fn prepare_for(&mut self, grid: &Grid) {
        if self.shape != Some(grid.shape) {
            let index_bits = (grid.size() + 2).min(MOST_INDEX_BITS);
            self.slots = vec![EMPTY_SLOT; 1 << index_bits];
            self.shape = Some(grid.shape);
        }
    }

    pub fn get(&self, node: Node) -> Known {
        let [attacker, defender, details] = self.slots[self.index_of(node)];
        let [turn, wins_from, fails_below, ..] = details.to_le_bytes();

        let is_same_position = turn == turn_byte(node)
            && attacker == node.attacker.bits()
            && defender == node.defender.bits();
        if is_same_position { Known { wins_from, fails_below } } else { Known::NOTHING }
    }

    /// Stores `known`. If this is the current search's first write to the slot, it returns what
    /// [`Transpositions::restore`] needs to undo it.
    pub fn put(&mut self, node: Node, known: Known) -> Option<Overwritten> {
        // The count of nodes only moves when a search ends, so no earlier search had this stamp.
        let stamp = self.nodes + 1;
        let bytes = [turn_byte(node), known.wins_from, known.fails_below, 0];
        let details = (stamp << BITS_BELOW_STAMP) | u64::from(u32::from_le_bytes(bytes));

        let index = self.index_of(node);
        let before = self.slots[index];
        self.slots[index] = [node.attacker.bits(), node.defender.bits(), details];

        let [_, _, old_details] = before;
        let old_stamp = old_details >> BITS_BELOW_STAMP;
        if old_stamp == stamp { None } else { Some(Overwritten { index, before }) }
    }

    pub fn restore(&mut self, overwritten: &Overwritten) {
        self.slots[overwritten.index] = overwritten.before;
    }

    fn index_of(&self, node: Node) -> usize {
        let mixed = node.attacker.bits().wrapping_mul(FIRST_MULTIPLIER) ^ node.defender.bits();
        let hash = mixed.wrapping_mul(SECOND_MULTIPLIER);
        let index_bits = self.slots.len().ilog2();
        let index = (hash >> (u64::BITS - index_bits)) as usize;

        // The same marks with the other side to move go in the neighbouring slot.
        if node.attacker_moves { index ^ 1 } else { index }
    }
}

/// Whose turn it is, as a slot stores it. It is never 0, so no position matches an empty slot.
fn turn_byte(node: Node) -> u8 {
    if node.attacker_moves { 2 } else { 1 }
}

#[cfg(test)]
impl Transpositions {
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }
}
