//! The daily challenge's results, and its streak.

use std::collections::BTreeMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::Info;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar(BTreeMap<Date, Day>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Day {
    /// The seconds east of UTC where the day was begun.
    offset: i32,
    /// By game.
    #[serde(default)]
    rounds: BTreeMap<String, Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub won: bool,
    pub score: u32,
    pub par: u32,
    pub assisted: bool,
}

/// Whether no day was missed between two, each with its offset from UTC. A date is skipped, rather
/// than missed, only if the clock jumped over all of it but an hour, as it does at the date line.
fn follows((earlier, from): (Date, i32), (later, to): (Date, i32)) -> bool {
    let skipped = i64::from(to) - i64::from(from) >= 23 * 3600;
    later.duration_since(earlier).as_hours() / 24 <= 1 + i64::from(skipped)
}

impl Calendar {
    pub fn begin(&mut self, now: &ZonedDateTime) {
        let offset = now.offset().seconds();
        self.0.entry(now.date()).or_insert_with(|| Day { offset, ..Day::default() });
    }

    pub fn has_begun(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    pub fn enter(&mut self, date: Date, game: &str, round: Round) {
        self.0.entry(date).or_default().rounds.insert(game.to_owned(), round);
    }

    pub fn round(&self, date: Date, game: &str) -> Option<Round> {
        self.0.get(&date)?.rounds.get(game).copied()
    }

    /// Whether a round would be scored: it is unplayed, and its day is today or was begun in time.
    pub fn is_open(&self, date: Date, game: &str, today: Date) -> bool {
        self.round(date, game).is_none() && (date == today || self.has_begun(date))
    }

    pub fn is_complete(&self, date: Date, games: &[&Info]) -> bool {
        games.iter().all(|info| self.round(date, info.id).is_some())
    }

    /// The completed days in the best unbroken run that reaches yesterday or later. A day that
    /// was only begun keeps a run alive, and a run that ends "in the future" is still alive, so
    /// neither midnight nor a clock set back can break one.
    pub fn streak(&self, now: &ZonedDateTime, games: &[&Info]) -> usize {
        let days: Vec<(Date, i32)> = self.0.iter().map(|(&date, day)| (date, day.offset)).collect();
        let today = (now.date(), now.offset().seconds());
        let is_alive = |run: &&[(Date, i32)]| run.last().is_some_and(|&end| follows(end, today));
        let alive = days.chunk_by(|&a, &b| follows(a, b)).filter(is_alive);
        let is_complete = |(date, _): &&(Date, i32)| self.is_complete(*date, games);
        alive.map(|run| run.iter().filter(is_complete).count()).max().unwrap_or(0)
    }
}
