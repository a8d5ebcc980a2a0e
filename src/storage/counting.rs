//! A finished game's way into the records: from `finished/` to `games/`, once and for ever.
//!
//! Counting a game twice is the same as counting it once, so whatever a crash leaves in `finished/` is
//! simply counted at the next start. Whoever writes holds the folder's lock.

use jiff::civil::Date;

use super::filing::{Filing, GameToKeep};
use super::folder::Folder;
use super::records::{Played, RECENT_GAMES, Records};
use super::{archive, records_file};

/// Earlier releases listed the ids of all counted games in this one file.
const OLD_LIST_OF_IDS: &str = "counted.txt";

/// The file that lists a counted game's id once the game is no longer recent. An id begins with its year
/// and month, so each month has its own list, and no list grows for ever.
fn list_of_ids(id: &str) -> String {
    let month: String = id.chars().filter(char::is_ascii_digit).take(6).collect();
    format!("counted/ids-{month}.txt")
}

/// Whether this game has been counted, or is about to be.
pub fn is_counted(folder: &mut Folder, game: &GameToKeep) -> bool {
    if matches!(game.filing, Filing::Uncounted | Filing::SharedFile) {
        return false;
    }
    if folder.has(&format!("finished/{}", game.saved.file_name())) {
        return true;
    }
    let mut records = records_file::read(folder);
    is_in_records(folder, &mut records, game)
}

/// A daily round's day is brought back from the archive, so that the round can be entered in it.
fn is_in_records(folder: &mut Folder, records: &mut Records, game: &GameToKeep) -> bool {
    let id = &game.saved.id;
    let is_recent = records.recent.iter().any(|played| played.id == *id);
    match game.filing {
        Filing::Uncounted | Filing::SharedFile => false,
        Filing::CountedOnce => {
            is_recent
                || folder.has_line(&list_of_ids(id), id)
                || folder.has_line(OLD_LIST_OF_IDS, id)
        }
        Filing::DailyRound(date) => {
            archive::recall(folder, records, date, date);
            is_recent || records.daily.round(date, &game.saved.game).is_some()
        }
    }
}

/// Enters a finished game in records that are in memory, unless they have it. Returns what it achieved.
pub fn enter(folder: &mut Folder, records: &mut Records, game: &GameToKeep) -> Option<String> {
    let entry = game.entry.as_ref()?;
    if is_in_records(folder, records, game) {
        return None;
    }
    entry.enter(records)
}

/// Counts the game in the file `finished/NAME`. Returns whether the disk took it.
pub fn count(folder: &mut Folder, name: &str, game: &GameToKeep, today: Date) -> bool {
    let before = records_file::read(folder);
    let mut records = before.clone();
    enter(folder, &mut records, game);
    let old_games = records.take_old_games();
    let is_recent = records.recent.iter().any(|played| played.id == game.saved.id);

    for old in &old_games {
        if !folder.add_line(&list_of_ids(&old.id), &old.id) {
            return false;
        }
    }
    if records != before && !records_file::write(folder, records, today) {
        return false;
    }
    for old in &old_games {
        folder.remove(&format!("games/{}", old.file_name()));
    }

    // A shared file may hold the next game by now.
    if game.filing != Filing::SharedFile {
        folder.remove(&format!("saves/{name}"));
    }
    let finished = format!("finished/{name}");
    let past = format!("games/{}", game.saved.file_name());
    if is_recent && !folder.has(&past) {
        folder.rename(&finished, &past);
    } else {
        folder.remove(&finished);
    }
    trim_past_games(folder);
    true
}

/// Holds `games/` to its limit. The oldest of the games that the records do not list go first.
pub fn trim_past_games(folder: &mut Folder) {
    let mut files = folder.list("games");
    if files.len() <= RECENT_GAMES {
        return;
    }
    let recent = records_file::read(folder).recent;
    let listed: Vec<String> = recent.iter().map(Played::file_name).collect();
    files.sort_by_key(|file| (listed.contains(&file.name), file.written));
    for file in &files[..files.len() - RECENT_GAMES] {
        folder.remove(&format!("games/{}", file.name));
    }
}
