//! The player's records. They are sums and short lists, so they do not grow with the games played.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::course::{Course, PuzzleId};
use super::{Calendar, Round};
use crate::game::{Measure, Purpose, SavedGame, Value, file_name};

pub(super) const RECENT_GAMES: usize = 100;
const MOST_MISSED: usize = 200;
/// So many like results in a row show that a game is too easy, or too hard.
const RUN: usize = 3;
const SCORES_PER_VARIANT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub(super) format: u32,
    /// By game, and then by opponent: a difficulty, `solo`, `friend` or `daily`.
    pub games: BTreeMap<String, BTreeMap<String, Counts>>,
    /// How many puzzles of each game have been solved unaided.
    pub puzzles: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) courses: BTreeMap<String, Course>,
    /// By word list, those that were missed and have not been got right since, the latest last.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<String, Vec<String>>,
    pub daily: Calendar,
    /// Those of one variant stand together, best first.
    pub scores: Vec<HighScore>,
    /// The latest first.
    pub recent: Vec<Played>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub played: u64,
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
    /// Unassisted wins since the last game that was not won.
    pub streak: u64,
    pub best_streak: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub game: String,
    /// What the score is ranked among: the variant and the opponent. It never changes.
    #[serde(default)]
    pub key: String,
    /// The same in words, which may.
    pub variant: String,
    pub score: u32,
    pub millis: u64,
    pub name: String,
    pub date: Date,
}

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

/// How a finished game went for one player.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub result: Value,
    /// A difficulty, `solo`, `friend` or `daily`.
    pub opponent: &'static str,
    pub step: String,
    pub score: u32,
    pub measure: Measure,
    /// The winner's entry, if it may be a high score.
    pub high_score: Option<HighScore>,
    /// The words that it dealt, each with whether it was found, and their list.
    pub words: Vec<(String, bool)>,
    pub word_list: String,
    /// Words that were missed, and are no longer in that list.
    pub struck_off: Vec<String>,
    pub is_lesson: bool,
    pub date: Date,
}

/// What came of entering a game.
#[derive(Debug, Default)]
pub struct Entered {
    /// The games that it pushed off the list of recent ones.
    pub dropped: Vec<Played>,
    pub honour: Option<String>,
}

