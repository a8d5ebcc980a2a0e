//! Unfinished games, which several windows may have open.
//!
//! A window remembers each save as it last read or wrote it, and writes only if the file is still
//! so. Nothing is locked while a game is open, so a window that was killed is in nobody's way.

use std::collections::HashMap;
use std::time::SystemTime;

use super::counting::is_counted;
use super::folder::Folder;
use crate::files::Limit;
use crate::game::{Purpose, SavedGame, Unreadable};

const GONE_ON: &str =
    "This game has gone on in another window. That progress is kept, in place of this window's.";
const FINISHED: &str =
    "This game has been finished in another window, and counts as it ended there.";
const REPEAT: &str = "This is a copy of a game that has been counted, so it changes no record.";

/// Says whether the rules allow a game. One that they do not is set aside as damaged.
pub type Check<'a> = &'a dyn Fn(&SavedGame) -> Result<(), Unreadable>;

/// An unfinished game, known by its file alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: String,
    pub name: String,
    pub written: SystemTime,
}

impl Save {
    pub(super) fn of((name, written): (String, SystemTime)) -> Option<Self> {
        Some(Self { game: name.split_once('.')?.0.to_owned(), name, written })
    }
}

pub(super) fn read(folder: &mut Folder, path: &str, check: Check) -> Option<SavedGame> {
    let parse = |text: &str| SavedGame::parse(text).and_then(|game| check(&game).map(|()| game));
    folder.read(path, Limit::GAME, &parse)
}

pub(super) enum Written {
    Yes,
    Refused,
    /// There was nothing to keep.
    Needless,
    Overtaken,
}

#[derive(Default)]
pub(super) struct Saves {
    /// What each file held when this window last read or wrote it.
    seen: HashMap<String, SavedGame>,
    /// The file that each game was opened from, by its id.
    opened_from: HashMap<String, String>,
}

impl Saves {
    pub fn note(&mut self, name: &str, game: Option<&SavedGame>) {
        self.seen.remove(name);
        self.opened_from.retain(|_, other| other != name);
        if let Some(game) = game {
            self.opened_from.insert(game.id.clone(), name.to_owned());
            self.seen.insert(name.to_owned(), game.clone());
        }
    }

    pub fn name_for(&self, game: &SavedGame) -> String {
        self.opened_from.get(&game.id).cloned().unwrap_or_else(|| game.file_name())
    }

    /// Puts a game in `saves/`, or moves it to `finished/`. The caller holds the folder's lock.
    pub fn write(&mut self, folder: &mut Folder, name: &str, game: &SavedGame) -> Written {
        let path = format!("saves/{name}");
        let (on_disk, seen) = (read(folder, &path, &|_| Ok(())), self.seen.get(name));
        // Every window's daily round has the same id, so it may have ended before it was saved here.
        let is_shared =
            seen.is_some() || matches!(game.purpose, Purpose::Daily { scored: true, .. });
        let news = match &on_disk {
            Some(theirs) if !seen.is_some_and(|seen| seen.is_level_with(theirs)) => Some(GONE_ON),
            None if is_shared && is_counted(folder, game) => Some(FINISHED),
            // It was deleted, and only a new move brings it back.
            None if seen.is_some_and(|seen| seen.is_level_with(game)) => return Written::Needless,
            _ => None,
        };
        if let Some(news) = news {
            folder.notices.push(news.to_owned());
            return Written::Overtaken;
        }

        if !game.finished {
            let level = on_disk.filter(|theirs| theirs.is_level_with(game));
            let clock = level.map_or(0, |theirs| theirs.clock);
            let game = SavedGame { clock: game.clock.max(clock), ..game.clone() };
            if !folder.write_quickly(&path, &game.to_string()) {
                return Written::Refused;
            }
            self.note(name, Some(&game));
            return Written::Yes;
        }
        let is_repeat = is_counted(folder, game);
        if is_repeat {
            folder.notices.push(REPEAT.into());
        } else if !folder.write(&format!("finished/{name}"), &game.to_string()) {
            return Written::Refused;
        }
        folder.remove(&path);
        self.note(name, None);
        if is_repeat { Written::Needless } else { Written::Yes }
    }
}
