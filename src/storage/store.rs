//! One window's way to one player's files, which other windows may be using too.
//!
//! Nothing here fails. Trouble becomes a notice, play goes on from memory, and whatever the disk
//! refused is tried again at each chance.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use jiff::civil::Date;
use jiff::{SignedDuration, ZonedDateTime};

use super::choices::{self, ChangedChoice, Choices};
use super::filing::GameToKeep;
use super::folder::{BRIEF_WAIT, Folder, LOCK_IS_STUCK, LONGEST_WAIT, ListedFile, NoLock};
use super::notice::{Notice, SaveFailure};
use super::records::Records;
use super::records_file::{self, RECORDS};
use super::root::Root;
use super::saves::{self, Check, OpenSaves, Save, Written};
use super::{archive, counting, dealt};
use crate::game::SavedGame;

/// This file has a line for each lesson of the course that has been finished.
const LESSONS: &str = "course.txt";

const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Records of more bytes than this come from a release that kept every day of the daily challenge there.
const OVERGROWN_RECORDS: u64 = 100_000;

pub struct Storage {
    /// The function that tells the local time. Tests bring their own.
    pub now: fn() -> ZonedDateTime,
    folder: Folder,
    open_saves: OpenSaves,
    /// The changes that have not reached the disk yet, oldest first.
    pending: Vec<Change>,
    /// Since when another window's lock has kept those changes waiting.
    locked_out_since: Option<Instant>,
}

enum Change {
    /// A game is to be written to the file of this name, in `saves/` or in `finished/`.
    Write {
        name: String,
        game: GameToKeep,
    },
    /// A game in `finished/` is to be entered in the records.
    Count {
        name: String,
        game: GameToKeep,
    },
    BeginDay(ZonedDateTime),
    /// The lesson of the course that has this id has been finished.
    FinishLesson(&'static str),
    Choose(ChangedChoice),
}

/// What came of keeping a game.
#[derive(Debug, PartialEq, Eq)]
pub enum Kept {
    /// The game is on the disk, or waiting for it. One that has ended may have achieved something.
    Stored { achievement: Option<String> },
    /// Another window has gone further with the game. It is in `newer_save`, unless it has ended.
    Overtaken { newer_save: Option<String> },
}

impl Storage {
    pub fn new(root: Root) -> Self {
        Self {
            now: ZonedDateTime::now,
            folder: Folder::new(root),
            open_saves: OpenSaves::default(),
            pending: Vec::new(),
            locked_out_since: None,
        }
    }

    /// The first player's storage, in a data folder that need not exist yet.
    pub fn at(data_folder: Option<PathBuf>) -> Self {
        Self::new(data_folder.map_or(Root::Nowhere, Root::DataFolder))
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.folder.root.path().map(Path::to_owned)
    }

    pub fn today(&self) -> Date {
        (self.now)().date()
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.folder.notices)
    }

    /// Clears up after any arcade that was killed, and counts the games that it had just finished.
    /// `restore` gives such a game its entry for the records.
    pub fn recover(&mut self, check: Check, restore: impl Fn(&SavedGame) -> Option<GameToKeep>) {
        for ListedFile { name, .. } in self.folder.list("finished") {
            if let Some(saved) = saves::read(&mut self.folder, &format!("finished/{name}"), check)
                && let Some(game) = restore(&saved)
                && game.entry.is_some()
            {
                self.pending.push(Change::Count { name, game });
            }
        }
        self.retry();
        self.folder.remove_drafts();
        counting::trim_past_games(&mut self.folder);
        self.shrink_overgrown_records();
    }

    /// Moves years of daily rounds to the archive now, so that no key in a game has to wait for that.
    fn shrink_overgrown_records(&mut self) {
        if self.folder.size_of(RECORDS) > OVERGROWN_RECORDS
            && let Ok(_lock) = self.folder.lock(BRIEF_WAIT)
        {
            let records = records_file::read(&mut self.folder);
            let today = self.today();
            records_file::write(&mut self.folder, records, today);
        }
    }

    /// The records, with what is still waiting for the disk.
    pub fn records(&mut self) -> Records {
        let mut records = records_file::read(&mut self.folder);
        for change in &self.pending {
            match change {
                Change::Write { game, .. } | Change::Count { game, .. } => {
                    counting::enter(&mut self.folder, &mut records, game);
                }
                Change::BeginDay(now) => begin_day(&mut self.folder, &mut records, now),
                Change::FinishLesson(_) | Change::Choose(_) => {}
            }
        }
        records.take_old_games();
        records
    }

    /// The records, with the daily rounds of a week on either side of `date`, however long ago that is.
    pub fn records_around(&mut self, date: Date) -> Records {
        let mut records = self.records();
        let (first, last) = (date.saturating_sub(WEEK), date.saturating_add(WEEK));
        archive::recall(&mut self.folder, &mut records, first, last);
        records
    }

