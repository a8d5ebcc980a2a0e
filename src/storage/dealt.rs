//! The words that each game has dealt, so that a later session deals others.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::folder::{BRIEF_WAIT, Folder};
use crate::files::{Limit, read_versioned};
use crate::prose::joined;

/// This is more than all the built-in answers, and few enough to read in an instant.
const MOST_DEALT: usize = 10_000;
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Dealt {
    format: u32,
    /// The fingerprints are in hexadecimal, with spaces between them.
    fingerprints: String,
}

fn file_of(game: &str) -> String {
    format!("dealt/{game}.toml")
}

pub fn read(folder: &mut Folder, game: &str) -> BTreeSet<u64> {
    let parse = |text: &str| read_versioned::<Dealt>(text, FORMAT);
    let Some(dealt) = folder.read(&file_of(game), Limit::GAME, &parse) else {
        return BTreeSet::new();
    };
    dealt.fingerprints.split(' ').filter_map(|hex| u64::from_str_radix(hex, 16).ok()).collect()
}

/// Returns whether the fingerprints were written.
pub fn write(folder: &mut Folder, game: &str, fingerprints: &BTreeSet<u64>) -> bool {
    let in_hex = fingerprints.iter().take(MOST_DEALT).map(|fingerprint| format!("{fingerprint:x}"));
    let dealt = Dealt { format: FORMAT, fingerprints: joined(in_hex, " ") };
    let Ok(text) = toml::to_string(&dealt) else { return false };
    let Ok(_lock) = folder.lock(BRIEF_WAIT) else { return false };
    folder.write_quickly(&file_of(game), &text)
}
