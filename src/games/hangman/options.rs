//! Hangman's settings and ways of playing.

use serde::{Deserialize, Serialize};

use crate::game::{Better, Info, Measure, Preset, Seats, Setting, SettingKind, Texts};
use crate::words::{CATEGORY, LANGUAGE, LEVEL, SPELLING, Source, WORDS};

const MODE: Setting = Setting {
    key: "mode",
    label: "Mode",
    help: "guess a word; think of one for the computer; type a secret one for a friend",
    kind: SettingKind::Choice(&["guess", "think", "secret"]),
};

const MISSES: Setting = Setting {
    key: "misses",
    label: "Misses",
    help: "The number of misses that loses the game",
    kind: SettingKind::Number { min: 1, max: 26, step: 1 },
};

pub const INFO: Info = Info {
    id: "hangman",
    title: "Hangman",
    blurb: "Find the word, one letter at a time.",
    seats: Seats::OneAtATime,
    measure: Measure { unit: "miss", better: Better::Fewer, worth_one: 1 },
    settings: &[MODE, MISSES, CATEGORY, LEVEL, WORDS, LANGUAGE, SPELLING],
    presets: &[
        Preset { name: "You guess", values: &[("mode", "guess"), ("opponent", "none")] },
        Preset {
            name: "Race the computer",
            values: &[("mode", "guess"), ("opponent", "computer")],
        },
        Preset { name: "Computer guesses", values: &[("mode", "think")] },
        Preset { name: "Two players", values: &[("mode", "secret")] },
    ],
};

/// Where the word comes from. Unless it is dealt, the first seat sets it and the second guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The word is dealt, and each seat guesses it in turn.
    Guess,
    /// The setter keeps the word in mind, and answers each guess.
    Think,
    /// The setter types the word, unseen.
    Secret,
}

impl Mode {
    /// The settings that this mode leaves no choice about. Where no word is dealt, the category
    /// and the level stay at their defaults.
    pub fn implied(self) -> Texts<'static> {
        match self {
            Self::Guess => &[],
            Self::Think => &[
                ("opponent", "computer"),
                ("first", "you"),
                ("category", "mixed"),
                ("level", "medium"),
            ],
            Self::Secret => {
                &[("opponent", "human"), ("words", ""), ("category", "mixed"), ("level", "medium")]
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub misses: u32,
    #[serde(flatten)]
    pub source: Source,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Guess, misses: 6, source: Source::default() }
    }
}
