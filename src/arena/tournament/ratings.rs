//! The Elo ratings that best explain all of a tournament's results at once, and their margins.
//!
//! The fit is Newton's method on the Bradley-Terry likelihood. The margins come from how far each sample
//! falls from what the ratings expect, so they allow for draws, and for games that share their luck.

use std::collections::BTreeMap;

use super::matrix::{Matrix, dot, inverse};
use crate::arena::elo::{LOG_ODDS_PER_STEP, expected_share};
use crate::arena::tally::Z;

/// Before any game, ratings are taken to be spread this widely round the field's mean. Without that,
/// no finite rating would explain winning every game.
const USUAL_SPREAD: f64 = 600.0;
/// The fit has settled once no rating moves further than this.
const SETTLED: f64 = 0.01;
/// Far from the answer, Newton's method overshoots, so no rating moves further than this at once.
const LONGEST_STEP: f64 = 300.0;
const MOST_STEPS: u32 = 100;
/// A few samples say little of their own scatter. With this many, a margin rests half on the scatter
/// that was seen, and half on what the ratings predict.
const SAMPLES_FOR_HALF_TRUST: f64 = 10.0;

/// Two games from one opening, one in each seat.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub players: [usize; 2],
    /// The points of the first of those players, from 0 to 2.
    pub points: f64,
    /// Samples with the same moves have the same fingerprint, as those against two copies of a bot do.
    pub fingerprint: u64,
}

impl Sample {
    fn expected_share(&self, ratings: &[f64]) -> f64 {
        expected_share(ratings[self.players[0]], ratings[self.players[1]])
    }

