//! How long a board game lasts with best play, and the line that shows it.

use std::fmt::{self, Display};

use crate::game::Rating;

/// How many moves the game lasts with best play, counting the move that leads there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: usize,
    /// A distance is exact if the winner hurries and the loser holds out. Otherwise it is only the
    /// length of one line that keeps the result.
    pub is_exact: bool,
}

impl Distance {
    pub fn if_exact(self) -> Option<usize> {
        if self.is_exact { Some(self.moves) } else { None }
    }
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.is_exact {
            f.write_str("~")?;
        }
        write!(f, "{}", self.moves)
    }
}

/// A move's distance, and its rating in words that may now give the length of a win.
pub struct Measured<M> {
    pub rating: Rating<M>,
    pub distance: Distance,
}

pub struct BestLine<M> {
    pub moves: Vec<M>,
    pub ends_the_game: bool,
}
