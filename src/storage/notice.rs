//! What storage has to tell the player.

use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The disk refuses, so play goes on from memory.
    CannotSave(SaveFailure),
    /// Everything that the disk had refused has now been written.
    SavingAgain,
    /// The arcade is ending, and the disk still refuses a game.
    GameLost { failure: SaveFailure, has_earlier_save: bool },
    /// Any other news, such as that a damaged file was set aside.
    News(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFailure {
    pub folder: Option<PathBuf>,
    pub cause: String,
}

impl Notice {
    /// Whether the notice is still true after the arcade has closed.
    pub fn outlasts_the_arcade(&self) -> bool {
        match self {
            Self::CannotSave(_) | Self::SavingAgain => false,
            Self::GameLost { .. } | Self::News(_) => true,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CannotSave(failure) => {
                write!(f, "{failure} Play goes on, and is kept if that is mended before you quit.")
            }
            Self::SavingAgain => f.write_str("Saving works again, and nothing was lost."),
            Self::GameLost { failure, has_earlier_save: false } => {
                write!(f, "{failure} The game was lost.")
            }
            Self::GameLost { failure, has_earlier_save: true } => {
                write!(f, "{failure} The game's last moves were lost; an earlier save is kept.")
            }
            Self::News(news) => f.write_str(news),
        }
    }
}

impl fmt::Display for SaveFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.folder {
            Some(folder) => write!(f, "Cannot save in {}: {}.", folder.display(), self.cause),
            None => write!(f, "Cannot save: {}.", self.cause),
        }
    }
}
