//! The textbook engines, as the command line names them. `ai/engines` has their code.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use crate::error::{Result, bail};
use crate::prose::quoted;

/// The greatest depth, which reaches the end of all but the very longest games.
pub const TO_THE_END: u32 = 1000;

const USUAL_PLAYOUTS: u32 = 1000;
const USUAL_TRAINING_GAMES: u32 = 5000;
const MOST_REPEATS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The depth counts the moves of both sides.
    Minimax {
        depth: u32,
    },
    AlphaBeta {
        depth: u32,
    },
    MonteCarlo {
        playouts: u32,
    },
    Learner {
        training_games: u32,
    },
}

impl Engine {
    pub const NAMES: &str = "minimax, alphabeta:4, mcts:1000 or learner:5000";

    /// Reads `minimax`, `alphabeta:4` and the like. Any other name is no engine, and no error.
    pub fn named(text: &str) -> Result<Option<Self>> {
        let lower_case = text.trim().to_lowercase();
        let (name, amount) = match lower_case.split_once(':') {
            Some((name, amount)) => (name, Some(amount)),
            None => (lower_case.as_str(), None),
        };
        let read = |what: &str, range: RangeInclusive<u32>, usual: u32| -> Result<u32> {
            match amount.map_or(Ok(usual), |amount| amount.trim().parse()) {
                Ok(number) if range.contains(&number) => Ok(number),
                _ => bail!(
                    "in {}, give {what} from {} to {} after the colon",
                    quoted(text),
                    range.start(),
                    range.end()
                ),
            }
        };
        let depth = || read("a depth", 1..=TO_THE_END, TO_THE_END);
        Ok(Some(match name {
            "minimax" => Self::Minimax { depth: depth()? },
            "alphabeta" | "alpha-beta" => Self::AlphaBeta { depth: depth()? },
            "mcts" => {
                Self::MonteCarlo { playouts: read("playouts", 1..=MOST_REPEATS, USUAL_PLAYOUTS)? }
            }
            "learner" => Self::Learner {
                training_games: read("games of training", 0..=MOST_REPEATS, USUAL_TRAINING_GAMES)?,
            },
            _ => return Ok(None),
        }))
    }

    pub fn depth(self) -> Option<u32> {
        match self {
            Self::Minimax { depth } | Self::AlphaBeta { depth } => Some(depth),
            Self::MonteCarlo { .. } | Self::Learner { .. } => None,
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Minimax { depth: TO_THE_END } => f.write_str("minimax"),
            Self::Minimax { depth } => write!(f, "minimax:{depth}"),
            Self::AlphaBeta { depth: TO_THE_END } => f.write_str("alphabeta"),
            Self::AlphaBeta { depth } => write!(f, "alphabeta:{depth}"),
            Self::MonteCarlo { playouts } => write!(f, "mcts:{playouts}"),
            Self::Learner { training_games } => write!(f, "learner:{training_games}"),
        }
    }
}

/// All that the learner knows. Each position that it has learnt from has a box, under its notation,
/// with a number of beads for each legal move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matchboxes(pub HashMap<String, Vec<usize>>);

/// An engine in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnginePlayer {
    pub name: String,
    pub engine: Engine,
    /// An engine has the same time for a move as a bot has.
    pub move_time: Duration,
    /// Only the learner has any.
    pub matchboxes: Arc<Matchboxes>,
}
