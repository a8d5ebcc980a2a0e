//! A set of places in a word, such as the places where one letter stands.

/// Each place is one bit. Its index counts from 0, and the number that a player sees counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places(u32);

impl Places {
    pub const NONE: Self = Self(0);

    const CAPACITY: usize = u32::BITS as usize;

    pub fn only(index: usize) -> Self {
        Self(1 << index)
    }

    /// The places where `letter` stands in `word`.
    pub fn of(letter: char, word: impl IntoIterator<Item = char>) -> Self {
        let mut places = Self::NONE;
        for (index, other) in word.into_iter().take(Self::CAPACITY).enumerate() {
            if other == letter {
                places.insert(index);
            }
        }
        places
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, index: usize) -> bool {
        self.0 & (1 << index) != 0
    }

    pub fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }

    pub fn toggle(&mut self, index: usize) {
        self.0 ^= 1 << index;
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The places as a player counts them, from 1.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        (1..=Self::CAPACITY).filter(move |number| self.contains(number - 1))
    }
}
