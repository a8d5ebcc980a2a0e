//! The sticks on the table, and the takes that can be made from them.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// The most sticks that one heap may have.
pub const MOST_STICKS: u32 = 999;
pub const MOST_HEAPS: usize = 8;

/// The size of each heap. It reads as a slice, but holds an array so that it is cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heaps {
    sizes: [u32; MOST_HEAPS],
    count: usize,
}

impl Heaps {
    /// # Panics
    ///
    /// It panics if there are more than [`MOST_HEAPS`] sizes.
    pub fn new(sizes: &[u32]) -> Self {
        let mut heaps = Self { sizes: [0; MOST_HEAPS], count: sizes.len() };
        heaps.sizes[..sizes.len()].copy_from_slice(sizes);
        heaps
    }

    /// Reads `21` or `1,3,5,7`. A heap may be empty.
    pub fn parse(text: &str) -> Option<Self> {
        let mut sizes = Vec::new();
        for part in text.split(',') {
            let size: u32 = part.trim().parse().ok()?;
            if size > MOST_STICKS || sizes.len() == MOST_HEAPS {
                return None;
            }
            sizes.push(size);
        }
        Some(Self::new(&sizes))
    }

    pub fn total(&self) -> u32 {
        self.iter().sum()
    }

    /// The sizes of the heaps that still have sticks.
    pub fn non_empty(&self) -> impl Iterator<Item = u32> {
        self.iter().copied().filter(|&size| size > 0)
    }
}

impl Deref for Heaps {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.sizes[..self.count]
    }
}

/// How many sticks one move may take from its heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MaxTake {
    Any,
    #[serde(untagged)]
    UpTo(u32),
}

impl fmt::Display for MaxTake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::UpTo(limit) => limit.fmt(f),
        }
    }
}

/// What becomes of whoever takes the last stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LastStick {
    Loses,
    Wins,
}

impl fmt::Display for LastStick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Loses => f.write_str("loses"),
            Self::Wins => f.write_str("wins"),
        }
    }
}

/// The sticks on the table and the rule for taking them. Nothing is hidden, so it is also the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub heaps: Heaps,
    pub max_take: MaxTake,
    pub last_stick: LastStick,
}

impl Pile {
    /// Whether the game is played with more than one heap, counting those that are now empty.
    pub fn has_several_heaps(&self) -> bool {
        self.heaps.len() > 1
    }

    /// The most sticks that can be taken from a heap now.
    pub fn largest_take(&self, heap: usize) -> u32 {
        let size = self.heaps[heap];
        match self.max_take {
            MaxTake::Any => size,
            MaxTake::UpTo(limit) => size.min(limit),
        }
    }

    /// The move that takes `count` sticks from `heap`, whether or not it is legal.
    pub fn take(&self, heap: usize, count: u32) -> Take {
        let is_the_only_heap = heap == 0 && !self.has_several_heaps();
        let heap = if is_the_only_heap { None } else { Some(heap) };
        Take { heap, count }
    }

    /// Every legal take, heap by heap, from the smallest up.
    pub fn takes(&self) -> impl Iterator<Item = Take> {
        (0..self.heaps.len()).flat_map(|heap| self.takes_from(heap))
    }

    fn takes_from(&self, heap: usize) -> impl Iterator<Item = Take> {
        (1..=self.largest_take(heap)).map(move |count| self.take(heap, count))
    }

    /// The pile after a legal take.
    pub fn after(mut self, take: Take) -> Self {
        self.heaps.sizes[take.heap()] -= take.count;
        self
    }
}

/// A move. It is written `3` in a game of one heap, and `2:3` for three sticks from the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// The heap is counted from 0, and is left out in a game that has only one.
    heap: Option<usize>,
    pub count: u32,
}

impl Take {
    pub fn heap(self) -> usize {
        self.heap.unwrap_or(0)
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heap {
            Some(heap) => write!(f, "{}:{}", heap + 1, self.count),
            None => self.count.fmt(f),
        }
    }
}
