//! One player's way through one game's puzzles. The rules for it are in `play/purposes/course.rs`.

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
}

/// A puzzle is made again from its level and its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    pub level: u32,
    /// The seed is in hexadecimal, since TOML's integers are signed.
    pub seed: String,
}
