//! A set of letters that is small and fast enough for the look-ahead.

/// Each letter is one bit, numbered by the letter's code: its index in the sheet's alphabet.
#[derive(Clone, Copy)]
pub struct LetterSet(u64);

impl LetterSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn contains(self, code: usize) -> bool {
        self.0 & (1 << code) != 0
    }

    pub fn insert(&mut self, code: usize) {
        self.0 |= 1 << code;
    }

    pub fn without(self, code: usize) -> Self {
        Self(self.0 & !(1 << code))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Removes the lowest code from the set, and returns it.
    pub fn pop(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let code = self.0.trailing_zeros() as usize;
        // Subtracting one flips the lowest set bit and the zeros below it.
        self.0 &= self.0 - 1;
        Some(code)
    }
}
