//! Computer against computer, in constant memory.

use std::ops::RangeInclusive;

use super::{Ai, Contestant};
use crate::error::{Error, Result};
use crate::game::{Chance, Dealer, Occasion, Outcome, Seat, Seating};
use crate::stop::Stop;

/// The results of a run. In a solo game, a success is a win for the first seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    score_sums: [f64; 2],
    square_sums: [f64; 2],
}

/// The normal deviate that covers 95% of runs.
const Z: f64 = 1.96;

impl Tally {
    /// The share of games that `count` is, and half the width of its [`Tally::interval`].
    pub fn rate(&self, count: u64) -> (f64, f64) {
        let games = self.games as f64;
        let share = count as f64 / games;
        let spread = (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        (share, Z * spread / (1.0 + Z * Z / games))
    }

    /// The shares between which the true one lies, at 95% confidence. Wilson's interval is not
    /// centred on the share that was seen, and so never reaches past 0 or 1.
    pub fn interval(&self, count: u64) -> RangeInclusive<f64> {
        let games = self.games as f64;
        let centre = (count as f64 + Z * Z / 2.0) / (games + Z * Z);
        let (_, margin) = self.rate(count);
        (centre - margin).max(0.0)..=(centre + margin).min(1.0)
    }

    /// A seat's mean score, and its 95% margin.
    pub fn mean_score(&self, seat: Seat) -> (f64, f64) {
        let games = self.games as f64;
        let mean = self.score_sums[seat.index()] / games;
        let variance = (self.square_sums[seat.index()] / games - mean * mean).max(0.0);
        (mean, Z * (variance / games).sqrt())
    }
}

/// Plays `games` games, and tells `progress` after each how many are done. There are `options` for
/// both seats, or for each; then each sees the same moves made under its own.
pub fn selfplay<G: Ai>(
    options: &[G::Options],
    players: &mut [Contestant],
    games: u64,
    dealer: &mut Dealer,
    progress: &mut dyn FnMut(u64),
) -> Result<Tally> {
    let seating =
        if players.len() == 1 { Seating::Solo } else { Seating::Duel { host: Seat::First } };
    let mut cache = G::Cache::default();
    let mut chance = Chance::new(dealer.chance.bits());
    dealer.occasion = Occasion::Trial;
    let mut tally = Tally::default();
    G::load(&options[0], &Stop::never())?;
    while tally.games < games {
        let deal = G::deal(&options[0], dealer)?;
        let start = |options| G::start(options, &deal, seating);
        let mut positions: Vec<G> = options.iter().map(start).collect::<Result<_>>()?;
        while let Some(seat) = positions[0].status().turn() {
            let view = positions[seat.index() % options.len()].view();
            let mv = players[seat.index()].choose::<G>(&view, &mut chance, &mut cache)?;
            for position in &mut positions {
                *position = position.play(&mv).map_err(Error::input)?;
            }
        }
        let position = &positions[0];
        match position.status().outcome() {
            Some(Outcome::Won(seat)) => tally.wins[seat.index()] += 1,
            Some(Outcome::Drawn) => tally.draws += 1,
            Some(Outcome::Failed) | None => {}
        }
        for &seat in seating.seats() {
            let score = f64::from(position.score(seat).unwrap_or(0));
            tally.score_sums[seat.index()] += score;
            tally.square_sums[seat.index()] += score * score;
        }
        tally.games += 1;
        progress(tally.games);
    }
    Ok(tally)
}
