//! The bounds found for positions that have been searched. It holds whole keys, so it never errs.

use std::hint::select_unpredictable;

use super::discs::Key;
use super::score::Bounds;

/// 2^18 buckets of 32 bytes are 8 MiB. A larger table loses more to the cache than it saves.
const BUCKET_BITS: u32 = 18;
/// The bits of a word that belong to the key. The top bytes are the bounds.
const KEY_BITS: u64 = (1 << 56) - 1;

type Entry = [u64; 2];

/// Each bucket has two entries, the newer first.
pub struct Table(Vec<[Entry; 2]>);

impl Default for Table {
    /// The system hands zeroed memory over only as it is used.
    fn default() -> Self {
        Self(vec![[[0; 2]; 2]; 1 << BUCKET_BITS])
    }
}

fn bucket([first, second]: Key) -> usize {
    let mixed = first.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ second;
    (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - BUCKET_BITS)) as usize
}

fn entry(key: Key, bounds: Bounds) -> Entry {
    [key[0] | (bounds.least as u64) << 56, key[1] | (bounds.most as u64) << 56]
}

fn holds(entry: Entry, key: Key) -> bool {
    ((entry[0] ^ key[0]) | (entry[1] ^ key[1])) & KEY_BITS == 0
}

impl Table {
    /// It has no branch, so that one read need not wait for the one before.
    pub fn get(&self, key: Key) -> Bounds {
        let [newer, older] = self.0[bucket(key)];
        let unknown = entry(key, Bounds::UNKNOWN);
        let older = select_unpredictable(holds(older, key), older, unknown);
        let [least, most] = select_unpredictable(holds(newer, key), newer, older);
        Bounds { least: (least >> 56) as i8, most: (most >> 56) as i8 }
    }

    pub fn put(&mut self, key: Key, bounds: Bounds) {
        let [newer, older] = &mut self.0[bucket(key)];
        if !holds(*newer, key) {
            *older = *newer;
        }
        *newer = entry(key, bounds);
    }
}