    /// Saves a game, or counts it if it is finished. To count a game is to enter it in the records.
    pub fn keep(&mut self, game: GameToKeep) -> Kept {
        // The game is first entered in a copy of the records, only to learn what it achieves, since
        // the disk may not take it yet. The records on the disk are changed by `count_game`.
        let mut achievement = None;
        if game.entry.is_some() && !self.is_counted(&game) {
            let mut records = self.records();
            achievement = counting::enter(&mut self.folder, &mut records, &game);
        }

        let name = self.open_saves.file_of(&game.saved);
        self.drop_pending_save(&name);
        self.pending.push(Change::Write { name: name.clone(), game });
        let overtaken = self.write_pending(BRIEF_WAIT);

        if !overtaken.contains(&name) {
            Kept::Stored { achievement }
        } else if self.folder.has(&format!("saves/{name}")) {
            Kept::Overtaken { newer_save: Some(name) }
        } else {
            Kept::Overtaken { newer_save: None }
        }
    }

    /// Whether a game has been counted, perhaps from another copy of its file.
    pub fn is_counted(&mut self, game: &GameToKeep) -> bool {
        counting::is_counted(&mut self.folder, game)
    }

    /// Notes that today's challenge has been begun, so that it stays open past midnight. The note is
    /// written at the next chance, when no key is waiting for it.
    pub fn begin_day(&mut self) {
        let today = self.today();
        if !self.records_around(today).daily.has_begun(today) {
            self.pending.push(Change::BeginDay((self.now)()));
        }
    }

    pub fn has_finished_lesson(&self, id: &str) -> bool {
        let is_pending =
            |change: &Change| matches!(change, Change::FinishLesson(other) if *other == id);
        self.pending.iter().any(is_pending) || self.folder.has_line(LESSONS, id)
    }

    /// Notes a lesson of the course as finished. The note is written at the next chance.
    pub fn finish_lesson(&mut self, id: &'static str) {
        if !self.has_finished_lesson(id) {
            self.pending.push(Change::FinishLesson(id));
        }
    }

    /// What was last chosen on the set-up screens, with what is still waiting for the disk.
    pub fn choices(&mut self) -> Choices {
        let mut choices = choices::read(&mut self.folder);
        for change in &self.pending {
            if let Change::Choose(change) = change {
                change.apply(&mut choices);
            }
        }
        choices
    }

    /// The change is written at the next chance.
    pub fn change_choice(&mut self, change: ChangedChoice) {
        self.pending.push(Change::Choose(change));
    }

    /// Tries again whatever the disk has refused.
    pub fn retry(&mut self) {
        self.write_pending(BRIEF_WAIT);
    }

    /// Whether a game, or the end of one, is still only in memory.
    pub fn has_unsaved_game(&self) -> bool {
        self.pending.iter().any(|change| matches!(change, Change::Write { .. }))
    }

    /// Whether another window holds the lock, and the player has not been told. It is then worth trying
    /// again soon, even if no key is pressed.
    pub fn is_waiting_for_lock(&self) -> bool {
        self.locked_out_since.is_some() && self.folder.failure.is_none()
    }

    /// Makes a last try before the arcade stops, and waits until the disk has everything.
    pub fn flush(&mut self) {
        let has_waited_in_vain = self.locked_out_since.is_some() && self.folder.failure.is_some();
        self.write_pending(if has_waited_in_vain { BRIEF_WAIT } else { LONGEST_WAIT });
        self.folder.flush();
    }

    /// Flushes as the arcade ends, and tells of any game that is lost because the disk still refuses it.
    pub fn close(&mut self) {
        self.flush();
        // Each try waits a moment for the other program to close the file.
        let start = Instant::now();
        while self.folder.has_met_file_in_use
            && !self.pending.is_empty()
            && start.elapsed() < LONGEST_WAIT
        {
            self.flush();
        }
        let Some(name) = self.pending.iter().find_map(Change::unsaved_file) else { return };
        let has_earlier_save = self.folder.has(&format!("saves/{name}"));
        let failure = self.folder.failure.clone().unwrap_or_else(|| SaveFailure {
            folder: self.path(),
            cause: "a file that cannot be read is in the way".to_owned(),
        });
        self.folder.notices.push(Notice::GameLost { failure, has_earlier_save });
    }

