//! A finished game's way into the records: from `finished/` to `games/`, once and for ever.
//!
//! Counting is the same if done twice, so whatever a crash leaves in `finished/` is simply counted
//! at the next start. Whoever writes holds the folder's lock.

use jiff::ZonedDateTime;

use super::folder::Folder;
use super::format_1;
use super::records::{GameResult, RECENT_GAMES, Records};
use crate::files::Limit;
use crate::game::{Purpose, SavedGame, read_versioned};

pub const RECORDS: &str = "records.toml";
/// The ids of the counted games that are no longer among the recent ones, one on each line.
const COUNTED: &str = "counted.txt";

pub fn read_records(folder: &mut Folder) -> Records {
    let parse = |text: &str| read_versioned(text, Records::FORMAT);
    format_1::migrate(folder.read(RECORDS, Limit::RECORDS, &parse).unwrap_or_default())
}

fn write_records(folder: &mut Folder, records: &Records) -> bool {
    toml::to_string(records).is_ok_and(|text| folder.write(RECORDS, &text))
}

pub fn begin_day(folder: &mut Folder, now: &ZonedDateTime) -> bool {
    let mut records = read_records(folder);
    records.daily.begin(now);
    write_records(folder, &records)
}

/// Whether this game has been counted, or is about to be.
pub fn is_counted(folder: &mut Folder, game: &SavedGame) -> bool {
    let is_waiting = |folder: &Folder| folder.has(&format!("finished/{}", game.file_name()));
    matches!(game.purpose, Purpose::Regular | Purpose::Daily { scored: true, .. })
        && (is_waiting(folder)
            || read_records(folder).has(game)
            || folder.has_line(COUNTED, &game.id))
}

/// Counts the game in the file `finished/NAME`. Returns whether the disk took it.
pub fn count(folder: &mut Folder, name: &str, game: &SavedGame, result: &GameResult) -> bool {
    let before = read_records(folder);
    let mut records = before.clone();
    if !folder.has_line(COUNTED, &game.id) {
        let dropped = records.enter(game, result).dropped;
        let noted = dropped.iter().all(|old| folder.add_line(COUNTED, &old.id));
        if !noted || records != before && !write_records(folder, &records) {
            return false;
        }
        dropped.iter().for_each(|old| folder.remove(&format!("games/{}", old.file_name())));
    }
    let (finished, past) = (format!("finished/{name}"), format!("games/{}", game.file_name()));
    // A puzzle's file is used again, perhaps by now for the next puzzle.
    if !matches!(game.purpose, Purpose::Puzzle { .. }) {
        folder.remove(&format!("saves/{name}"));
    }
    if records.recent.iter().any(|played| played.id == game.id) && !folder.has(&past) {
        folder.rename(&finished, &past);
    } else {
        folder.remove(&finished);
    }
    trim_past_games(folder);
    true
}

/// Holds `games/` to its cap. The oldest of the games that the records do not list go first.
pub fn trim_past_games(folder: &mut Folder) {
    let mut files = folder.list("games");
    let excess = files.len().saturating_sub(RECENT_GAMES);
    if excess > 0 {
        let listed: Vec<String> =
            read_records(folder).recent.iter().map(|played| played.file_name()).collect();
        files.sort_by_key(|(name, written)| (listed.contains(name), *written));
        files[..excess].iter().for_each(|(name, _)| folder.remove(&format!("games/{name}")));
    }
}
