//! Finds and weighs the lines that one side can still complete.
//!
//! A line's *gaps* are its free cells. This is the innermost work of the search, so the lists of
//! gaps live in a buffer that the caller lends, and nothing is allocated.

use std::ops::{Index, IndexMut};

use super::cells::{Cell, Cells, MOST_CELLS};
use super::grid::Grid;

/// A summary of the lines that one side can still complete.
#[derive(Default)]
pub struct OpenLines {
    pub count: usize,
    /// The gaps of all the lines together.
    pub gaps: Cells,
    /// The cells that complete a line.
    pub threats: Cells,
    /// The cells that make a threat, because they are on a line with two gaps.
    pub threat_makers: Cells,
    /// The cells that are on two such lines, and so may make a fork.
    pub fork_candidates: Cells,
}

impl OpenLines {
    /// Finds the lines that `marks` can complete in `moves_left` moves, and leaves the gaps of each
    /// at the start of `buffer`.
    pub fn find(
        grid: &Grid,
        marks: Cells,
        others: Cells,
        moves_left: u32,
        buffer: &mut [Cells],
    ) -> Self {
        let mut unblocked = 0;
        for &line in &grid.lines {
            push_if(!line.overlaps(others), line.without(marks), buffer, &mut unblocked);
        }

        // These two tests are the same for every line, so the compiler takes them out of the loop.
        let can_complete = moves_left >= 1;
        let can_threaten = moves_left >= 2;

        let mut lines = Self::default();
        for index in 0..unblocked {
            let gaps = buffer[index];
            let missing = gaps.count();
            let is_in_reach = missing <= moves_left;
            let pair = gaps.only_if(missing == 2 && can_threaten);

            lines.gaps |= gaps.only_if(is_in_reach);
            lines.threats |= gaps.only_if(missing == 1 && can_complete);
            lines.fork_candidates |= lines.threat_makers & pair;
            lines.threat_makers |= pair;
            push_if(is_in_reach, gaps, buffer, &mut lines.count);
        }
        lines
    }
}

/// Adds `gaps` to the list that fills the first `length` places of `buffer`, if `condition` holds.
///
/// It always writes, and only the length depends on the condition. An `if` would be slower, since
/// which lines are open is too random for the processor to predict.
#[inline(always)]
fn push_if(condition: bool, gaps: Cells, buffer: &mut [Cells], length: &mut usize) {
    buffer[*length] = gaps;
    *length += usize::from(condition);
}

/// Drops each line with two gaps that no other line has: the defender answers one with the other.
/// Dropping a line can free the gaps of another, so this repeats until nothing changes.
pub fn without_paired_lines(mut lines: &mut [Cells]) -> &[Cells] {
    loop {
        let shared = shared_gaps(lines);
        let mut kept = 0;
        for index in 0..lines.len() {
            let gaps = lines[index];
            let is_paired = gaps.without(shared).has_several();
            push_if(!is_paired, gaps, lines, &mut kept);
        }

        if kept == lines.len() {
            return lines;
        }
        lines = &mut lines[..kept];
    }
}

/// The gaps that are on more than one of the lines.
fn shared_gaps(lines: &[Cells]) -> Cells {
    let mut seen = Cells::EMPTY;
    let mut shared = Cells::EMPTY;
    for &gaps in lines {
        shared |= seen & gaps;
        seen |= gaps;
    }
    shared
}

/// How promising each cell is, for putting moves in order.
pub struct Weights([i32; MOST_CELLS]);

impl Weights {
    pub fn zero() -> Self {
        Self([0; MOST_CELLS])
    }

    /// Adds each line's weight to its gaps, and returns the total weight of the lines. A line
    /// weighs `complete_weight`, halved once for each gap.
    pub fn add_lines(&mut self, lines: &[Cells], complete_weight: i32) -> i32 {
        let mut total = 0;
        for &gaps in lines {
            let weight = complete_weight >> gaps.count();
            for cell in gaps {
                self[cell] += weight;
            }
            total += weight;
        }
        total
    }
}

// The `%` changes no index, but it lets the compiler leave out the bounds check.
impl Index<Cell> for Weights {
    type Output = i32;

    fn index(&self, cell: Cell) -> &i32 {
        &self.0[cell.index() % MOST_CELLS]
    }
}

impl IndexMut<Cell> for Weights {
    fn index_mut(&mut self, cell: Cell) -> &mut i32 {
        &mut self.0[cell.index() % MOST_CELLS]
    }
}
