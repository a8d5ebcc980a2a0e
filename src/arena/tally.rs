//! The results of many games, and how far they can be trusted.

use crate::game::{Outcome, Seat};

/// How many standard deviations from the mean cover 95% of runs.
pub(super) const Z: f64 = 1.96;

/// This many distinct games show that the players vary, however often each is repeated.
const ENOUGH_DISTINCT_GAMES: u64 = 10;

/// A measured figure, and the range in which the true one lies at 95% confidence.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub measured: f64,
    pub low: f64,
    pub high: f64,
    /// Half the width of the range.
    pub margin: f64,
}

/// In a solo game, a success counts as a win for the first seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    /// The games that differ from all the earlier ones, in the deal or in a move.
    pub distinct_games: u64,
    pub first_wins: u64,
    pub second_wins: u64,
    pub draws: u64,
    /// The sum of the first seat's scores, and the sum of their squares.
    score_sum: f64,
    square_sum: f64,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, first_seats_score: u32) {
        self.games += 1;
        match outcome {
            Outcome::Won(Seat::First) => self.first_wins += 1,
            Outcome::Won(Seat::Second) => self.second_wins += 1,
            Outcome::Drawn => self.draws += 1,
            Outcome::Failed => {}
        }
        let score = f64::from(first_seats_score);
        self.score_sum += score;
        self.square_sum += score * score;
    }

    /// Whether a few games were played over and over, as they are by programs that use no chance.
    pub fn is_repetitive(&self) -> bool {
        self.distinct_games < ENOUGH_DISTINCT_GAMES && 2 * self.distinct_games <= self.games
    }

    /// How many games the ranges rest on.
    fn samples(&self) -> f64 {
        if self.is_repetitive() { self.distinct_games as f64 } else { self.games as f64 }
    }

    /// The share of all games that `count` is. The range is Wilson's interval, which is not centred
    /// on the share that was measured, and so never reaches past 0 or 1.
    pub fn share(&self, count: u64) -> Estimate {
        let samples = self.samples();
        let share = count as f64 / self.games as f64;
        let spread = (share * (1.0 - share) / samples + Z * Z / (4.0 * samples * samples)).sqrt();
        let margin = Z * spread / (1.0 + Z * Z / samples);
        let centre = (share * samples + Z * Z / 2.0) / (samples + Z * Z);
        Estimate {
            measured: share,
            low: (centre - margin).max(0.0),
            high: (centre + margin).min(1.0),
            margin,
        }
    }

    /// The first seat's mean score.
    pub fn mean_score(&self) -> Estimate {
        let games = self.games as f64;
        let mean = self.score_sum / games;
        let variance = (self.square_sum / games - mean * mean).max(0.0);
        let margin = Z * (variance / self.samples()).sqrt();
        Estimate { measured: mean, low: (mean - margin).max(0.0), high: mean + margin, margin }
    }
}
