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
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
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
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }

    /// -1 for a loss, 0 for a draw and 1 for a win.
    pub fn sign(self) -> f32 {
        f32::from(self as u8) - 1.0
    }

    pub fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }
}