    /// The slope of the sample's log-likelihood in its first player's rating. The other's is the opposite.
    fn slope(&self, ratings: &[f64]) -> f64 {
        (self.points - 2.0 * self.expected_share(ratings)) * LOG_ODDS_PER_STEP
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fitted {
    /// The rating above the field's mean.
    pub rating: f64,
    /// Half the width of the range that holds the true rating, at 95% confidence.
    pub margin: f64,
}

pub fn fit(players: usize, samples: &[Sample]) -> Vec<Fitted> {
    let mut ratings = vec![0.0; players];
    let mut covariance = Matrix::new();
    for _ in 0..MOST_STEPS {
        covariance = covariance_at(&ratings, samples);
        let gradient = gradient_at(&ratings, samples);
        let steps: Vec<f64> = covariance.iter().map(|row| dot(row, &gradient)).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        if longest < SETTLED {
            break;
        }
        for (rating, step) in ratings.iter_mut().zip(steps) {
            *rating += step * (LONGEST_STEP / longest).min(1.0);
        }
    }

    let mut repeats: BTreeMap<u64, Vec<(&Sample, f64)>> = BTreeMap::new();
    for sample in samples {
        repeats.entry(sample.fingerprint).or_default().push((sample, sample.slope(&ratings)));
    }
    let repeats: Vec<_> = repeats.into_values().collect();
    let fitted = |player: usize| Fitted {
        rating: ratings[player],
        margin: Z * variance(player, &covariance[player], &repeats).sqrt(),
    };
    (0..players).map(fitted).collect()
}

/// Whether one rating is above another by more than luck explains. The larger the field, the further
/// luck alone carries its best from its worst, so the wider the gap must be. The factor is a close fit
/// to Tukey's test.
pub fn is_clear_gap(gap: f64, sum_of_margins: f64, players: usize) -> bool {
    gap > sum_of_margins * (1.0 + 0.15 * (players as f64 / 2.0).ln())
}

/// The slope of the whole log-likelihood in each rating.
fn gradient_at(ratings: &[f64], samples: &[Sample]) -> Vec<f64> {
    let mut gradient: Vec<f64> =
        ratings.iter().map(|rating| -rating / USUAL_SPREAD.powi(2)).collect();
    for sample in samples {
        let [one, other] = sample.players;
        let slope = sample.slope(ratings);
        gradient[one] += slope;
        gradient[other] -= slope;
    }
    gradient
}

/// How the ratings would vary if the model were exact: the inverse of the log-likelihood's curvature.
fn covariance_at(ratings: &[f64], samples: &[Sample]) -> Matrix {
    let mut curvature = vec![vec![0.0; ratings.len()]; ratings.len()];
    for (player, row) in curvature.iter_mut().enumerate() {
        row[player] = 1.0 / USUAL_SPREAD.powi(2);
    }
    for sample in samples {
        let [one, other] = sample.players;
        let share = sample.expected_share(ratings);
        let information = 2.0 * share * (1.0 - share) * LOG_ODDS_PER_STEP.powi(2);
        curvature[one][one] += information;
        curvature[other][other] += information;
        curvature[one][other] -= information;
        curvature[other][one] -= information;
    }

    let mut covariance = inverse(curvature);
    // No game says where the whole field lies. Ratings are measured from its mean, so that part goes.
    let variance_of_the_mean = USUAL_SPREAD.powi(2) / ratings.len() as f64;
    for value in covariance.iter_mut().flatten() {
        *value -= variance_of_the_mean;
    }
    covariance
}

/// How much one player's rating would vary from one tournament to the next. The scatter that was
/// seen is the sandwich estimator, in which samples that repeat one another are one cluster.
fn variance(player: usize, covariance: &[f64], repeats: &[Vec<(&Sample, f64)>]) -> f64 {
    let mut seen = dot(covariance, covariance) / USUAL_SPREAD.powi(2);
    let mut own_samples = 0.0;
    for samples in repeats {
        let mut shift = 0.0;
        for (Sample { players: [one, other], .. }, slope) in samples {
            shift += slope * (covariance[*one] - covariance[*other]);
        }
        seen += shift * shift;
        own_samples +=
            f64::from(samples.iter().any(|(sample, _)| sample.players.contains(&player)));
    }
    let predicted = covariance[player];
    let trust = own_samples / (own_samples + SAMPLES_FOR_HALF_TRUST);
    // More scatter than was predicted is believed at once.
    seen.max(trust * seen + (1.0 - trust) * predicted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Chance;

    #[derive(Clone, Copy, Debug)]
    enum Luck {
        NoDraws,
        ManyDraws,
        /// The second game of a round always ends as the first did.
        Shared,
    }

    fn points_of_a_game(share: f64, luck: Luck, chance: &mut Chance) -> f64 {
        let draws = if let Luck::ManyDraws = luck { share.min(1.0 - share) } else { 0.0 };
        let roll = chance.below(1_000_000) as f64 / 1e6;
        f64::from(roll < share - draws / 2.0) / 2.0 + f64::from(roll < share + draws / 2.0) / 2.0
    }

    fn round_robin(truth: &[f64], rounds: usize, luck: Luck, chance: &mut Chance) -> Vec<Sample> {
        let mut samples = Vec::new();
        for one in 0..truth.len() {
            for other in one + 1..truth.len() {
                let share = expected_share(truth[one], truth[other]);
                for _ in 0..rounds {
                    let first = points_of_a_game(share, luck, chance);
                    let second = points_of_a_game(share, luck, chance);
                    let points = if let Luck::Shared = luck { 2.0 * first } else { first + second };
                    samples.push(Sample {
                        players: [one, other],
                        points,
                        fingerprint: chance.bits(),
                    });
                }
            }
        }
        samples
    }

    /// The percentage of the margins that cover the truth, over many tournaments.
    fn coverage(players: usize, rounds: usize, luck: Luck) -> usize {
        let chance = &mut Chance::new(1);
        let mut covered = 0;
        let tournaments = 3000 / players;
        for _ in 0..tournaments {
            let strengths: Vec<f64> = (0..players).map(|_| chance.below(800) as f64).collect();
            let mean = strengths.iter().sum::<f64>() / players as f64;
            let fitted = fit(players, &round_robin(&strengths, rounds, luck, chance));
            for (strength, Fitted { rating, margin }) in strengths.into_iter().zip(fitted) {
                covered += usize::from((strength - mean - rating).abs() <= margin);
            }
        }
        100 * covered / (tournaments * players)
    }

    #[test]
    fn the_margins_cover_the_true_ratings_about_19_times_in_20() {
        for luck in [Luck::NoDraws, Luck::ManyDraws, Luck::Shared] {
            for (players, rounds) in [(2, 25), (4, 5), (8, 5), (30, 5)] {
                let percent = coverage(players, rounds, luck);
                assert!((90..=98).contains(&percent), "{luck:?}, {players} players: {percent}%");
            }
        }
    }

    #[test]
    fn among_equals_somebody_is_called_clearly_ahead_about_1_time_in_20_at_most() {
        let chance = &mut Chance::new(1);
        for players in [2, 6, 20] {
            let mut false_calls = 0;
            for _ in 0..300 {
                let samples = round_robin(&vec![0.0; players], 5, Luck::NoDraws, chance);
                let mut fitted = fit(players, &samples);
                fitted.sort_by(|a, b| a.rating.total_cmp(&b.rating));
                let (worst, best) = (fitted[0], fitted[players - 1]);
                let gap = best.rating - worst.rating;
                false_calls += u32::from(is_clear_gap(gap, best.margin + worst.margin, players));
            }
            assert!(false_calls <= 20, "{players} players: {false_calls}");
        }
    }

    #[test]
    fn meeting_many_copies_of_one_bot_is_no_more_evidence_than_meeting_one() {
        let margin = |has_same_moves: bool| {
            let mut samples = Vec::new();
            for copy in 1..=10 {
                for round in 0..10 {
                    let fingerprint = if has_same_moves { round } else { 100 * copy + round };
                    let points = (round % 2 * 2) as f64;
                    samples.push(Sample { players: [0, copy as usize], points, fingerprint });
                }
            }
            fit(11, &samples)[0].margin
        };
        assert!(margin(true) > 2.0 * margin(false));
    }

    #[test]
    fn winning_every_game_gives_a_finite_rating_that_is_clearly_the_higher() {
        let win = |fingerprint| Sample { players: [0, 1], points: 2.0, fingerprint };
        let [winner, loser] = fit(2, &(0..10).map(win).collect::<Vec<_>>())[..] else { panic!() };
        assert!(winner.rating < 1000.0, "{winner:?}");
        assert!(winner.rating - winner.margin > loser.rating + loser.margin, "{winner:?}");
    }
}
