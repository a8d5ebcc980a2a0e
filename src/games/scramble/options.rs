//! Word Scramble's settings, and what the arcade is told about the game.

use serde::{Deserialize, Serialize};

use crate::game::{Better, Info, Measure, Seats, Setting, SettingKind};
use crate::words::{CATEGORY, LANGUAGE, LEVEL, SPELLING, Source, WORDS};

pub const POINTS_PER_LETTER: u32 = 10;
/// A letter that is bought as a hint takes away twice what it would earn.
pub const HINT_COST: u32 = 2 * POINTS_PER_LETTER;

const ROUNDS: Setting = Setting {
    key: "rounds",
    label: "Rounds",
    help: "How many words a game has",
    kind: SettingKind::Number { min: 1, max: 100, step: 1 },
};

const SECONDS: Setting = Setting {
    key: "seconds",
    label: "Seconds",
    help: "The time for each round; 0 is no clock",
    kind: SettingKind::Number { min: 0, max: 3600, step: 15 },
};

pub const INFO: Info = Info {
    id: "scramble",
    title: "Word Scramble",
    blurb: "Put the letters back in order.",
    seats: Seats::OneAtATime,
    measure: Measure { unit: "point", better: Better::More, worth_one: HINT_COST },
    settings: &[ROUNDS, SECONDS, CATEGORY, LEVEL, WORDS, LANGUAGE, SPELLING],
    presets: &[],
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub rounds: usize,
    /// The time for each round. With 0, there is no clock.
    pub seconds: u64,
    #[serde(flatten)]
    pub source: Source,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 5, seconds: 0, source: Source::default() }
    }
}
