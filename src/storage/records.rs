//! The player's records. They are sums and short lists, so they do not grow with the games played.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Calendar, Round};
use crate::game::{MatchConfig, Outcome, Player, Purpose, Value};
use crate::play::Table;

const RECENT_GAMES: usize = 100;
const SCORES_PER_VARIANT: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    format: u32,
    /// By game, and then by opponent: a difficulty, `solo`, `friend` or `daily`.
    pub games: BTreeMap<String, BTreeMap<String, Counts>>,
    /// How many puzzles of each game have been solved.
    pub puzzles: BTreeMap<String, u32>,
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
    pub result: Value,
    pub assisted: bool,
    pub date: Date,
}

/// What came of entering a game.
#[derive(Debug, Default)]
pub struct Entered {
    /// Whether it is among the recent games.
    pub is_listed: bool,
    /// The games that it pushed off that list.
    pub dropped: Vec<Played>,
    pub honour: Option<String>,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            games: BTreeMap::new(),
            puzzles: BTreeMap::new(),
            daily: Calendar::default(),
            scores: Vec::new(),
            recent: Vec::new(),
        }
    }
}

impl Counts {
    fn add(&mut self, result: Value, assisted: bool) {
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
    pub const FORMAT: u32 = 1;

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

    /// The high scores, one list for each variant of each game, best first.
    pub fn score_tables(&self) -> impl Iterator<Item = &[HighScore]> {
        self.scores.chunk_by(|a, b| (&a.game, &a.variant) == (&b.game, &b.variant))
    }

    /// Enters a finished game. Entering it again changes nothing.
    pub fn enter(&mut self, table: &(dyn Table + 'static), today: Date) -> Entered {
        let terms = table.terms();
        let game = table.cabinet().info().id;
        let Some(result) = table.result() else { return Entered::default() };
        if self.recent.iter().any(|played| played.id == terms.id) {
            return Entered { is_listed: true, ..Entered::default() };
        }
        match terms.purpose {
            Purpose::Regular => {}
            Purpose::Daily { date, par, scored: true }
                if self.daily.round(date, game).is_none() =>
            {
                let score = table.score(terms.host).unwrap_or(0);
                self.daily.enter(
                    date,
                    game,
                    Round { won: result == Value::Win, score, par, assisted: terms.assisted },
                );
            }
            Purpose::Puzzle { level, .. } if table.is_triumph() => {
                let solved = self.puzzles.entry(game.to_owned()).or_default();
                *solved = level.saturating_add(1).max(*solved);
                return Entered::default();
            }
            _ => return Entered::default(),
        }
        let opponent = opponent(terms).to_owned();
        let assisted = terms.assisted;
        let counts =
            self.games.entry(game.to_owned()).or_default().entry(opponent.clone()).or_default();
        counts.add(result, assisted);
        let streak =
            (counts.streak > 1 && !assisted).then(|| format!("{} wins in a row.", counts.streak));
        let honour = self.enter_score(table, today).or(streak);
        self.recent.insert(
            0,
            Played {
                id: terms.id.clone(),
                game: game.to_owned(),
                opponent,
                result,
                assisted,
                date: today,
            },
        );
        let dropped = self.recent.split_off(self.recent.len().min(RECENT_GAMES));
        Entered { is_listed: true, dropped, honour }
    }

    /// An unassisted win by a person may be a high score. Time breaks ties.
    fn enter_score(&mut self, table: &dyn Table, date: Date) -> Option<String> {
        let terms = table.terms();
        let info = table.cabinet().info();
        let Some(Outcome::Won(winner)) = table.status().outcome() else { return None };
        let eligible =
            terms.is_human(winner) && !terms.assisted && terms.purpose == Purpose::Regular;
        let score = table.score(winner).filter(|_| eligible)?;
        let variant = match terms.player(winner.other()) {
            Some(Player::Computer(difficulty)) => format!("{}, v {difficulty}", table.variant()),
            Some(Player::Human(_)) => format!("{}, v a friend", table.variant()),
            None => table.variant(),
        };
        let millis = table.clock(None).as_millis() as u64;
        let new = HighScore {
            game: info.id.to_owned(),
            variant,
            score,
            millis,
            name: terms.name(winner),
            date,
        };

        let rank = |entry: &HighScore| (info.measure.rank(entry.score), entry.millis);
        let (mut rivals, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.scores)
            .into_iter()
            .partition(|s| (&s.game, &s.variant) == (&new.game, &new.variant));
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

fn opponent(terms: &MatchConfig) -> &'static str {
    match terms.player(terms.host.other()) {
        _ if terms.purpose != Purpose::Regular => "daily",
        Some(Player::Computer(difficulty)) => difficulty.name(),
        Some(Player::Human(_)) => "friend",
        None => "solo",
    }
}
