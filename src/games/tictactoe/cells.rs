//! A cell of the board, and a set of cells that fits in one machine word.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

/// How many cells the largest board has.
pub const MOST_CELLS: usize = 64;

/// A cell's number, counted from 0, row by row. It is shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// A set of cells, with one bit for each. `|` is the union, and `&` the intersection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(u64);

impl Cells {
    pub const EMPTY: Self = Self(0);

    /// Every cell of a board that has `size` cells.
    pub fn whole_board(size: usize) -> Self {
        Self(u64::MAX >> (MOST_CELLS - size))
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_exactly_one(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    pub fn contains_all(self, other: Self) -> bool {
        self & other == other
    }

    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | cell.bit())
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Subtracting 1 clears the lowest bit that is set, and leaves the higher ones alone.
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// This set if `condition` holds, and otherwise the empty set. It multiplies rather than
    /// branches, for the search's conditions that the processor cannot predict.
    pub fn only_if(self, condition: bool) -> Self {
        Self(self.0 * u64::from(condition))
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0 |= cell.bit();
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0 &= !cell.bit();
    }

    pub fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    pub fn last(self) -> Option<Cell> {
        self.iter().last()
    }

    /// The cells in the order of their numbers.
    pub fn iter(self) -> Iter {
        Iter { remaining: self }
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

/// An iterator over the cells of a set.
pub struct Iter {
    remaining: Cells,
}

impl Iterator for Iter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.remaining.first()?;
        self.remaining = self.remaining.without_first();
        Some(cell)
    }
}
