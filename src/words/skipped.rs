//! A line of a list that gave no word, and why.

use std::fmt;

use serde::{Serialize, Serializer};

use super::letters::{LONGEST, SHORTEST};
use crate::prose::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    pub line: u32,
    #[serde(serialize_with = "in_words")]
    pub reason: Reason,
    /// The first character that has no place in a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<char>,
}

fn in_words<S: Serializer>(reason: &Reason, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(reason)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("looks like a title")]
    Title,
    #[error("is a header row")]
    Header,
    #[error("has no word")]
    Missing,
    #[error("contains a digit")]
    Digit,
    #[error("contains a control character")]
    Control,
    #[error("contains a symbol that is not a letter")]
    Symbol,
    #[error("has fewer than {SHORTEST} letters")]
    TooShort,
    #[error("has more than {LONGEST} characters")]
    TooLong,
    #[error("repeats an earlier word")]
    Duplicate,
    #[error("is on the blocklist")]
    Blocked,
}

impl Reason {
    /// The reason to skip a word for a character that has no place in it.
    pub fn for_character(stray: char) -> Self {
        if stray.is_numeric() {
            Self::Digit
        } else if is_control(stray) {
            Self::Control
        } else {
            Self::Symbol
        }
    }

    /// Whether the list's author would miss the line. Nobody expects to guess "a" or "I".
    pub fn is_a_loss(self) -> bool {
        !matches!(self, Self::Title | Self::Header | Self::Duplicate | Self::TooShort)
    }
}

/// Shows the reason, and any character that is to blame.
impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = self.reason;
        let Some(c) = self.character else { return reason.fmt(f) };
        let code = u32::from(c);
        if c.is_ascii_graphic() {
            write!(f, "{reason}, \"{c}\"")
        } else if is_control(c) {
            write!(f, "{reason}, U+{code:04X}")
        } else {
            write!(f, "{reason}, \"{c}\" (U+{code:04X})")
        }
    }
}
