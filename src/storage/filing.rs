//! What storage is told about a game that it is to keep.

use std::rc::Rc;

use jiff::civil::Date;

use super::Records;
use crate::game::SavedGame;

#[derive(Clone)]
pub struct GameToKeep {
    pub saved: SavedGame,
    pub filing: Filing,
    /// What the game changes in the records. This is `None` until the game is finished.
    pub entry: Option<Rc<dyn RecordsEntry>>,
}

/// How storage can tell a game from the others, so that none is counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filing {
    /// It does no harm if the game is entered twice.
    Uncounted,
    /// The game's id is its own, and is remembered for ever once it has been counted.
    CountedOnce,
    /// Every window's round of this day has the same id. The calendar shows whether it was counted.
    DailyRound(Date),
    /// One game after another has the same id, and so the same file, as puzzles do.
    SharedFile,
}

/// What a finished game changes in the records.
pub trait RecordsEntry {
    /// Returns a sentence about anything that the game achieved, such as a high score.
    fn enter(&self, records: &mut Records) -> Option<String>;
}
