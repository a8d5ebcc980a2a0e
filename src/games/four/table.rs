//! The transposition table: the bounds found for positions that have been searched. It holds whole
//! keys, so it never mistakes one position for another.

use std::hint::select_unpredictable;

use super::discs::Key;
use super::score::{Bounds, Score};

/// 2^18 buckets of 32 bytes are 8 MiB. A larger table loses more to the cache than it saves.
const BUCKET_BITS: u32 = 18;

/// How many bits of a word belong to the key. The byte above them holds one of the bounds.
const KEY_BITS: u32 = 56;
const KEY_MASK: u64 = (1 << KEY_BITS) - 1;

/// Multiplying by these large odd numbers spreads a key's bits over the top of the word.
const FIRST_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const SECOND_MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;

/// The two words of a key, with a bound packed into each. It is an array and not a struct, because
/// `vec!` leaves an array of zeroes to the system, which hands memory over only as it is used.
type Entry = [u64; 2];

const EMPTY_ENTRY: Entry = [0, 0];

fn pack(key: Key, bounds: Bounds) -> Entry {
    let with_least = key.mine_and_heights | ((bounds.least as u64) << KEY_BITS);
    let with_most = key.theirs | ((bounds.most as u64) << KEY_BITS);
    [with_least, with_most]
}

fn bounds_of([with_least, with_most]: Entry) -> Bounds {
    Bounds { least: (with_least >> KEY_BITS) as Score, most: (with_most >> KEY_BITS) as Score }
}

fn has_key([with_least, with_most]: Entry, key: Key) -> bool {
    let differences = (with_least ^ key.mine_and_heights) | (with_most ^ key.theirs);
    differences & KEY_MASK == 0
}

fn bucket_index(key: Key) -> usize {
    let mixed = key.mine_and_heights.wrapping_mul(FIRST_MULTIPLIER) ^ key.theirs;
    let hash = mixed.wrapping_mul(SECOND_MULTIPLIER);
    (hash >> (u64::BITS - BUCKET_BITS)) as usize
}

pub struct Table {
    /// Each bucket has two entries, the newer first.
    buckets: Vec<[Entry; 2]>,
}

impl Default for Table {
    fn default() -> Self {
        Self { buckets: vec![[EMPTY_ENTRY; 2]; 1 << BUCKET_BITS] }
    }
}

impl Table {
    /// The bounds stored for a key, or [`Bounds::UNKNOWN`]. The code has no branch, so that one
    /// read need not wait for the one before.
    pub fn get(&self, key: Key) -> Bounds {
        let [newer, older] = self.buckets[bucket_index(key)];
        let unknown = pack(key, Bounds::UNKNOWN);
        let fallback = select_unpredictable(has_key(older, key), older, unknown);
        bounds_of(select_unpredictable(has_key(newer, key), newer, fallback))
    }

    pub fn put(&mut self, key: Key, bounds: Bounds) {
        let [newer, older] = &mut self.buckets[bucket_index(key)];
        if !has_key(*newer, key) {
            *older = *newer;
        }
        *newer = pack(key, bounds);
    }
}
