//! The moves of Word Scramble, and how they are written and read.

use std::fmt;

/// A command is written after this character, since "skip" and "letter" are words too.
const COMMAND_PREFIX: char = '/';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Word(String),
    Shuffle,
    /// Shows the word's next letter, for points.
    Letter,
    Skip,
    Timeout,
}

impl Move {
    const COMMANDS: [Self; 4] = [Self::Shuffle, Self::Letter, Self::Skip, Self::Timeout];

    /// The word that is tried, or the name of the command.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Shuffle => "shuffle",
            Self::Letter => "letter",
            Self::Skip => "skip",
            Self::Timeout => "timeout",
        }
    }

    /// Reads a command such as `/skip`, in small letters or capitals.
    pub(super) fn read_command(text: &str) -> Option<Self> {
        let name = text.strip_prefix(COMMAND_PREFIX)?;
        Self::COMMANDS.into_iter().find(|command| command.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            command => write!(f, "{COMMAND_PREFIX}{}", command.name()),
        }
    }
}
