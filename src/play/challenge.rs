//! Games that are set rather than chosen: a puzzle, and a round of the daily challenge.

use jiff::civil::Date;

use super::table::computer_move;
use crate::ai::{Ai, prove_puzzle};
use crate::error::{Error, Result};
use crate::game::{
    Chance, Dealer, Difficulty, History, MatchConfig, Outcome, Purpose, Seat, Settings, fingerprint,
};

/// A game has one puzzle under way at a time, saved under this id.
pub fn puzzle_id(game: &str) -> String {
    format!("puzzle-{game}")
}

/// A day has one scored round of each game, saved under this id.
pub fn daily_id(game: &str, date: Date) -> String {
    format!("daily-{date}-{game}")
}

/// The player moves first, under the default settings but for `values`.
fn set_game<G: Ai>(
    values: &Settings,
    chance: &mut Chance,
    deal: impl FnOnce(&G::Options) -> Result<G::Deal>,
) -> Result<History<G>> {
    let terms = MatchConfig::arrange(&G::INFO, values.filled(&G::INFO.all_settings()), 0, chance);
    let options = G::options(&terms.values)?;
    let deal = deal(&options)?;
    History::new(terms, options, deal)
}

pub fn puzzle<G: Ai>(level: u32, chance: &mut Chance) -> Result<History<G>> {
    let sketch =
        prove_puzzle::<G>(level, chance).ok_or_else(|| Error::input("No puzzle was found."))?;
    let mut session = set_game::<G>(&sketch.values, chance, |_| Ok(sketch.deal))?;
    session.terms.purpose = Purpose::Puzzle { level, goal: sketch.goal };
    session.terms.id = puzzle_id(G::INFO.id);
    Ok(session)
}

/// A proved puzzle if the game has them, and otherwise its default game. A deal that the optimal
/// computer fails to win is thrown back, so every round can be won.
pub fn daily<G: Ai>(date: Date) -> Result<History<G>> {
    let mut dealer = Dealer::new(fingerprint(&daily_id(G::INFO.id, date)));
    for _ in 0..100 {
        let mut chance = Chance::new(dealer.chance.bits());
        let mut session = match G::PUZZLES {
            Some(puzzles) => puzzle(puzzles.daily_level, &mut chance)?,
            None => set_game(&Settings::default(), &mut chance, |options| {
                Ok(G::deal(options, &mut dealer)?)
            })?,
        };
        if let Some(par) = par(session.clone()) {
            session.terms.purpose = Purpose::Daily { date, par, scored: false };
            session.terms.id = MatchConfig::fresh_id();
            return Ok(session);
        }
    }
    Err(Error::input("No winnable round was found."))
}

/// The score with which the optimal computer wins in the player's seat, if it does.
fn par<G: Ai>(mut session: History<G>) -> Option<u32> {
    let mut caches = [G::Cache::default(), G::Cache::default()];
    while let Some(seat) = session.position().status().turn() {
        session
            .play(computer_move(&session, Difficulty::Optimal, &mut caches[seat.index()])?)
            .ok()?;
    }
    let won = session.position().status().outcome() == Some(Outcome::Won(Seat::First));
    session.position().score(Seat::First).filter(|_| won)
}
