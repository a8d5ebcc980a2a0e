//! Who plays, whose turn it is, and how a game ended.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// Who is on turn after `plies` moves of a game whose turns alternate.
    pub fn after(plies: u32) -> Self {
        Self::BOTH[plies as usize % 2]
    }

    /// How many of those moves this seat made.
    pub fn share_of(self, plies: u32) -> u32 {
        (plies + 1 - self as u32) / 2
    }
}

/// All that the rules are told about the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Solo,
    /// `host` is the seat of the player whom the options call "you".
    Duel {
        host: Seat,
    },
}

impl Seating {
    pub fn seats(self) -> &'static [Seat] {
        match self {
            Self::Solo => &[Seat::First],
            Self::Duel { .. } => &Seat::BOTH,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Seat),
    Over(Outcome),
}

impl Status {
    pub fn turn(self) -> Option<Seat> {
        match self {
            Self::Turn(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    /// A solo game that got the better of its player.
    Failed,
}

impl Outcome {
    /// The outcome of a duel in which the greater merit wins.
    pub fn by_merit<T: Ord>(first: T, second: T) -> Self {
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => Self::Won(Seat::First),
            std::cmp::Ordering::Equal => Self::Drawn,
            std::cmp::Ordering::Less => Self::Won(Seat::Second),
        }
    }

    pub fn value_for(self, seat: Seat) -> Value {
        match self {
            Self::Won(winner) if winner == seat => Value::Win,
            Self::Drawn => Value::Draw,
            Self::Won(_) | Self::Failed => Value::Loss,
        }
    }
}

/// A result for one player, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The same result as the opponent has it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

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
