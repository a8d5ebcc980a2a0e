//! The two places at a game.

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

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// Who is on turn after `plies` moves of a game whose turns alternate.
    pub fn after(plies: u32) -> Self {
        if plies.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// How many of the first `plies` moves this seat made, in a game whose turns alternate.
    pub fn share_of(self, plies: u32) -> u32 {
        match self {
            Self::First => plies.div_ceil(2),
            Self::Second => plies / 2,
        }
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
