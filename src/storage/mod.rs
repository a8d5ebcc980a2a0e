//! What outlives a session: saves, records and past games. `docs/storage.md` has the formats.
//!
//! Nothing here fails. Trouble becomes a notice, play goes on from memory, and whatever the disk
//! refused is tried again at each chance.

mod calendar;
mod card;
mod counting;
mod course;
mod folder;
mod format_1;
mod players;
mod records;
mod saves;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use calendar::{Calendar, Round};
pub use card::{Grade, against_par};
pub use course::{Course, rating_of};
pub use players::{Players, Profile};
pub use records::{Counts, GameResult, HighScore, Played, Records};
pub use saves::{Check, Save};

use crate::files::Limit;
use crate::game::{SavedGame, read_versioned};
use crate::prose::joined;
use folder::{Folder, MOMENT};
use saves::{Saves, Written};

/// More than all the built-in answers, and few enough to read in an instant.
const MOST_DEALT: usize = 10_000;

/// One window's way to the data folder, which other windows may be using too.
pub struct Storage {
    /// The local time. Tests bring their own.
    pub now: fn() -> ZonedDateTime,
    folder: Folder,
    saves: Saves,
    /// What has not reached the disk yet, oldest first.
    pending: Vec<Change>,
    was_refused: bool,
}

enum Change {
    /// A game for the file of that name: in `saves/`, or with a result in `finished/`.
    Game(String, SavedGame, Option<GameResult>),
    /// A game in `finished/` that the records do not have yet.
    Count(String, SavedGame, GameResult),
    BeginDay(ZonedDateTime),
}

/// What came of keeping a game.
#[derive(Debug, PartialEq, Eq)]
pub enum Kept {
    /// On the disk, or waiting for it; with any honour that the game earned by ending.
    Stored(Option<String>),
    /// Another window has gone further with it. That game is in this file, unless it has ended.
    Overtaken(Option<String>),
}

#[derive(Serialize, Deserialize)]
struct Dealt {
    format: u32,
    /// In hexadecimal, with spaces between.
    fingerprints: String,
}

impl Storage {
    /// The storage in a folder, which need not exist yet. Without one, nothing is kept.
    pub fn at(root: Option<PathBuf>) -> Self {
        let (folder, now) = (Folder::new(root), ZonedDateTime::now);
        Self { now, folder, saves: Saves::default(), pending: Vec::new(), was_refused: false }
    }

