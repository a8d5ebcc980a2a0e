//! The source of every deal: chance, and a memory of what has been dealt already.

use std::collections::{BTreeSet, VecDeque};

use super::{Chance, fingerprint};

/// What a deal is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    Play,
    /// It must be the same in every release.
    Daily,
    /// Self-play, which measures one setting and so must keep to it.
    Trial,
    /// Only what the player has missed is wanted.
    Revision,
}

#[derive(Clone, Debug)]
pub struct Dealer {
    pub chance: Chance,
    /// Fingerprints rather than words, so that a stored copy gives nothing away.
    pub dealt: BTreeSet<u64>,
    /// The words that the player has missed and not yet got right, the longest ago first.
    pub missed: VecDeque<String>,
    pub occasion: Occasion,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        let (dealt, missed, occasion) = Default::default();
        Self { chance: Chance::new(seed), dealt, missed, occasion }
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

    pub fn remember(&mut self, name: &str) {
        self.dealt.insert(fingerprint(name));
    }

    /// Whether this is a revision, with nothing left to revise.
    pub fn is_spent(&self) -> bool {
        self.occasion == Occasion::Revision && self.missed.is_empty()
    }

    /// Puts a name back, so that it can be drawn again.
    pub fn forget(&mut self, name: &str) {
        self.dealt.remove(&fingerprint(name));
    }
}
