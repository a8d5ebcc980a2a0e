//! The daily challenge's results, and the unbroken runs of days that make a streak.

use std::collections::BTreeMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::Info;
use crate::prose::joined;

/// The days on which the daily challenge was begun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Calendar {
    pub(super) days: BTreeMap<Date, Day>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Day {
    /// The seconds east of UTC where the day was begun.
    offset: i32,
    /// The rounds that have been scored, by their game.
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

/// A date, and the offset from UTC of the place where it was.
#[derive(Clone, Copy)]
struct LocalDate {
    date: Date,
    offset: i32,
}

impl LocalDate {
    /// Whether no day was missed between this one and a later one. A date is skipped, rather than
    /// missed, only if the clock jumped over all of it but an hour, as it does at the date line.
    fn is_followed_by(self, later: Self) -> bool {
        let has_skipped_a_date = i64::from(later.offset) - i64::from(self.offset) >= 23 * 3600;
        let longest_gap = if has_skipped_a_date { 2 } else { 1 };
        later.date.duration_since(self.date).as_hours() / 24 <= longest_gap
    }
}

/// An unbroken run of days.
struct Run {
    first: LocalDate,
    last: LocalDate,
    complete_days: usize,
}

/// The latest unbroken run among the days that have gone to the archive. It is all that a streak needs
/// to know of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ArchivedRun {
    first: Date,
    last: Date,
    /// The seconds east of UTC where the last day was begun.
    offset: i32,
    /// How many days had which rounds played. A key is the ids of games, with spaces between them.
    days: BTreeMap<String, usize>,
}

impl ArchivedRun {
    /// The latest run, once one more day has gone to the archive.
    pub fn with_day(run: Option<Self>, date: Date, day: &Day) -> Self {
        let new = LocalDate { date, offset: day.offset };
        let mut run = match run {
            Some(run) if run.end().is_followed_by(new) => run,
            _ => Self { first: date, last: date, offset: day.offset, days: BTreeMap::new() },
        };
        if date > run.last {
            run.last = date;
            run.offset = day.offset;
        }
        if run.contains(date) {
            *run.days.entry(day.games_played()).or_default() += 1;
        }
        run
    }

    /// Stops counting a day that has come back from the archive, since the calendar now counts it.
    pub fn remove_day(&mut self, date: Date, day: &Day) {
        if self.contains(date)
            && let Some(count) = self.days.get_mut(&day.games_played())
        {
            *count = count.saturating_sub(1);
        }
    }

    fn contains(&self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }

    fn end(&self) -> LocalDate {
        LocalDate { date: self.last, offset: self.offset }
    }

    fn as_run(&self, games: &[&Info]) -> Run {
        let mut complete_days: usize = 0;
        for (played, &days) in &self.days {
            if games.iter().all(|game| played.split(' ').any(|id| id == game.id)) {
                complete_days = complete_days.saturating_add(days);
            }
        }
        let first = LocalDate { date: self.first, offset: self.offset };
        Run { first, last: self.end(), complete_days }
    }
}

impl Day {
    fn games_played(&self) -> String {
        joined(self.rounds.keys(), " ")
    }
}

impl Calendar {
    pub fn begin(&mut self, now: &ZonedDateTime) {
        let day = Day { offset: now.offset().seconds(), rounds: BTreeMap::new() };
        self.days.entry(now.date()).or_insert(day);
    }

    pub fn has_begun(&self, date: Date) -> bool {
        self.days.contains_key(&date)
    }

    pub fn enter(&mut self, date: Date, game: &str, round: Round) {
        self.days.entry(date).or_default().rounds.insert(game.to_owned(), round);
    }

    pub fn round(&self, date: Date, game: &str) -> Option<Round> {
        self.days.get(&date)?.rounds.get(game).copied()
    }

    /// Whether a round would be scored: it is unplayed, and its day is today or was begun in time.
    pub fn is_open(&self, date: Date, game: &str, today: Date) -> bool {
        self.round(date, game).is_none() && (date == today || self.has_begun(date))
    }

    pub fn is_complete(&self, date: Date, games: &[&Info]) -> bool {
        games.iter().all(|info| self.round(date, info.id).is_some())
    }

    /// The complete days in the best unbroken run that reaches yesterday or later. A day that was only
    /// begun keeps a run alive, and a run that ends in the future is still alive, so neither midnight
    /// nor a clock that is set back can break one.
    pub(super) fn streak(
        &self,
        archived: Option<&ArchivedRun>,
        now: &ZonedDateTime,
        games: &[&Info],
    ) -> usize {
        let today = LocalDate { date: now.date(), offset: now.offset().seconds() };
        let runs = self.runs(archived, games).into_iter();
        let alive = runs.filter(|run| run.last.is_followed_by(today));
        alive.map(|run| run.complete_days).max().unwrap_or(0)
    }

    fn runs(&self, archived: Option<&ArchivedRun>, games: &[&Info]) -> Vec<Run> {
        // Each day begins as a run of its own.
        let mut pieces: Vec<Run> = archived.iter().map(|run| run.as_run(games)).collect();
        for (&date, day) in &self.days {
            let place = LocalDate { date, offset: day.offset };
            let complete_days = if self.is_complete(date, games) { 1 } else { 0 };
            pieces.push(Run { first: place, last: place, complete_days });
        }
        pieces.sort_by_key(|piece| piece.first.date);

        let mut runs: Vec<Run> = Vec::new();
        for piece in pieces {
            match runs.last_mut() {
                Some(run) if run.last.is_followed_by(piece.first) => {
                    run.complete_days = run.complete_days.saturating_add(piece.complete_days);
                    if piece.last.date > run.last.date {
                        run.last = piece.last;
                    }
                }
                _ => runs.push(piece),
            }
        }
        runs
    }
}
