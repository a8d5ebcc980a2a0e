//! The Elo rating that best explains a program's results against opponents of known strength.

use std::f64::consts::LN_10;

use super::tally::{Estimate, Z};

/// A player who is rated this much higher is expected to get ten times the opponent's points.
const SCALE: f64 = 400.0;
/// One step of a rating changes the logarithm of the odds by this much.
pub const LOG_ODDS_PER_STEP: f64 = LN_10 / SCALE;
/// No rating lies outside this range.
const EXTREME_RATING: f64 = 10_000.0;
const HALVINGS: u32 = 40;

/// Two games from one opening, one in each seat. They share their luck, so they are one sample.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub opponents_rating: f64,
    /// A win has 1 point and a draw half, so a pair has from 0 to 2.
    pub points: f64,
}

/// The share of the points that a player is expected to get.
pub fn expected_share(rating: f64, opponents_rating: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((opponents_rating - rating) / SCALE))
}

/// The rating at which a player would be expected to get as many points as it did. There must be at
/// least one pair.
pub fn fit(pairs: &[Pair]) -> Estimate {
    // No finite rating explains losing every game, or winning every one.
    let most_points = 2.0 * pairs.len() as f64;
    let points = pairs.iter().map(|pair| pair.points).sum::<f64>().clamp(0.5, most_points - 0.5);
    let expected_points = |rating: f64| -> f64 {
        pairs.iter().map(|pair| 2.0 * expected_share(rating, pair.opponents_rating)).sum()
    };
    let mut too_low = -EXTREME_RATING;
    let mut too_high = EXTREME_RATING;
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(too_low, too_high);
        if expected_points(middle) < points {
            too_low = middle;
        } else {
            too_high = middle;
        }
    }
    let rating = too_low;

    // How much the points would vary from one run to the next, and how many of them a step of the
    // rating is worth, together give the rating's own spread. The variance starts at that of one
    // more game, so that a few pairs which all went as expected do not make the margin vanish.
    let mut variance = 0.25;
    let mut points_per_step = 0.0;
    for pair in pairs {
        let share = expected_share(rating, pair.opponents_rating);
        variance += (pair.points - 2.0 * share).powi(2);
        points_per_step += 2.0 * share * (1.0 - share) * LOG_ODDS_PER_STEP;
    }
    let margin = Z * variance.sqrt() / points_per_step;
    Estimate { measured: rating, low: rating - margin, high: rating + margin, margin }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Chance;

    #[test]
    fn the_margin_covers_the_true_rating_about_19_times_in_20() {
        let mut chance = Chance::new(1);
        let mut covered = 0;
        for run in 0..1000 {
            let truth = f64::from(600 + run);
            let mut pairs = Vec::new();
            for index in 0..60 {
                let opponents_rating = f64::from(400 + index % 6 * 280);
                let wins_in_1000 = expected_share(truth, opponents_rating) * 1000.0;
                let mut points = 0.0;
                for _game in 0..2 {
                    let roll = chance.below(1000) as f64;
                    if roll < wins_in_1000 {
                        points += 1.0;
                    }
                }
                pairs.push(Pair { opponents_rating, points });
            }
            let Estimate { low, high, .. } = fit(&pairs);
            covered += u32::from((low..=high).contains(&truth));
        }
        assert!((925..=975).contains(&covered), "{covered}");
    }

    #[test]
    fn losing_every_game_gives_a_finite_rating_below_the_opponents() {
        let rating = fit(&[Pair { opponents_rating: 400.0, points: 0.0 }; 10]);
        assert!((-400.0..0.0).contains(&rating.measured) && rating.margin.is_finite());
    }
}
