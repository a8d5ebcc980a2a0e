//! Who can sit in a seat: a person, or the computer at some difficulty.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The strength of the computer as a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Random,
    Weighted,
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

    pub fn easier(self) -> Option<Self> {
        match self {
            Self::Random => None,
            Self::Weighted => Some(Self::Random),
            Self::Optimal => Some(Self::Weighted),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human(String),
    Computer(Difficulty),
}

impl Player {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human(_))
    }
}
