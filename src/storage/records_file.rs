//! Reads and writes `records.toml`, and notices if it has been cut short.

use std::path::Path;

use jiff::civil::Date;

use super::folder::Folder;
use super::records::{RECENT_GAMES, Records};
use super::{archive, format_1};
use crate::files::{Limit, Unreadable, has_end_mark, read_versioned, with_end_mark};

pub const RECORDS: &str = "records.toml";

const NEWEST_FORMAT: u32 = 3;

/// Records are written in the oldest format that can hold them. Format 3 added the archive, the
/// named steps, the themes and the mistakes that are put right.
fn format_of(records: &Records) -> u32 {
    let mut courses = records.courses.values();
    let has_newer_course =
        courses.any(|course| !course.themes.is_empty() || !course.mended.is_empty());
    let is_newest = records.archived_run.is_some() || !records.steps.is_empty() || has_newer_course;
    if is_newest { NEWEST_FORMAT } else { 2 }
}

struct Parsed {
    records: Records,
    is_cut_short: bool,
}

pub fn read(folder: &mut Folder) -> Records {
    // A file that has been cut gives way to its backup. Without one, what is left is better than nothing.
    let has_backup = folder.has_backup_of(RECORDS);
    let parse_if_usable = |text: &str| match parse(text)? {
        Parsed { is_cut_short: true, .. } if has_backup => Err(Unreadable::cut_short()),
        parsed => Ok(parsed),
    };
    let Some(Parsed { records, is_cut_short }) =
        folder.read(RECORDS, Limit::RECORDS, &parse_if_usable)
    else {
        return Records { format: 2, ..Records::default() };
    };
    if is_cut_short {
        keep_what_is_left(folder, &records);
    } else if has_backup && !folder.has_backup_of(RECORDS) {
        folder.renew_backup(RECORDS);
    }
    records
}

fn parse(text: &str) -> Result<Parsed, Unreadable> {
    let mut records: Records = read_versioned(text, NEWEST_FORMAT)?;
    let is_cut_short = !has_end_mark(text) && lacks_its_end(text, &records);
    if records.format == 1 {
        format_1::add_score_keys(&mut records);
    }
    // On Windows, earlier releases wrote the path of a word list with `\\?\` before it.
    for (list, words) in std::mem::take(&mut records.missed) {
        let plain_path = dunce::simplified(Path::new(&list)).display().to_string();
        records.missed.entry(plain_path).or_default().extend(words);
    }
    records.format = format_of(&records);
    Ok(Parsed { records, is_cut_short })
}

/// Earlier releases wrote no end mark. But they always wrote a `daily` table, and they ended with one
/// recent game for each that was played, up to a limit.
fn lacks_its_end(text: &str, records: &Records) -> bool {
    let has_calendar = text.parse::<toml::Table>().is_ok_and(|table| table.contains_key("daily"));
    let totals = records.games.keys().map(|game| records.total(game).played);
    let played = totals.fold(0, u64::saturating_add);
    !has_calendar || (records.recent.len() as u64) < played.min(RECENT_GAMES as u64)
}

/// Writes the records again, whole, so that the player is told only once.
fn keep_what_is_left(folder: &mut Folder, records: &Records) {
    match folder.copy_aside(RECORDS) {
        Ok(copy) => {
            let news =
                "The records' file was cut short, and has no earlier copy. What it holds is kept";
            folder.tell(format!("{news}. The file as it was found is now {}", copy.display()));
            write_as_they_are(folder, records);
        }
        Err(error) => folder.report_failure(error),
    }
}

/// Returns whether the disk took the records. The caller holds the folder's lock.
pub fn write(folder: &mut Folder, mut records: Records, today: Date) -> bool {
    archive::move_old_days(folder, &mut records, today);
    records.format = format_of(&records);
    write_as_they_are(folder, &records)
}

fn write_as_they_are(folder: &mut Folder, records: &Records) -> bool {
    let Ok(text) = toml::to_string(records) else { return false };
    folder.write_with_backup(RECORDS, &with_end_mark(&text))
}
