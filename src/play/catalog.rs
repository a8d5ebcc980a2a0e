//! A list of games, and finding one in it by its id.

use super::{GameKind, Table};
use crate::error::{Error, Result};
use crate::game::SavedGame;
use crate::prose::quoted;

#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [&'static dyn GameKind]);

impl Catalog {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn GameKind> {
        self.0.iter().copied()
    }

    pub fn find(self, id: &str) -> Option<&'static dyn GameKind> {
        self.iter().find(|cabinet| cabinet.info().id == id)
    }

    /// The title of a game named in a stored file, or that name if it is not one of these.
    pub fn title(self, id: &str) -> &str {
        self.find(id).map_or(id, |cabinet| cabinet.info().title)
    }

    /// A record that names no file on anyone's machine.
    pub fn shareable(self, record: SavedGame) -> SavedGame {
        let settings = self.find(&record.game).map(|cabinet| cabinet.info().all_settings());
        SavedGame { options: record.options.without_files(&settings.unwrap_or_default()), ..record }
    }

    pub fn restore(self, record: &SavedGame) -> Result<Box<dyn Table>> {
        let unknown = || Error::Input(format!("there is no game called {}", quoted(&record.game)));
        self.find(&record.game).ok_or_else(unknown)?.restore(record)
    }
}