    pub fn in_data_folder() -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        Self::at(folders.map(|folders| folders.data_dir().join("parlour")))
    }

    pub fn root(&self) -> Option<PathBuf> {
        self.folder.root.clone()
    }

    /// Whether nothing has ever been finished here.
    pub fn is_unused(&self) -> bool {
        !self.folder.has(counting::RECORDS) && self.pending.is_empty()
    }

    pub fn today(&self) -> Date {
        (self.now)().date()
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.folder.notices)
    }

    /// Clears up after any arcade that was killed, and counts the games that it had just finished.
    pub fn recover(&mut self, check: Check, result_of: impl Fn(&SavedGame) -> Option<GameResult>) {
        for (name, _) in self.folder.list("finished") {
            let saved = saves::read(&mut self.folder, &format!("finished/{name}"), check);
            if let Some((result, saved)) = saved.as_ref().and_then(&result_of).zip(saved) {
                self.pending.push(Change::Count(name, saved, result));
            }
        }
        self.retry();
        self.folder.remove_drafts();
        counting::trim_past_games(&mut self.folder);
    }

    /// The records, with what is still waiting for the disk.
    pub fn records(&mut self) -> Records {
        let mut records = counting::read_records(&mut self.folder);
        for change in &self.pending {
            match change {
                Change::Game(_, game, Some(result)) | Change::Count(_, game, result) => {
                    _ = records.enter(game, result)
                }
                Change::BeginDay(now) => records.daily.begin(now),
                Change::Game(..) => {}
            }
        }
        records
    }

    /// Saves a game, or counts it if it has a result.
    pub fn keep(&mut self, game: SavedGame, result: Option<GameResult>) -> Kept {
        let name = self.saves.name_for(&game);
        let honour = result.as_ref().and_then(|result| {
            let is_new = !counting::is_counted(&mut self.folder, &game);
            self.records().enter(&game, result).honour.filter(|_| is_new)
        });
        self.forget(&name);
        self.pending.push(Change::Game(name.clone(), game, result));
        if self.write_pending(MOMENT).contains(&name) {
            return Kept::Overtaken(self.folder.has(&format!("saves/{name}")).then_some(name));
        }
        Kept::Stored(honour)
    }

    /// Notes that today's challenge has been begun, so that it stays open past midnight. It is
    /// written at the next chance, when no key is waiting for it.
    pub fn begin_day(&mut self) {
        if !self.records().daily.has_begun(self.today()) {
            self.pending.push(Change::BeginDay((self.now)()));
        }
    }

    /// Tries again whatever the disk has refused.
    pub fn retry(&mut self) {
        self.write_pending(MOMENT);
    }

    /// Whether a game, or the end of one, is still only in memory.
    pub fn is_behind(&self) -> bool {
        self.pending.iter().any(|change| matches!(change, Change::Game(..)))
    }

    /// Returns the names of the games that another window had overtaken.
    fn write_pending(&mut self, patience: Duration) -> Vec<String> {
        let mut overtaken = Vec::new();
        if !self.pending.is_empty()
            && let Some(_lock) = self.folder.lock(patience)
        {
            for change in std::mem::take(&mut self.pending) {
                let left = self.write(change, &mut overtaken);
                self.pending.extend(left);
            }
        }
        if std::mem::replace(&mut self.was_refused, !self.pending.is_empty()) && !self.was_refused {
            self.folder.note_recovery();
        }
        overtaken
    }

    /// Returns what is left to do.
    fn write(&mut self, change: Change, overtaken: &mut Vec<String>) -> Option<Change> {
        let folder = &mut self.folder;
        match change {
            Change::BeginDay(ref now) => (!counting::begin_day(folder, now)).then_some(change),
            Change::Count(ref name, ref game, ref result) => {
                (!counting::count(folder, name, game, result)).then_some(change)
            }
            Change::Game(name, game, result) => match self.saves.write(folder, &name, &game) {
                Written::Yes => result
                    .and_then(|result| self.write(Change::Count(name, game, result), overtaken)),
                Written::Refused => Some(Change::Game(name, game, result)),
                Written::Needless => None,
                Written::Overtaken => {
                    overtaken.push(name);
                    None
                }
            },
        }
    }

    /// The arcade is ending, or stopping: a last try, and everything goes from the system's cache
    /// to the disk.
    pub fn flush(&mut self) {
        self.write_pending(Duration::from_secs(3));
        self.folder.flush();
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self) -> Vec<Save> {
        let mut files = self.folder.list("saves");
        for change in &self.pending {
            if let Change::Game(name, _, result) = change {
                files.retain(|(other, _)| other != name);
                files.extend(result.is_none().then(|| (name.clone(), SystemTime::now())));
            }
        }
        let mut saves: Vec<Save> = files.into_iter().filter_map(Save::of).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.written));
        saves
    }

    pub fn unfinished(&mut self, name: &str, check: Check) -> Option<SavedGame> {
        match self.waiting(name) {
            Some(game) => (!game.finished).then_some(game),
            None => saves::read(&mut self.folder, &format!("saves/{name}"), check),
        }
    }

    /// This window now plays what it read from a file, and keeps it there, whatever its name.
    pub fn adopt(&mut self, name: &str, game: Option<&SavedGame>) {
        if self.waiting(name).is_none() {
            self.saves.note(name, game);
        }
    }

    pub fn past_game(&mut self, name: &str, check: Check) -> Option<SavedGame> {
        let mut read =
            |folder: &str| saves::read(&mut self.folder, &format!("{folder}/{name}"), check);
        read("games").or_else(|| read("finished")).or_else(|| self.waiting(name))
    }

    /// Deletes an unfinished game.
    pub fn discard(&mut self, name: &str) {
        self.forget(name);
        self.folder.remove(&format!("saves/{name}"));
    }

    /// The game for a file, if the disk has yet to take it.
    fn waiting(&self, wanted: &str) -> Option<SavedGame> {
        self.pending.iter().rev().find_map(|change| match change {
            Change::Game(name, game, _) if name == wanted => Some(game.clone()),
            _ => None,
        })
    }

    fn forget(&mut self, unwanted: &str) {
        self.pending
            .retain(|change| !matches!(change, Change::Game(name, _, None) if name == unwanted));
    }

    /// The fingerprints of the words that a game has dealt.
    pub fn dealt(&mut self, game: &str) -> BTreeSet<u64> {
        let parse = |text: &str| read_versioned::<Dealt>(text, 1);
        let dealt = self.folder.read(&format!("dealt/{game}.toml"), Limit::GAME, &parse);
        let text = dealt.map(|dealt| dealt.fingerprints).unwrap_or_default();
        text.split(' ').flat_map(|hex| u64::from_str_radix(hex, 16)).collect()
    }

    /// Returns whether they were written.
    pub fn remember_dealt(&mut self, game: &str, dealt: &BTreeSet<u64>) -> bool {
        let fingerprints =
            joined(dealt.iter().take(MOST_DEALT).map(|hash| format!("{hash:x}")), " ");
        let text = toml::to_string(&Dealt { format: 1, fingerprints }).unwrap_or_default();
        let path = format!("dealt/{game}.toml");
        self.folder.lock(MOMENT).is_some_and(|_lock| self.folder.write_quickly(&path, &text))
    }
}
