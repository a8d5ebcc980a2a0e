//! What minimax and alpha-beta make of a position.

use crate::ai::BoardGame;
use crate::game::Value;

const LARGEST_ESTIMATE: i64 = 1_000_000_000;

/// The side that is to move at the root wants the greatest score, and its opponent the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Max,
    Min,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// The side that is to move so many moves below the root.
    pub fn at_depth(depth: usize) -> Self {
        if depth.is_multiple_of(2) { Self::Max } else { Self::Min }
    }

    /// Whether this side likes `score` strictly better than `other`.
    pub fn prefers(self, score: Score, other: Score) -> bool {
        match self {
            Self::Max => score > other,
            Self::Min => score < other,
        }
    }

    pub fn worst_result(self) -> Score {
        match self {
            Self::Max => Score::LOSS,
            Self::Min => Score::WIN,
        }
    }

    /// A score that this side likes less than any real one.
    pub fn nothing_yet(self) -> Score {
        match self {
            Self::Max => Score::MINUS_INFINITY,
            Self::Min => Score::INFINITY,
        }
    }
}

/// How good a position is for Max. Every estimate lies between a loss and a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const INFINITY: Self = Self(i32::MAX);
    pub const WIN: Self = Self(i32::MAX - 1);
    pub const DRAW: Self = Self(0);
    pub const LOSS: Self = Self(-Self::WIN.0);
    pub const MINUS_INFINITY: Self = Self(-Self::INFINITY.0);

    /// The score of a position at which the search stops: by the result if the game is over, and by the
    /// weights if no depth is left.
    pub fn of_leaf<G: BoardGame>(view: &G::View, side: Side, depth: u32) -> Option<Self> {
        let for_mover = match G::result(view) {
            Some(Value::Win) => Self::WIN,
            Some(Value::Draw) => Self::DRAW,
            Some(Value::Loss) => Self::LOSS,
            None if depth == 0 => {
                Self(G::estimate(view).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as i32)
            }
            None => return None,
        };
        Some(if side == Side::Max { for_mover } else { Self(-for_mover.0) })
    }

    /// The result that the score proves. In a search that `has_estimates`, 0 may be one of those.
    pub fn value(self, has_estimates: bool) -> Option<Value> {
        match self {
            Self::WIN => Some(Value::Win),
            Self::LOSS => Some(Value::Loss),
            Self::DRAW if !has_estimates => Some(Value::Draw),
            _ => None,
        }
    }
}

/// A position's score, and the index of the first move that gets it. A leaf has no such move.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: Score,
    pub index: Option<usize>,
}
