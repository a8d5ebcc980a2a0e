//! The failures that end a command, and the exit status of each.

use std::{fmt, io};

/// The result of anything that a user or the system can make fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The user gave something unusable. The message names the cause and the remedy.
    Input(String),
    /// The system refused something.
    System(io::Error),
}

impl Error {
    pub fn input(message: impl fmt::Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Input(_) => 2,
            Self::System(_) => 1,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(message) => f.write_str(message),
            Self::System(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