    /// Returns the names of the games that another window had overtaken.
    fn write_pending(&mut self, longest_wait: Duration) -> Vec<String> {
        let mut overtaken = Vec::new();
        if self.pending.is_empty() {
            self.locked_out_since = None;
            return overtaken;
        }
        let start = Instant::now();
        let _lock = match self.folder.lock(longest_wait) {
            Ok(lock) => lock,
            Err(NoLock::Refused) => return overtaken,
            Err(NoLock::HeldByAnotherWindow) => {
                if self.locked_out_since.get_or_insert(start).elapsed() > LONGEST_WAIT {
                    self.folder.report_failure(LOCK_IS_STUCK);
                }
                return overtaken;
            }
        };
        self.locked_out_since = None;

        for change in std::mem::take(&mut self.pending) {
            match change {
                Change::Write { name, game } => self.write_game(name, game, &mut overtaken),
                Change::Count { name, game } => self.count_game(name, game),
                Change::BeginDay(now) => self.write_begun_day(now),
                Change::FinishLesson(id) => self.write_finished_lesson(id),
                // A choice that the disk refuses is not tried again, since it is easily made anew.
                Change::Choose(change) => choices::write(&mut self.folder, &change),
            }
        }
        if self.pending.is_empty() {
            self.folder.report_recovery();
        }
        overtaken
    }

    fn write_game(&mut self, name: String, game: GameToKeep, overtaken: &mut Vec<String>) {
        match self.open_saves.write(&mut self.folder, &name, &game) {
            Written::Yes if game.entry.is_some() => self.count_game(name, game),
            Written::Yes | Written::Needless => {}
            Written::Refused => self.pending.push(Change::Write { name, game }),
            Written::Overtaken => overtaken.push(name),
        }
    }

    fn count_game(&mut self, name: String, game: GameToKeep) {
        let today = self.today();
        if !counting::count(&mut self.folder, &name, &game, today) {
            self.pending.push(Change::Count { name, game });
        }
    }

    fn write_begun_day(&mut self, now: ZonedDateTime) {
        let mut records = records_file::read(&mut self.folder);
        begin_day(&mut self.folder, &mut records, &now);
        if !records_file::write(&mut self.folder, records, now.date()) {
            self.pending.push(Change::BeginDay(now));
        }
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self) -> Vec<Save> {
        let mut files = self.folder.list("saves");
        for change in &self.pending {
            if let Change::Write { name, game } = change {
                files.retain(|file| file.name != *name);
                if !game.saved.finished {
                    files.push(ListedFile { name: name.clone(), written: SystemTime::now() });
                }
            }
        }
        let mut saves: Vec<Save> = files.into_iter().filter_map(Save::of).collect();
        saves.sort_by_key(|save| Reverse(save.written));
        saves
    }

    pub fn unfinished(&mut self, name: &str, check: Check) -> Option<SavedGame> {
        match self.pending_game(name) {
            Some(game) if game.finished => None,
            Some(game) => Some(game),
            None => saves::read(&mut self.folder, &format!("saves/{name}"), check),
        }
    }

    /// Notes that this window now plays what it read from a file, or that it found no such file.
    pub fn note_opened(&mut self, name: &str, game: Option<&SavedGame>) {
        if self.pending_game(name).is_none() {
            self.open_saves.remember(name, game);
        }
    }

    pub fn past_game(&mut self, name: &str, check: Check) -> Option<SavedGame> {
        for subfolder in ["games", "finished"] {
            if let Some(game) = saves::read(&mut self.folder, &format!("{subfolder}/{name}"), check)
            {
                return Some(game);
            }
        }
        self.pending_game(name)
    }

    /// Deletes an unfinished game.
    pub fn delete(&mut self, name: &str) {
        self.drop_pending_save(name);
        self.folder.remove(&format!("saves/{name}"));
    }

    /// The latest game for a file, if the disk has yet to take it.
    fn pending_game(&self, file: &str) -> Option<SavedGame> {
        self.pending.iter().rev().find_map(|change| match change {
            Change::Write { name, game } if name == file => Some(game.saved.clone()),
            _ => None,
        })
    }

    fn write_finished_lesson(&mut self, id: &'static str) {
        if !self.folder.add_line(LESSONS, id) {
            self.pending.push(Change::FinishLesson(id));
        }
    }

    /// A finished game is never dropped, since it has yet to be counted.
    fn drop_pending_save(&mut self, file: &str) {
        self.pending.retain(|change| match change {
            Change::Write { name, game } => name != file || game.saved.finished,
            _ => true,
        });
    }

    /// The fingerprints of the words that a game has dealt.
    pub fn dealt(&mut self, game: &str) -> BTreeSet<u64> {
        dealt::read(&mut self.folder, game)
    }

    /// Returns whether the fingerprints were written.
    pub fn remember_dealt(&mut self, game: &str, fingerprints: &BTreeSet<u64>) -> bool {
        dealt::write(&mut self.folder, game, fingerprints)
    }
}

impl Change {
    /// The name of the file, if this is a game that is only in memory.
    fn unsaved_file(&self) -> Option<&str> {
        match self {
            Self::Write { name, .. } => Some(name),
            _ => None,
        }
    }
}

/// If the clock has been set back, the day may be in the archive already.
fn begin_day(folder: &mut Folder, records: &mut Records, now: &ZonedDateTime) {
    archive::recall(folder, records, now.date(), now.date());
    records.daily.begin(now);
}
