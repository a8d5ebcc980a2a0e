//! What outlives a session: saves, records and past games. `docs/storage.md` has the formats.
//!
//! Nothing here fails. Trouble becomes a notice, and play goes on from memory.

mod calendar;
mod folder;
mod records;
mod saves;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

pub use calendar::{Calendar, Round};
pub use records::{Counts, HighScore, Played, Records};
pub use saves::Save;

use crate::files::Limit;
use crate::game::{SavedGame, read_versioned};
use crate::prose::joined;
use folder::Folder;

const RECORDS: &str = "records.toml";
/// More than all the built-in answers, and few enough to read in an instant.
const MOST_DEALT: usize = 10_000;

pub struct Storage {
    folder: Folder,
    /// The local time. Tests bring their own.
    pub now: fn() -> ZonedDateTime,
    /// Saves and records that could not be written, kept for the rest of the session.
    unwritten_saves: BTreeMap<String, SavedGame>,
    unwritten_records: Option<Records>,
}

#[derive(Serialize, Deserialize)]
struct Dealt {
    format: u32,
    /// In hexadecimal, with spaces between.
    fingerprints: String,
}

impl Storage {
    /// The store in a folder, which need not exist yet. Without one, nothing is kept.
    pub fn at(root: Option<PathBuf>) -> Self {
        Self {
            folder: Folder::new(root),
            now: ZonedDateTime::now,
            unwritten_saves: BTreeMap::new(),
            unwritten_records: None,
        }
    }

    pub fn in_data_folder() -> Self {
        Self::at(
            etcetera::choose_base_strategy().ok().map(|folders| folders.data_dir().join("parlour")),
        )
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.folder.notices)
    }

    pub fn records(&mut self) -> Records {
        self.unwritten_records.clone().unwrap_or_else(|| self.stored_records())
    }

    fn stored_records(&mut self) -> Records {
        self.folder
            .read(RECORDS, Limit::RECORDS, |text| read_versioned(text, Records::FORMAT))
            .unwrap_or_default()
    }

    /// Changes the records under a lock, reading them afresh, so that two arcades both keep their
    /// results. Returns what `change` did, and whether it is on the disk.
    fn update<T>(&mut self, change: impl Fn(&mut Records) -> T) -> (T, bool) {
        let lock = self.folder.lock();
        let mut records = self.stored_records();
        let mut result = change(&mut records);
        let written = lock.is_some()
            && toml::to_string(&records).is_ok_and(|text| self.folder.write(RECORDS, &text));
        match &mut self.unwritten_records {
            _ if written => self.unwritten_records = None,
            Some(remembered) => result = change(remembered),
            None => self.unwritten_records = Some(records),
        }
        (result, written)
    }

    /// Notes that today's challenge has been begun, so that it stays open past midnight.
    pub fn begin_day(&mut self) {
        let now = (self.now)();
        self.update(|records| records.daily.begin(&now));
    }

    /// The fingerprints of the words that a game has dealt.
    pub fn dealt(&mut self, game: &str) -> BTreeSet<u64> {
        let dealt = self.folder.read(&format!("dealt/{game}.toml"), Limit::GAME, |text| {
            read_versioned::<Dealt>(text, 1)
        });
        let text = dealt.map(|dealt| dealt.fingerprints).unwrap_or_default();
        text.split(' ').flat_map(|hex| u64::from_str_radix(hex, 16)).collect()
    }

    pub fn remember_dealt(&mut self, game: &str, dealt: &BTreeSet<u64>) {
        let fingerprints =
            joined(dealt.iter().take(MOST_DEALT).map(|hash| format!("{hash:x}")), " ");
        if let Ok(text) = toml::to_string(&Dealt { format: 1, fingerprints }) {
            self.folder.write(&format!("dealt/{game}.toml"), &text);
        }
    }
}
