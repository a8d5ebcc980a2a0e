//! A list of games, and finding one in it by its id.

use super::{GameKind, Match};
use crate::error::{Error, Result};
use crate::game::{Info, SavedGame, Unreadable};
use crate::prose::quoted;

#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [GameKind]);

impl Catalog {
    /// The first games have the menu's digits from 1 and make up the daily challenge. Both are
    /// promised to stay as they are, so a later game comes after them, as a bonus round.
    pub const MAIN_GAMES: usize = 5;

    pub fn iter(self) -> impl Iterator<Item = &'static GameKind> {
        self.0.iter()
    }

    pub fn infos(self) -> Vec<&'static Info> {
        self.iter().map(|kind| kind.info).collect()
    }

    /// The games whose rounds complete a day.
    pub fn main_games(self) -> Vec<&'static Info> {
        self.iter().take(Self::MAIN_GAMES).map(|kind| kind.info).collect()
    }

    pub fn bonus_games(self) -> Vec<&'static Info> {
        self.infos().split_off(self.main_games().len())
    }

    pub fn with_puzzles(self) -> Vec<&'static GameKind> {
        self.iter().filter(|kind| kind.puzzles.is_some()).collect()
    }

    pub fn is_bonus(self, kind: &GameKind) -> bool {
        self.iter().skip(Self::MAIN_GAMES).any(|bonus| bonus.info.id == kind.info.id)
    }

    pub fn board_games(self) -> Vec<&'static GameKind> {
        self.iter().filter(|kind| kind.is_board_game).collect()
    }

    pub fn find(self, id: &str) -> Option<&'static GameKind> {
        self.iter().find(|kind| kind.info.id == id)
    }

    /// The title of a game named in a stored file, or that name if it is not one of these.
    pub fn title(self, id: &str) -> &str {
        self.find(id).map_or(id, |kind| kind.info.title)
    }

    /// No file is read, so a word game has only the lists that have been.
    pub fn restore(self, saved: &SavedGame) -> Result<Match> {
        let unknown = || Error::Input(format!("there is no game called {}", quoted(&saved.game)));
        Match::restore(self.find(&saved.game).ok_or_else(unknown)?, saved)
    }

    /// Whether a stored game is one that the rules allow. An unknown game is a later release's.
    pub fn check(self, saved: &SavedGame) -> Result<(), Unreadable> {
        let restored = Match::restore(self.find(&saved.game).ok_or(Unreadable::Newer)?, saved);
        restored.map(drop).map_err(|error| Unreadable::Damaged(error.to_string()))
    }
}
