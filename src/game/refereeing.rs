//! What a tournament's referee notes about a game, besides its moves.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refereeing {
    /// How many of the first moves were given, rather than chosen by the players.
    pub opening: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

/// The loss of a game by a fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: Seat,
    /// What the player did, to follow its name: `made the illegal move "9"`.
    pub reason: String,
    pub is_timeout: bool,
}
