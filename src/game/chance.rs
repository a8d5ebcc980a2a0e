//! Seeded chance that gives the same values on every machine and in every release.
//!
//! Only the raw output of a named generator is used: `rand`'s ranges and shuffles may change
//! between versions, which would change the daily deals.

use std::hash::{BuildHasher, Hasher, RandomState};

use fnv::FnvHasher;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

#[derive(Clone, Debug)]
pub struct Chance(Pcg64Mcg);

impl Chance {
    /// Without a seed, grades, tournaments and searches still come out the same in every run.
    pub const USUAL_SEED: u64 = 1;

    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// One of many independent streams that a seed gives.
    pub fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).bits() ^ Self::new(!number).bits())
    }

    /// A seed that nobody chose. The system gives every `RandomState` its own keys.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(())
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        // The 64 bits are read as a fraction from 0 to 1, by which the bound is multiplied.
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Whether something happens that happens so many times in a hundred.
    pub fn percent(&mut self, likelihood: usize) -> bool {
        self.below(100) < likelihood
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Picks from items whose number is not known beforehand, by drawing a number for each.
    pub fn pick_any<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().max_by_key(|_| self.bits())
    }

    /// An item drawn in proportion to its weight.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        let total_weight = items.iter().map(|&(_, weight)| weight).sum();
        let drawn = self.below(total_weight);
        let mut weight_so_far = 0;
        for &(item, weight) in items {
            weight_so_far += weight;
            if drawn < weight_so_far {
                return Some(item);
            }
        }
        None
    }

    /// The item with the greatest key; ties are settled at random.
    pub fn pick_best<T, K: Ord>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut key: impl FnMut(&T) -> K,
    ) -> Option<T> {
        items.into_iter().max_by_key(|item| (key(item), self.bits()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A hash of the text that never changes (64-bit FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
