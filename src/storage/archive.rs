//! The daily challenge's older days, in one file for each month. They leave the records, which are read
//! and written after every game, so that the records do not grow with the years.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::calendar::{ArchivedRun, Calendar};
use super::folder::Folder;
use super::records::Records;
use crate::files::{Limit, read_versioned, with_end_mark};

/// A day stays in the records for at least this long.
const TIME_IN_RECORDS: SignedDuration = SignedDuration::from_hours(14 * 24);
/// Days leave the records only once there are this many to go, so that it seldom happens.
const FEWEST_MOVED: usize = 14;
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Month {
    format: u32,
    daily: Calendar,
}

fn file_of(date: Date) -> String {
    format!("daily/{}.toml", date.strftime("%Y-%m"))
}

fn read_month(folder: &mut Folder, file: &str) -> Calendar {
    let month = folder.read(file, Limit::RECORDS, &|text| read_versioned::<Month>(text, FORMAT));
    month.map(|month| month.daily).unwrap_or_default()
}

/// Copies the days from `first` to `last` back into the records, which are not written here. The two
/// dates must be in one month, or in two that follow one another.
pub fn recall(folder: &mut Folder, records: &mut Records, first: Date, last: Date) {
    let mut files = vec![file_of(first), file_of(last)];
    files.dedup();
    for file in files {
        for (date, day) in read_month(folder, &file).days {
            // A day that is in both places is newer in the records.
            if (first..=last).contains(&date) && !records.daily.has_begun(date) {
                if let Some(run) = &mut records.archived_run {
                    run.remove_day(date, &day);
                }
                records.daily.days.insert(date, day);
            }
        }
    }
}

/// Moves the old days from the records to their months' files. The records are written afterwards, so
/// a crash leaves a day in both places, and never in neither.
pub fn move_old_days(folder: &mut Folder, records: &mut Records, today: Date) {
    let Ok(oldest_kept) = today.checked_sub(TIME_IN_RECORDS) else { return };
    let mut old_days = records.daily.days.clone();
    let kept_days = old_days.split_off(&oldest_kept);
    if old_days.len() < FEWEST_MOVED {
        return;
    }

    let mut months: BTreeMap<String, Calendar> = BTreeMap::new();
    for (&date, day) in &old_days {
        let month = months.entry(file_of(date)).or_insert_with_key(|file| read_month(folder, file));
        month.days.insert(date, day.clone());
    }
    for (file, daily) in months {
        let Ok(text) = toml::to_string(&Month { format: FORMAT, daily }) else { return };
        if !folder.write_with_backup(&file, &with_end_mark(&text)) {
            return;
        }
    }

    for (&date, day) in &old_days {
        records.archived_run = Some(ArchivedRun::with_day(records.archived_run.take(), date, day));
    }
    records.daily.days = kept_days;
}
