//! What a position is worth to the side to move, and what is known of that so far.

use super::cells::{COLUMNS, ROWS};
use crate::game::Value;

/// 0 is a draw. A win is 1 with the last disc of the game, and 1 more for each disc sooner. A loss
/// is the opponent's win, negated.
pub type Score = i8;

pub const DRAW: Score = 0;
/// The slowest win, so that any win is at least this.
pub const WIN: Score = 1;

pub const DISCS_ON_FULL_BOARD: i8 = (COLUMNS * ROWS) as i8;

/// The score of a win with the board's `disc`th disc. With no room for that disc, it is a draw.
pub fn win_with(disc: i8) -> Score {
    (DISCS_ON_FULL_BOARD + WIN - disc).max(DRAW)
}

pub fn value_of(score: Score) -> Value {
    match score {
        ..DRAW => Value::Loss,
        DRAW => Value::Draw,
        WIN.. => Value::Win,
    }
}

/// The range that a score is known to lie in, with both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub least: Score,
    pub most: Score,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { least: -DISCS_ON_FULL_BOARD, most: DISCS_ON_FULL_BOARD };

    pub fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// What is known if both ranges hold.
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Whether the score is at least `goal`, if that is known.
    pub fn reach(self, goal: Score) -> Option<bool> {
        if goal <= self.least {
            Some(true)
        } else if goal > self.most {
            Some(false)
        } else {
            None
        }
    }
}

impl From<Value> for Bounds {
    fn from(value: Value) -> Self {
        match value {
            Value::Win => Self { least: WIN, ..Self::UNKNOWN },
            Value::Draw => Self::exactly(DRAW),
            Value::Loss => Self { most: -WIN, ..Self::UNKNOWN },
        }
    }
}
