//! A round of the daily challenge. It depends on the date alone, can always be won, and has one
//! scored try. `card.rs` adds a day's rounds up.

use std::rc::Rc;

use jiff::civil::Date;

use super::purpose::{Purpose, Sequel};
use super::result::{Ending, GameResult};
use crate::error::{Error, Result};
use crate::game::{
    Chance, Difficulty, PlayerOptions, Roster, SavedPurpose, Seat, Settings, Value, fingerprint,
    fresh_id,
};
use crate::play::{GameKind, Match, MatchConfig};
use crate::prose::count;
use crate::stop::Stop;
use crate::storage::{Filing, Records, Round};
use crate::words::{DealKind, WordDealer};

/// The records count the daily rounds under this name, in place of an opponent's.
pub const OPPONENT: &str = "daily";

const MOST_DEALS: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Daily {
    pub date: Date,
    /// Par is the score of the optimal computer in the player's seat.
    pub par: u32,
    /// The game's score counts this unit.
    pub unit: &'static str,
    pub is_scored: bool,
}

/// A day has one scored round of each game, which is saved under this id.
pub fn id(game: &str, date: Date) -> String {
    format!("daily-{date}-{game}")
}

/// The one scored try at a round, for the player of this name.
pub fn scored_round(kind: &'static GameKind, date: Date, name: &str, stop: &Stop) -> Result<Match> {
    let (config, daily) = winnable_round(kind, date, stop)?;
    let players = PlayerOptions { name: name.to_owned(), ..config.variant.players.clone() };
    Match::new(MatchConfig {
        id: id(kind.info.id, date),
        roster: Roster::of(&players, Seat::First),
        purpose: Rc::new(Daily { is_scored: true, ..daily }),
        ..config
    })
}

/// A round that has been scored already, or whose day has passed.
pub fn practice_round(kind: &'static GameKind, date: Date, stop: &Stop) -> Result<Match> {
    let (config, daily) = winnable_round(kind, date, stop)?;
    Match::new(MatchConfig { purpose: Rc::new(daily), ..config })
}

/// Deals until the optimal computer wins the deal, and so finds par too.
fn winnable_round(
    kind: &'static GameKind,
    date: Date,
    stop: &Stop,
) -> Result<(MatchConfig, Daily)> {
    let mut chance = Chance::new(fingerprint(&id(kind.info.id, date)));
    let mut words = WordDealer::new(DealKind::Daily);
    let without_par = Daily { date, par: 0, unit: kind.info.measure.unit, is_scored: false };
    for _ in 0..MOST_DEALS {
        let config = deal(kind, without_par, &mut chance, &mut words, stop)?;
        if let Some(par) = winning_score(Match::new(config.clone())?, stop)? {
            return Ok((config, Daily { par, ..without_par }));
        }
    }
    Err(Error::input("No winnable round was found."))
}

/// A board game's round is a proved puzzle, and any other game's is its default game. The order of
/// the draws must never change, since every release sets the same rounds.
fn deal(
    kind: &'static GameKind,
    daily: Daily,
    days_chance: &mut Chance,
    words: &mut WordDealer,
    stop: &Stop,
) -> Result<MatchConfig> {
    let mut rounds_chance = Chance::new(days_chance.bits());
    let (variant, deal) = if let Some(board_game) = kind.board_game {
        let puzzle = board_game.find_puzzle(board_game.daily_level(), &mut rounds_chance, stop)?;
        (kind.variant(&puzzle.settings)?, puzzle.deal)
    } else {
        let variant = kind.variant(&Settings::default())?;
        let deal = kind.game.deal(&variant, days_chance, words)?;
        (variant, deal)
    };
    let roster = Roster::of(&variant.players, Seat::First);
    let purpose = Rc::new(daily);
    let seed = rounds_chance.bits();
    Ok(MatchConfig { kind, id: fresh_id(), variant, roster, purpose, deal, seed })
}

/// The score with which the optimal computer wins in the player's seat, if it does.
fn winning_score(mut game: Match, stop: &Stop) -> Result<Option<u32>> {
    while game.ending().is_none() {
        game.play_as(Difficulty::Optimal, stop)?;
    }
    if game.position().status().value_for(Seat::First) != Some(Value::Win) {
        return Ok(None);
    }
    Ok(game.position().score(Seat::First))
}

impl Purpose for Daily {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Daily { date: self.date, par: self.par, scored: self.is_scored }
    }

    fn filing(&self) -> Option<Filing> {
        Some(if self.is_scored { Filing::DailyRound(self.date) } else { Filing::Uncounted })
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(Self { is_scored: false, ..*self }))
    }

    fn occasion(&self) -> Option<String> {
        let kind = if self.is_scored { "daily" } else { "practice" };
        Some(format!("{kind} {}", self.date))
    }

    fn is_challenge(&self) -> bool {
        true
    }

    fn task(&self) -> Option<String> {
        Some(format!("This round can be won. Par is {}.", count(self.par, self.unit)))
    }

    fn benchmark(&self) -> Option<String> {
        Some(format!("Par was {}.", count(self.par, self.unit)))
    }

    fn day(&self) -> Option<Date> {
        Some(self.date)
    }

    fn enter(&self, result: &GameResult, records: &mut Records) -> Option<String> {
        if !self.is_scored {
            return None;
        }
        let round = Round {
            won: result.value() == Value::Win,
            score: result.score,
            par: self.par,
            assisted: result.is_assisted,
        };
        records.daily.enter(self.date, result.info.id, round);
        result.enter_words(records);
        result.enter_game(OPPONENT, records)
    }

    /// The player goes back to the list of the day's rounds.
    fn sequel(&self, _ending: Ending, _missed_words: usize) -> Option<Sequel> {
        None
    }

    fn refusal_to_delete(&self, _is_assisted: bool) -> Option<&'static str> {
        if self.is_scored {
            Some("A daily round has one scored try, so it cannot be deleted.")
        } else {
            None
        }
    }
}
