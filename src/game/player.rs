//! Who can sit in a seat, and the settings that say who does.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{EnginePlayer, Setting, SettingKind};
use crate::bot::Bot;

pub const DIFFICULTY: Setting = Setting {
    key: "difficulty",
    label: "Difficulty",
    help: "How well the computer plays",
    kind: SettingKind::Custom {
        allowed: "\"optimal\", \"weighted\" or \"random\" (or \"hard\", \"medium\", \"easy\")",
        read: |text| Difficulty::named(text).map(|difficulty| difficulty.name().into()),
        common: &["random", "weighted", "optimal"],
    },
};

pub const NAME: Setting = Setting {
    key: "name",
    label: "Your name",
    help: "Your name, on the board and in the high scores",
    kind: SettingKind::Name,
};

pub const FRIEND: Setting = Setting {
    key: "friend",
    label: "Friend's name",
    help: "The other person's name; if they are a player here, the game counts for them too",
    kind: SettingKind::Name,
};

pub const OPPONENT: Setting = Setting {
    key: "opponent",
    label: "Opponent",
    help: "Whom you play against",
    kind: SettingKind::Choice(&["computer", "human"]),
};

pub const FIRST: Setting = Setting {
    key: "first",
    label: "Who starts",
    help: "Who moves first; between two people, \"computer\" means your friend",
    kind: SettingKind::Choice(&["you", "computer", "alternate", "toss"]),
};

/// The options that every game has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerOptions {
    pub difficulty: Difficulty,
    pub name: String,
    pub friend: String,
    pub opponent: Opponent,
    pub first: First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    None,
    #[default]
    Computer,
    Human,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    #[default]
    You,
    Computer,
    Alternate,
    Toss,
}

/// The strength of the computer as a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Random,
    Weighted,
    #[default]
    Optimal,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Random, Self::Weighted, Self::Optimal];

    /// Reads a difficulty by its name, or as `easy`, `medium` or `hard`.
    pub fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "random" | "easy" => Some(Self::Random),
            "weighted" | "medium" => Some(Self::Weighted),
            "optimal" | "hard" => Some(Self::Optimal),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Weighted => "weighted",
            Self::Optimal => "optimal",
        }
    }

    pub fn in_plain_words(self) -> &'static str {
        match self {
            Self::Random => "easy",
            Self::Weighted => "medium",
            Self::Optimal => "hard",
        }
    }

    /// Both names together: `weighted (medium)`.
    pub fn label(self) -> String {
        format!("{self} ({})", self.in_plain_words())
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Whoever makes the moves of one seat, in play, in self-play and in grading. A new kind of opponent
/// gets a variant here, its name in `arena/contestant.rs` and its moves in `ai/choose.rs`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human(String),
    Computer(Difficulty),
    Bot(Bot),
    /// A file holds an engine as a bot of that name.
    #[serde(skip)]
    Engine(EnginePlayer),
}

impl Player {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human(_))
    }

    /// The computer's difficulty, or any other player's name.
    pub fn name(&self) -> &str {
        match self {
            Self::Human(name) => name,
            Self::Computer(difficulty) => difficulty.name(),
            Self::Bot(bot) => bot.name(),
            Self::Engine(engine) => &engine.name,
        }
    }

    /// The player as a file holds it.
    pub fn as_stored(&self) -> Self {
        match self {
            Self::Engine(engine) => Self::Bot(Bot::from(engine.name.clone())),
            other => other.clone(),
        }
    }

    /// What the player had to say about the move that it has just chosen.
    pub fn take_remarks(&self) -> Vec<String> {
        match self {
            Self::Bot(bot) => bot.take_remarks(),
            Self::Human(_) | Self::Computer(_) | Self::Engine(_) => Vec::new(),
        }
    }
}
