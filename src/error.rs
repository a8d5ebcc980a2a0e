//! The failures that end a command, and the exit status of each.

use std::{fmt, io};

use crate::stop::Stopped;

/// The result of anything that a user or the system can make fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The user gave something unusable. The message names the cause and the remedy.
    #[error("{0}")]
    Input(String),
    /// The command worked, but what it measured falls short of what was asked for.
    #[error("{0}")]
    FellShort(String),
    /// The system refused something.
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

/// Returns at once with an error that is made from a message, which is written as for `format!`.
macro_rules! bail {
    ($($message:tt)*) => { return Err(format!($($message)*).into()) };
}
pub(crate) use bail;

impl Error {
    pub fn input(message: impl fmt::Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Input(_) => 2,
            Self::FellShort(_) | Self::System(_) | Self::Stopped(_) => 1,
        }
    }
}
