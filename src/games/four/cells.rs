//! Sets of cells as the bits of one number, so that one operation acts on the whole board.
//!
//! Each column is a byte, with its bottom cell lowest. The two spare bits above a column keep a
//! line from running on into the next.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor};

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;

const BITS_PER_COLUMN: usize = 8;
const LEFT_COLUMN: u64 = 0b11_1111;
const BOTTOM_ROW: u64 = 0x01_0101_0101_0101;

/// Where a cell is. Columns count from 0 at the left, and rows from 0 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

/// A way for a line to run. Its number is the shift from one cell of the line to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up = 1,
    Falling = 7,
    Across = 8,
    Rising = 9,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Falling, Self::Across, Self::Rising];
    pub const SIDEWAYS: [Self; 3] = [Self::Falling, Self::Across, Self::Rising];
}

/// A set of cells. A single cell, such as a move, is a set of one.
///
/// ```
/// use parlour::games::four::cells::{Cells, Place};
///
/// let corner = Cells::at(Place { column: 0, row: 0 });
/// assert_eq!(corner.above().place(), Place { column: 0, row: 1 });
/// assert_eq!(Cells::column(0).without(corner).count(), 5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(BOTTOM_ROW * LEFT_COLUMN);
    /// The first, third and fifth rows, as a player counts them from the bottom.
    pub const ODD_ROWS: Self = Self(BOTTOM_ROW * 0b01_0101);
    pub const EVEN_ROWS: Self = Self::ODD_ROWS.above();

    #[inline]
    pub const fn at(place: Place) -> Self {
        Self(1 << (BITS_PER_COLUMN * place.column + place.row))
    }

    #[inline]
    pub const fn column(column: usize) -> Self {
        Self(LEFT_COLUMN << (BITS_PER_COLUMN * column))
    }

    /// The cell that has this [`Cells::index`].
    pub const fn with_index(index: usize) -> Self {
        Self(1 << index)
    }

    /// The set as a number, whose top byte is free.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the two sets have a cell in common.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The same as `|`, which cannot be used in a `const fn`.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The same as `&`, which cannot be used in a `const fn`.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The number of the first cell's bit, for use as an index into a table.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The place of the first cell, which is the lowest in the leftmost column.
    #[inline]
    pub const fn place(self) -> Place {
        Place { column: self.index() / BITS_PER_COLUMN, row: self.index() % BITS_PER_COLUMN }
    }

    /// Moves every cell some steps in a direction. A cell may land on a spare bit.
    #[inline]
    pub const fn forward(self, direction: Direction, steps: u32) -> Self {
        Self(self.0 << (steps * direction as u32))
    }

    /// Moves every cell some steps against a direction. A cell may land on a spare bit.
    #[inline]
    pub const fn back(self, direction: Direction, steps: u32) -> Self {
        Self(self.0 >> (steps * direction as u32))
    }

    /// The cell right above each of these.
    #[inline]
    pub const fn above(self) -> Self {
        self.forward(Direction::Up, 1)
    }

    /// The cell right below each of these.
    #[inline]
    pub const fn below(self) -> Self {
        self.back(Direction::Up, 1)
    }

    /// In each column, the cells under the lowest of these, or all of them if it has none.
    #[inline]
    pub const fn all_underneath(self) -> Self {
        let capped = self.0 | (BOTTOM_ROW << ROWS);
        Self((capped - BOTTOM_ROW) & !capped)
    }

    /// For a set that fills each column from the bottom, the cell on top of each stack. Over a
    /// full column, that is a spare bit.
    #[inline]
    pub const fn on_top_of_stacks(self) -> Self {
        Self(self.0 + BOTTOM_ROW)
    }

    /// The set with left and right exchanged.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.0.swap_bytes() >> BITS_PER_COLUMN)
    }

    #[inline]
    pub const fn iter(self) -> Iter {
        Iter { remaining: self.0 }
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.intersection(other)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

impl BitXor for Cells {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl IntoIterator for Cells {
    type Item = Self;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

/// Yields each cell of a set as a set of one, column by column and from the bottom up.
pub struct Iter {
    remaining: u64,
}

impl Iterator for Iter {
    type Item = Cells;

    #[inline]
    fn next(&mut self) -> Option<Cells> {
        if self.remaining == 0 {
            return None;
        }
        let lowest_bit = self.remaining & self.remaining.wrapping_neg();
        self.remaining ^= lowest_bit;
        Some(Cells(lowest_bit))
    }
}
