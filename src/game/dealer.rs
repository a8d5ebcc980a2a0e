//! The source of every deal: chance, and a memory of what has been dealt already.

use std::collections::BTreeSet;

use super::{Chance, fingerprint};

#[derive(Clone, Debug)]
pub struct Dealer {
    pub chance: Chance,
    /// Fingerprints rather than words, so that a stored copy gives nothing away.
    pub dealt: BTreeSet<u64>,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), dealt: BTreeSet::new() }
    }

    /// Draws an index below `size` whose `name` has not been dealt, and remembers it.
    pub fn draw_new<'a>(&mut self, size: usize, name: impl Fn(usize) -> &'a str) -> Option<usize> {
        if size == 0 {
            return None;
        }
        // Blind tries are even-handed and nearly always enough; the sweep finds the last few.
        let start = self.chance.below(size);
        let tries = (0..16).map(|_| self.chance.below(size));
        let sweep = (start..size).chain(0..start);
        tries.chain(sweep).find(|&index| self.dealt.insert(fingerprint(name(index))))
    }

    /// Puts a name back, so that it can be drawn again.
    pub fn forget(&mut self, name: &str) {
        self.dealt.remove(&fingerprint(name));
    }
}
