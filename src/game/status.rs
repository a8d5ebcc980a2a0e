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

    /// The result for the player in a seat, if the game is over.
    pub fn value_for(self, seat: Seat) -> Option<Value> {
        Some(self.outcome()?.value_for(seat))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    /// The player of a solo game did not win it.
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
        match self {
            Self::Loss => -1.0,
            Self::Draw => 0.0,
            Self::Win => 1.0,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }

    pub fn initial(self) -> char {
        match self {
            Self::Loss => 'L',
            Self::Draw => 'D',
            Self::Win => 'W',
        }
    }
}
