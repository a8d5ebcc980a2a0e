//! Unfinished games, which several windows may have open.
//!
//! A window remembers each save as it last read or wrote it, and writes only if the file is still
//! so. Nothing is locked while a game is open, so a window that was killed is in nobody's way.

use std::collections::HashMap;
use std::time::SystemTime;

use super::counting::is_counted;
use super::filing::{Filing, GameToKeep};
use super::folder::{Folder, ListedFile};
use crate::files::{Limit, Unreadable};
use crate::game::SavedGame;

const GONE_ON: &str =
    "This game has gone on in another window. That progress is kept, in place of this window's.";
const FINISHED: &str =
    "This game has been finished in another window, and counts as it ended there.";
const REPEAT: &str = "This is a copy of a game that has been counted, so it changes no record.";

/// A function that says whether the rules allow a game. One that they do not is set aside as damaged.
pub type Check<'a> = &'a dyn Fn(&SavedGame) -> Result<(), Unreadable>;

/// An unfinished game, as far as the name of its file tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: String,
    pub name: String,
    pub written: SystemTime,
}

impl Save {
    pub(super) fn of(file: ListedFile) -> Option<Self> {
        let (game, _id) = file.name.split_once('.')?;
        Some(Self { game: game.to_owned(), name: file.name, written: file.written })
    }
}

pub(super) fn read(folder: &mut Folder, path: &str, check: Check) -> Option<SavedGame> {
    let parse = |text: &str| {
        let game = SavedGame::parse(text)?;
        check(&game)?;
        Ok(game)
    };
    folder.read(path, Limit::GAME, &parse)
}

/// What came of writing a game.
pub(super) enum Written {
    Yes,
    /// The disk refused, so the game must be written later.
    Refused,
    /// There was nothing to keep.
    Needless,
    /// Another window has gone further with the game.
    Overtaken,
}

/// The saves that this window has open.
#[derive(Default)]
pub(super) struct OpenSaves {
    /// What each file held when this window last read or wrote it.
    last_seen: HashMap<String, SavedGame>,
    /// The file that each game was opened from, by the game's id.
    opened_from: HashMap<String, String>,
}

impl OpenSaves {
    /// Remembers what a file holds, or that it is not there.
    pub fn remember(&mut self, name: &str, game: Option<&SavedGame>) {
        self.last_seen.remove(name);
        self.opened_from.retain(|_, file| file != name);
        if let Some(game) = game {
            self.opened_from.insert(game.id.clone(), name.to_owned());
            self.last_seen.insert(name.to_owned(), game.clone());
        }
    }

    /// A game stays in the file that it was opened from, whatever that is called.
    pub fn file_of(&self, game: &SavedGame) -> String {
        self.opened_from.get(&game.id).cloned().unwrap_or_else(|| game.file_name())
    }

    /// Puts a game in `saves/`, or moves it to `finished/`. The caller holds the folder's lock.
    pub fn write(&mut self, folder: &mut Folder, name: &str, game: &GameToKeep) -> Written {
        let on_disk = read(folder, &format!("saves/{name}"), &|_| Ok(()));
        let last_seen = self.last_seen.get(name);
        let was_last_seen_as =
            |other: &SavedGame| last_seen.is_some_and(|seen| seen.is_same_but_for_clock(other));

        if let Some(on_disk) = &on_disk {
            if !was_last_seen_as(on_disk) {
                folder.tell(GONE_ON);
                return Written::Overtaken;
            }
        } else {
            // Every window's daily round has the same id, so it can end before it is saved here.
            let may_be_open_elsewhere =
                last_seen.is_some() || matches!(game.filing, Filing::DailyRound(_));
            if may_be_open_elsewhere && is_counted(folder, game) {
                folder.tell(FINISHED);
                return Written::Overtaken;
            }
            // The save was deleted, and only a new move brings it back.
            if was_last_seen_as(&game.saved) {
                return Written::Needless;
            }
        }

        if game.saved.finished {
            self.write_finished(folder, name, game)
        } else {
            self.write_unfinished(folder, name, game.saved.clone(), on_disk)
        }
    }

    fn write_unfinished(
        &mut self,
        folder: &mut Folder,
        name: &str,
        mut game: SavedGame,
        on_disk: Option<SavedGame>,
    ) -> Written {
        // Time that another window spent on the same position is not given back.
        if let Some(on_disk) = on_disk
            && on_disk.is_same_but_for_clock(&game)
        {
            game.clock = game.clock.max(on_disk.clock);
        }
        if !folder.write_quickly(&format!("saves/{name}"), &game.to_string()) {
            return Written::Refused;
        }
        self.remember(name, Some(&game));
        Written::Yes
    }

    fn write_finished(&mut self, folder: &mut Folder, name: &str, game: &GameToKeep) -> Written {
        let written = if is_counted(folder, game) {
            folder.tell(REPEAT);
            Written::Needless
        } else if folder.write(&format!("finished/{name}"), &game.saved.to_string()) {
            Written::Yes
        } else {
            return Written::Refused;
        };
        folder.remove(&format!("saves/{name}"));
        self.remember(name, None);
        written
    }
}
