//! Matches that are set rather than chosen: a puzzle, and a round of the daily challenge.

use jiff::civil::Date;

use super::{GameKind, Match};
use crate::error::{Error, Result};
use crate::game::{
    Chance, Dealer, Difficulty, MatchConfig, Occasion, Purpose, Seat, Settings, Value, fingerprint,
};
use crate::stop::{Stop, Stoppable};

/// A game has one puzzle under way at a time, saved under this id.
pub fn puzzle_id(game: &str) -> String {
    format!("puzzle-{game}")
}

/// A day has one scored round of each game, saved under this id.
pub fn daily_id(game: &str, date: Date) -> String {
    format!("daily-{date}-{game}")
}

/// The player moves first, under the default settings but for those `given`.
fn arrange(kind: &GameKind, given: &Settings, chance: &mut Chance) -> Result<MatchConfig> {
    Ok(MatchConfig::arrange(kind.info, kind.complete(given)?, 0, chance))
}

pub fn puzzle(
    kind: &'static GameKind,
    level: u32,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<Match> {
    let puzzle = (kind.puzzle)(level, chance, stop)?;
    let mut config = arrange(kind, &puzzle.settings, chance)?;
    let only_move = (puzzle.goal == Value::Draw).then(|| fingerprint(&puzzle.best_move) as u32);
    config.purpose = Purpose::Puzzle { level, goal: puzzle.goal, only_move };
    config.id = puzzle_id(kind.info.id);
    Match::new(kind, config, puzzle.deal)
}

/// A proved puzzle if the game has them, and otherwise its default game. It depends on the date
/// alone. A deal that the optimal computer fails to win is thrown back, so every round can be won.
pub fn daily(kind: &'static GameKind, date: Date, stop: &Stop) -> Result<Match> {
    let mut dealer = Dealer::new(fingerprint(&daily_id(kind.info.id, date)));
    dealer.occasion = Occasion::Daily;
    for _ in 0..100 {
        let mut chance = Chance::new(dealer.chance.bits());
        let mut round = match kind.puzzles {
            Some((_, level)) => puzzle(kind, level, &mut chance, stop)?,
            None => {
                let config = arrange(kind, &Settings::default(), &mut chance)?;
                Match::deal(kind, config, &mut dealer, stop)?
            }
        };
        if let Some(par) = par(round.clone(), stop)? {
            round.config.purpose = Purpose::Daily { date, par, scored: false };
            round.config.id = MatchConfig::fresh_id();
            return Ok(round);
        }
    }
    Err(Error::input("No winnable round was found."))
}

/// The score with which the optimal computer wins in the player's seat, if it does.
fn par(mut game: Match, stop: &Stop) -> Stoppable<Option<u32>> {
    while game.result().is_none() {
        game.play_as(Difficulty::Optimal, stop)?;
    }
    Ok(game.score(Seat::First).filter(|_| game.result() == Some(Value::Win)))
}
