//! A game's way through the store: `saves/` while it is on, then `finished/`, then `games/`.
//!
//! A game is in `finished/` only while it is being counted. Counting is the same if done twice,
//! so whatever a crash leaves there is simply counted at the next start.

use std::time::SystemTime;

use super::Storage;
use crate::files::Limit;
use crate::game::{SavedGame, Unreadable};
use crate::play::{Catalog, Table};

/// An unfinished game, known by its file's name alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: String,
    pub id: String,
    pub written: SystemTime,
}

fn file(folder: &str, game: &str, id: &str) -> String {
    format!("{folder}/{game}.{id}.toml")
}

impl Storage {
    /// Saves a game, or counts it if it is over. Returns any honour that it earned.
    pub fn keep(&mut self, table: &(dyn Table + 'static)) -> Option<String> {
        if !table.has_begun() {
            return None;
        }
        let record = table.record();
        let name =
            file(if record.finished { "finished" } else { "saves" }, &record.game, &record.id);
        if self.folder.write(&name, &record.to_string()) {
            self.unwritten_saves.remove(&name);
            // The disk works, so whatever it refused earlier can follow.
            self.unwritten_saves
                .retain(|name, record| !self.folder.write(name, &record.to_string()));
        } else {
            self.unwritten_saves.insert(name, record);
        }
        table.result().and_then(|_| self.count(table))
    }

    fn count(&mut self, table: &(dyn Table + 'static)) -> Option<String> {
        let game = table.cabinet().info().id;
        let id = &table.terms().id;
        let today = (self.now)().date();
        self.unwritten_saves.remove(&file("saves", game, id));
        let (entered, written) = self.update(|records| records.enter(table, today));
        // The last save is all that the disk has of the game, until the result is on it.
        if written || !self.unwritten_saves.contains_key(&file("finished", game, id)) {
            self.discard(game, id);
        }
        if written {
            if entered.is_listed {
                self.folder.rename(&file("finished", game, id), &file("games", game, id));
            } else {
                self.folder.remove(&file("finished", game, id));
            }
            for old in &entered.dropped {
                self.folder.remove(&file("games", &old.game, &old.id));
            }
        }
        entered.honour
    }

    /// Counts any game that ended just as the program died.
    pub fn recover(&mut self, catalog: Catalog) {
        for (name, _) in self.folder.list("finished") {
            if let Some(table) = self.open(&name, catalog) {
                self.count(table.as_ref());
            }
        }
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self, catalog: Catalog) -> Vec<Save> {
        let is_superseded = |name: &str| {
            [name, &name.replacen("saves", "finished", 1)]
                .iter()
                .any(|&name| self.unwritten_saves.contains_key(name))
        };
        let in_memory = self.unwritten_saves.keys().map(|name| (name.clone(), SystemTime::now()));
        let on_disk =
            self.folder.list("saves").into_iter().filter(|(name, _)| !is_superseded(name));
        let save = |(name, written): (String, SystemTime)| {
            let (game, id) = name.strip_prefix("saves/")?.strip_suffix(".toml")?.split_once('.')?;
            catalog.find(game).map(|_| Save { game: game.to_owned(), id: id.to_owned(), written })
        };
        let mut saves: Vec<Save> = in_memory.chain(on_disk).filter_map(save).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.written));
        saves
    }

    pub fn unfinished(&mut self, game: &str, id: &str, catalog: Catalog) -> Option<Box<dyn Table>> {
        self.open(&file("saves", game, id), catalog)
    }

    pub fn past_game(&mut self, game: &str, id: &str, catalog: Catalog) -> Option<Box<dyn Table>> {
        self.open(&file("games", game, id), catalog)
            .or_else(|| self.open(&file("finished", game, id), catalog))
    }

    /// Deletes an unfinished game.
    pub fn discard(&mut self, game: &str, id: &str) {
        self.unwritten_saves.remove(&file("saves", game, id));
        self.folder.remove(&file("saves", game, id));
    }

    fn open(&mut self, name: &str, catalog: Catalog) -> Option<Box<dyn Table>> {
        if let Some(record) = self.unwritten_saves.get(name) {
            return catalog.restore(record).ok();
        }
        self.folder.read(name, Limit::GAME, |text| {
            let record = SavedGame::parse(text)?;
            let cabinet = catalog.find(&record.game).ok_or(Unreadable::Newer)?;
            cabinet.restore(&record).map_err(|error| Unreadable::Damaged(error.to_string()))
        })
    }
}