impl Counts {
    pub fn add(&mut self, result: Value, assisted: bool) {
        self.played += 1;
        match result {
            Value::Win => self.won += 1,
            Value::Draw => self.drawn += 1,
            Value::Loss => self.lost += 1,
        }
        self.streak = if result == Value::Win { self.streak + u64::from(!assisted) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Records {
    pub const FORMAT: u32 = 2;

    /// A game's counts over all opponents. The streaks are the longest against any one of them.
    pub fn total(&self, game: &str) -> Counts {
        let all = self.games.get(game).into_iter().flat_map(BTreeMap::values);
        all.fold(Counts::default(), |sum, counts| Counts {
            played: sum.played.saturating_add(counts.played),
            won: sum.won.saturating_add(counts.won),
            lost: sum.lost.saturating_add(counts.lost),
            drawn: sum.drawn.saturating_add(counts.drawn),
            streak: sum.streak.max(counts.streak),
            best_streak: sum.best_streak.max(counts.best_streak),
        })
    }

    pub fn course(&self, game: &str) -> Course {
        let solved = self.puzzles.get(game).copied().unwrap_or(0);
        self.courses.get(game).cloned().unwrap_or_else(|| Course::after(solved))
    }

    /// The result that a game has had several times running, at one step. A win with help is none.
    pub fn run(&self, game: &str) -> Option<Value> {
        let is_chosen = |played: &&Played| played.game == game && played.opponent != "daily";
        let latest: Vec<_> = self.recent.iter().filter(is_chosen).take(RUN).collect();
        let last = latest.get(RUN - 1)?;
        let is_alike = |played: &&Played| {
            (&played.step, played.result) == (&last.step, last.result)
                && !(played.assisted && played.result == Value::Win)
        };
        latest.iter().all(is_alike).then_some(last.result)
    }

    /// The high scores, one list for each variant of each game, best first.
    pub fn score_tables(&self) -> impl Iterator<Item = &[HighScore]> {
        self.scores.chunk_by(|a, b| (&a.game, &a.key) == (&b.game, &b.key))
    }

    /// Whether a game is among the recent ones, or is a daily round that has been scored.
    pub fn has(&self, game: &SavedGame) -> bool {
        let is_scored = |date| self.daily.round(date, &game.game).is_some();
        self.recent.iter().any(|played| played.id == game.id)
            || matches!(game.purpose, Purpose::Daily { date, scored: true, .. } if is_scored(date))
    }

    /// Enters a finished game. Entering it again changes nothing.
    pub fn enter(&mut self, saved: &SavedGame, outcome: &GameResult) -> Entered {
        let &GameResult { result, score, date, .. } = outcome;
        let game = saved.game.clone();
        let assisted = saved.assisted;
        let opponent = outcome.opponent.to_owned();
        match saved.purpose {
            _ if self.has(saved) => return Entered::default(),
            Purpose::Regular => {}
            Purpose::Revision => {
                self.enter_words(outcome, assisted);
                return Entered::default();
            }
            Purpose::Daily { date, par, scored: true } => {
                let round = Round { won: result == Value::Win, score, par, assisted };
                self.daily.enter(date, &game, round);
            }
            Purpose::Puzzle { level, goal, .. } => {
                let puzzle = PuzzleId { level, seed: saved.seed.clone() };
                if outcome.is_lesson && self.course(&game).has_passed(&puzzle) {
                    return Entered::default();
                }
                let honour = self.enter_puzzle(saved, puzzle, result >= goal);
                return Entered { honour, ..Entered::default() };
            }
            _ => return Entered::default(),
        }
        self.enter_words(outcome, assisted);
        let counts =
            self.games.entry(game.clone()).or_default().entry(opponent.clone()).or_default();
        counts.add(result, assisted);
        let streak =
            (counts.streak > 1 && !assisted).then(|| format!("{} wins in a row.", counts.streak));
        let place =
            outcome.high_score.clone().and_then(|new| self.enter_score(new, outcome.measure));
        let (id, step) = (saved.id.clone(), outcome.step.clone());
        self.recent.insert(0, Played { id, game, opponent, step, result, assisted, date });
        let dropped = self.recent.split_off(self.recent.len().min(RECENT_GAMES));
        Entered { dropped, honour: place.or(streak) }
    }

    /// Returns the news of the rating.
    fn enter_puzzle(&mut self, saved: &SavedGame, id: PuzzleId, is_solved: bool) -> Option<String> {
        let &SavedGame { ref game, assisted, .. } = saved;
        let mut course = self.course(game);
        let before = course.rating();
        let is_new = course.enter(id, is_solved, assisted);
        let (now, is_earned) = (course.rating(), is_new && is_solved && !assisted);
        self.courses.insert(game.clone(), course);
        if is_earned {
            let solved = self.puzzles.entry(game.clone()).or_default();
            *solved = solved.saturating_add(1);
        }
        is_new.then(|| match assisted {
            true => format!("With help, your rating stays {now}."),
            false => format!("Your rating is {now} ({:+}).", i64::from(now) - i64::from(before)),
        })
    }

    /// A word that was only found with help has not been got right.
    fn enter_words(&mut self, outcome: &GameResult, assisted: bool) {
        let missed = self.missed.entry(outcome.word_list.clone()).or_default();
        missed.retain(|word| !outcome.struck_off.contains(word));
        for (word, is_found) in &outcome.words {
            let was_missed = missed.extract_if(.., |other| other == word).count() > 0;
            missed.extend((!is_found || assisted && was_missed).then(|| word.clone()));
        }
        missed.drain(..missed.len().saturating_sub(MOST_MISSED));
        self.missed.retain(|_, words| !words.is_empty());
    }

    /// Time breaks ties. Returns the honour of the place that it takes.
    fn enter_score(&mut self, new: HighScore, measure: Measure) -> Option<String> {
        let rank = |entry: &HighScore| (measure.rank(entry.score), entry.millis);
        let (mut rivals, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.scores)
            .into_iter()
            .partition(|s| (&s.game, &s.key) == (&new.game, &new.key));
        rivals.iter_mut().for_each(|rival| rival.variant.clone_from(&new.variant));
        let place = rivals.partition_point(|rival| rank(rival) <= rank(&new));
        let honour = match place {
            _ if rivals.is_empty() => None,
            0 => Some("A new personal best!".to_owned()),
            1..SCORES_PER_VARIANT => {
                Some(format!("That is number {} in the high scores.", place + 1))
            }
            _ => None,
        };
        rivals.insert(place, new);
        rivals.truncate(SCORES_PER_VARIANT);
        self.scores = [rivals, others].concat();
        honour
    }
}
