//! A list of games, and finding one in it by its id.

use super::{GameKind, Match, saving};
use crate::error::{Error, Result, bail};
use crate::files::Unreadable;
use crate::game::{Info, SavedGame};
use crate::prose::quoted;
use crate::stop::Stop;
use crate::words::{ListCache, WordList};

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
        self.iter().skip(Self::MAIN_GAMES).map(|kind| kind.info).collect()
    }

    pub fn is_bonus(self, kind: &GameKind) -> bool {
        self.bonus_games().iter().any(|bonus| bonus.id == kind.info.id)
    }

    pub fn board_games(self) -> Vec<&'static GameKind> {
        self.iter().filter(|kind| kind.is_board_game()).collect()
    }

    /// The board game that comes after this one, or else the first.
    pub fn board_game_after(self, kind: &'static GameKind) -> &'static GameKind {
        let games = self.board_games();
        let later = games.iter().skip_while(|other| other.info.id != kind.info.id).skip(1);
        later.chain(&games).next().unwrap_or(&kind)
    }

    /// The word games that suit a list's words.
    pub fn games_for(self, list: &WordList) -> Vec<&'static GameKind> {
        self.iter().filter(|kind| kind.game.suits(list).is_ok()).collect()
    }

    pub fn find(self, id: &str) -> Option<&'static GameKind> {
        self.iter().find(|kind| kind.info.id == id)
    }

    /// The title of a game named in a stored file, or that name if it is not one of these.
    pub fn title(self, id: &str) -> &str {
        match self.find(id) {
            Some(kind) => kind.info.title,
            None => id,
        }
    }

    fn kind_of(self, saved: &SavedGame) -> Result<&'static GameKind> {
        match self.find(&saved.game) {
            Some(kind) => Ok(kind),
            None => bail!("there is no game called {}", quoted(&saved.game)),
        }
    }

    /// A saved game, without its word list. No file is read.
    pub fn restore(self, saved: &SavedGame) -> Result<Match> {
        let kind = self.kind_of(saved)?;
        saving::restore(kind, saving::variant_of(kind, saved)?, saved)
    }

    /// A saved game with its word list, which hints and the computer need.
    pub fn restore_with_list(
        self,
        saved: &SavedGame,
        lists: &mut ListCache,
        stop: &Stop,
    ) -> Result<Match> {
        let kind = self.kind_of(saved)?;
        let mut variant = saving::variant_of(kind, saved)?;
        // The deal is in the save, so the game outlives a list that can no longer be read.
        if let Err(Error::Stopped(stopped)) = kind.game.read_list(&mut variant, lists, stop) {
            return Err(stopped.into());
        }
        saving::restore(kind, variant, saved)
    }

    /// Whether a stored game is one that the rules allow. An unknown game is a later release's.
    pub fn check(self, saved: &SavedGame) -> Result<(), Unreadable> {
        if self.find(&saved.game).is_none() {
            return Err(Unreadable::Newer);
        }
        match self.restore(saved) {
            Ok(_) => Ok(()),
            Err(error) => Err(Unreadable::Damaged(error.to_string())),
        }
    }
}
