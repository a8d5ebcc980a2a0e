//! Whose turn it is, and how a game ended.

use serde::{Deserialize, Serialize};

use super::Seat;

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

    /// -1 for a loss, 0 for a draw and 1 for a win.
    pub fn sign(self) -> f32 {
        f32::from(self as u8) - 1.0
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}
