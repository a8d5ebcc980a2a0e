//! A game as a text file: the same form for saves, past games and exports.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Chance, Player, Refereeing, Seat, Value};
use crate::files::{Unreadable, read_versioned, with_end_mark};

const LONGEST_ID: usize = 64;

/// `docs/storage.md` describes each field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub format: u32,
    pub game: String,
    pub id: String,
    pub players: Vec<Player>,
    pub host: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest_number: Option<u32>,
    pub purpose: SavedPurpose,
    pub assisted: bool,
    pub finished: bool,
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    #[serde(default)]
    pub times: Vec<u64>,
    /// The game's clock now, in milliseconds.
    #[serde(default)]
    pub clock: u64,
    /// The moves that were undone, with the next one to redo last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    /// Only a tournament's game has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refereeing: Option<Refereeing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    /// The seed is in hexadecimal, since TOML's integers are signed.
    pub seed: String,
    /// The deal is JSON, hidden from a casual glance.
    pub deal: String,
    /// Every setting, as it would be typed.
    pub options: BTreeMap<String, String>,
}

/// How a file says what a match is for. What each of these means is in `play/purposes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedPurpose {
    Regular,
    Practice,
    Revision,
    Daily {
        date: Date,
        par: u32,
        scored: bool,
    },
    Puzzle {
        level: u32,
        goal: Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        only_move: Option<u32>,
        /// A lesson has no rating of its own, and neither has a puzzle of an earlier release.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        theme: Option<String>,
    },
    /// A position in which the player once went wrong.
    Mistake,
}

/// What a check has found of a puzzle's last move, if that ended the puzzle before its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    RightMove,
    WrongMove,
    /// The move still wins a lesson, but not by the idea that it teaches.
    MissedPoint,
}

/// An id for a new match. It is the time and then chance, so that ids sort by age, and two arcades
/// never make the same one.
pub fn fresh_id() -> String {
    let now = Timestamp::now().strftime("%Y%m%d-%H%M%S");
    format!("{now}-{:08x}", Chance::fresh_seed() as u32)
}

/// The name that the arcade gives a game's file. A copy that someone made has another.
pub fn file_name(game: &str, id: &str) -> String {
    format!("{game}.{id}.toml")
}

impl SavedGame {
    const NEWEST_FORMAT: u32 = 3;

    /// A game is written in the oldest format that can hold it.
    pub fn format_for(players: &[Player], purpose: &SavedPurpose) -> u32 {
        let has_bot = players.iter().any(|player| matches!(player, Player::Bot(_)));
        match purpose {
            SavedPurpose::Mistake => 3,
            SavedPurpose::Revision => 2,
            _ if has_bot => 2,
            _ => 1,
        }
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let saved: Self = read_versioned(text, Self::NEWEST_FORMAT)?;
        // The id names files, so it must not be able to name a folder.
        let is_plain = saved.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !is_plain || saved.id.is_empty() || saved.id.len() > LONGEST_ID {
            return Err(Unreadable::Damaged("the id must be letters, digits and hyphens".into()));
        }
        Ok(saved)
    }

    pub fn file_name(&self) -> String {
        file_name(&self.game, &self.id)
    }

    /// Whether two saves are at the same point of the same game, whatever their clocks say.
    pub fn is_same_but_for_clock(&self, other: &Self) -> bool {
        *self == Self { clock: self.clock, ..other.clone() }
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // `toml_edit` writes every table inline, which suits the players and the purpose. Only the
        // options are long enough for a table of their own.
        let mut document = toml_edit::ser::to_document(self).map_err(|_| fmt::Error)?;
        if let Some(options) = document.remove("options")
            && let Ok(table) = options.into_table()
        {
            document.insert("options", table.into());
        }
        writeln!(f, "# A game of Parlour. Open it with: parlour replay FILE")?;
        f.write_str(&with_end_mark(&document.to_string()))
    }
}
