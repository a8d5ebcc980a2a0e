//! A game as a text file: the same form for saves, past games and exports.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Player, Purpose, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub format: u32,
    pub game: String,
    pub id: String,
    pub players: Vec<Player>,
    pub host: Seat,
    pub purpose: Purpose,
    pub assisted: bool,
    pub finished: bool,
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    #[serde(default)]
    pub times: Vec<u64>,
    /// The game's clock now, in milliseconds.
    #[serde(default)]
    pub clock: u64,
    /// Moves that were undone, the next to redo last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    /// In hexadecimal, since TOML's integers are signed.
    pub seed: String,
    /// The deal as JSON, hidden.
    pub deal: String,
    /// Every setting, as it would be typed.
    pub options: BTreeMap<String, String>,
}

/// The name that the arcade gives a game's file. A copy that someone made has another.
pub fn file_name(game: &str, id: &str) -> String {
    format!("{game}.{id}.toml")
}

impl SavedGame {
    /// Only a game with a bot in it, or a revision, needs format 2.
    pub const FORMAT: u32 = 2;

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let saved: Self = read_versioned(text, Self::FORMAT)?;
        // The id names files, so it must not be able to name a folder.
        let plain = saved.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !plain || !(1..=64).contains(&saved.id.len()) {
            return Err(Unreadable::Damaged("the id must be letters, digits and hyphens".into()));
        }
        Ok(saved)
    }

    pub fn file_name(&self) -> String {
        file_name(&self.game, &self.id)
    }

    /// Whether two saves are at the same point of the same game, whatever their clocks say.
    pub fn is_level_with(&self, other: &Self) -> bool {
        *self == Self { clock: self.clock, ..other.clone() }
    }
}

impl fmt::Display for SavedGame {
    /// One key to a line, with the players and the purpose inline.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut document = toml_edit::ser::to_document(self).map_err(|_| fmt::Error)?;
        if let Some(options) = document.remove("options").and_then(|o| o.into_table().ok()) {
            document.insert("options", options.into());
        }
        write!(f, "# A game of Parlour. Open it with: parlour replay FILE\n{document}")
    }
}

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// A later release wrote it, so it must be left as it is.
    #[error("it comes from a newer Parlour; upgrade to open it")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

/// Reads a TOML file whose `format` key must be no later than `newest`.
pub fn read_versioned<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let damaged = |error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        Unreadable::Damaged(format!("line {line}: {}", error.message()))
    };
    if toml::from_str::<Version>(text).map_err(damaged)?.format > newest {
        return Err(Unreadable::Newer);
    }
    toml::from_str(text).map_err(damaged)
}
