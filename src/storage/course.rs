//! One player's way through one game's puzzles. The rules for it are in `play/purposes/course.rs`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// The level after the highest that was solved, with help or without. Lessons up to it are open.
    pub reached: u32,
    /// The rating at the start, and after each unassisted try.
    pub ratings: Vec<u32>,
    /// How many puzzles have been tried. Tries in a row at one puzzle count as one.
    pub tries: u32,
    /// The puzzle that was tried last.
    pub last: PuzzleId,
    /// The puzzles that were not solved unaided, the longest ago first.
    pub failed: Vec<PuzzleId>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub themes: BTreeMap<String, ThemeTally>,
    /// The games whose mistakes have been put right, by the fingerprints of their ids in hexadecimal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mended: Vec<String>,
}

/// How many puzzles of one theme were tried, and how many of those were solved unaided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeTally {
    pub tried: u32,
    pub solved: u32,
}

/// A puzzle is made again from its level and its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    pub level: u32,
    /// The seed is in hexadecimal, since TOML's integers are signed.
    pub seed: String,
}
