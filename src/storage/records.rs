//! The player's records. They are sums and short lists, so they do not grow with the games played.

use std::collections::BTreeMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::calendar::{ArchivedRun, Calendar};
use super::course::Course;
use crate::game::{Info, Measure, Value, file_name};
use crate::words::MetWord;

pub(super) const RECENT_GAMES: usize = 100;
const MOST_MISSED: usize = 200;
const SCORES_PER_VARIANT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub(super) format: u32,
    /// The counts by game, and then by opponent: a difficulty, `solo`, `friend` or `daily`.
    pub games: BTreeMap<String, BTreeMap<String, Counts>>,
    /// The games against `weighted` once more, by game and then by the named step that it played at.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub steps: BTreeMap<String, BTreeMap<String, Counts>>,
    /// How many puzzles of each game have been solved unaided.
    pub puzzles: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub courses: BTreeMap<String, Course>,
    /// For each word list, the words that were missed and have not been got right since, the latest last.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<String, Vec<String>>,
    /// The daily challenge's latest days. `Storage::records_around` adds earlier ones.
    pub daily: Calendar,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) archived_run: Option<ArchivedRun>,
    /// The scores of one variant stand together, best first.
    pub scores: Vec<HighScore>,
    /// The latest game comes first.
    pub recent: Vec<Played>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub played: u64,
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
    /// The unassisted wins since the last game that was not won.
    pub streak: u64,
    pub best_streak: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub game: String,
    /// The key tells which scores this one is ranked among: the variant and the opponent. It never changes.
    #[serde(default)]
    pub key: String,
    /// The variant and the opponent in words, which may change between releases.
    pub variant: String,
    pub score: u32,
    pub millis: u64,
    pub name: String,
    pub date: Date,
}

/// One of the recent games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub id: String,
    pub game: String,
    pub opponent: String,
    /// How hard the game was set, in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub step: String,
    pub result: Value,
    pub assisted: bool,
    pub date: Date,
}

impl Played {
    pub fn file_name(&self) -> String {
        file_name(&self.game, &self.id)
    }
}

impl Counts {
    /// Whether any of the wins was without help.
    pub fn has_own_win(&self) -> bool {
        self.best_streak > 0
    }

    pub fn add(&mut self, result: Value, is_assisted: bool) {
        self.played += 1;
        match result {
            Value::Win => self.won += 1,
            Value::Draw => self.drawn += 1,
            Value::Loss => self.lost += 1,
        }
        if result != Value::Win {
            self.streak = 0;
        } else if !is_assisted {
            self.streak += 1;
        }
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl HighScore {
    fn is_ranked_with(&self, other: &Self) -> bool {
        self.game == other.game && self.key == other.key
    }
}

impl Records {
    /// A game's counts over all opponents. The streaks are the longest against any one of them.
    pub fn total(&self, game: &str) -> Counts {
        let mut total = Counts::default();
        let Some(opponents) = self.games.get(game) else { return total };
        for counts in opponents.values() {
            total.played = total.played.saturating_add(counts.played);
            total.won = total.won.saturating_add(counts.won);
            total.lost = total.lost.saturating_add(counts.lost);
            total.drawn = total.drawn.saturating_add(counts.drawn);
            total.streak = total.streak.max(counts.streak);
            total.best_streak = total.best_streak.max(counts.best_streak);
        }
        total
    }

    /// How many days in a row the daily rounds of all these games have been played.
    pub fn daily_streak(&self, now: &ZonedDateTime, games: &[&Info]) -> usize {
        self.daily.streak(self.archived_run.as_ref(), now, games)
    }

    /// The high scores, one list for each variant of each game, best first.
    pub fn score_tables(&self) -> impl Iterator<Item = &[HighScore]> {
        self.scores.chunk_by(HighScore::is_ranked_with)
    }

    /// Adds a game to the counts and to the recent games. Returns the counts against its opponent.
    pub fn add_game(&mut self, played: Played) -> Counts {
        let opponents = self.games.entry(played.game.clone()).or_default();
        let counts = opponents.entry(played.opponent.clone()).or_default();
        counts.add(played.result, played.assisted);
        self.recent.insert(0, played);
        *counts
    }

    /// Takes the games that are no longer recent off that list, and returns them.
    pub(super) fn take_old_games(&mut self) -> Vec<Played> {
        self.recent.split_off(self.recent.len().min(RECENT_GAMES))
    }

    /// Brings a list's missed words up to date. A word that was found with help has not been got right.
    pub fn add_words(&mut self, list: &str, words: &[MetWord], is_assisted: bool) {
        let missed = self.missed.entry(list.to_owned()).or_default();
        for MetWord { word, was_found } in words {
            let was_missed_before = missed.contains(word);
            missed.retain(|other| other != word);
            if !was_found || (is_assisted && was_missed_before) {
                missed.push(word.clone());
            }
        }
        let excess = missed.len().saturating_sub(MOST_MISSED);
        missed.drain(..excess);
        self.missed.retain(|_, words| !words.is_empty());
    }

    /// Ranks a score, with time breaking ties. Returns its place, counted from 1, if it has rivals and
    /// is good enough to be kept.
    pub fn add_score(&mut self, new: HighScore, measure: Measure) -> Option<usize> {
        let mut table: Vec<HighScore> =
            self.scores.extract_if(.., |score| score.is_ranked_with(&new)).collect();
        let has_rivals = !table.is_empty();
        for rival in &mut table {
            rival.variant.clone_from(&new.variant);
        }

        // Times are shown in whole seconds, so a smaller difference makes no new record.
        let rank = |entry: &HighScore| (measure.rank(entry.score), entry.millis / 1000);
        let index = table.partition_point(|rival| rank(rival) <= rank(&new));
        table.insert(index, new);
        table.truncate(SCORES_PER_VARIANT);
        // The table that was played last comes first.
        self.scores.splice(..0, table);

        if has_rivals && index < SCORES_PER_VARIANT { Some(index + 1) } else { None }
    }
}
