//! How each contestant stands after some of a tournament's games, or all of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::game::{GameRecord, Pairing, Results, TOO_MANY_TIMEOUTS};
use super::plan::Plan;
use super::ratings::{self, Sample};
use crate::game::{Forfeit, Seat, fingerprint};

/// The field's mean rating.
const MEAN_RATING: f64 = 1500.0;

#[derive(Clone, Debug)]
pub struct Standing {
    /// The contestant's index in the plan.
    pub contestant: usize,
    pub name: String,
    /// Places count from 1, and equal ratings share one.
    pub place: usize,
    pub rating: i64,
    pub margin: i64,
    pub results: Results,
    pub forfeits: u32,
    /// Why it forfeited, by the example of one game.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// The best comes first, and any that have not played yet come last.
    pub rows: Vec<Standing>,
    pub games: usize,
    /// The games that do not repeat another between the same two in the same seats.
    pub distinct_games: usize,
}

impl Standings {
    /// The order of the games makes no difference.
    pub fn of(plan: &Plan, games: &[Arc<GameRecord>]) -> Self {
        let games: BTreeMap<Pairing, &GameRecord> =
            games.iter().map(|game| (game.pairing, game.as_ref())).collect();
        let samples = samples(plan, &games);
        let mut rows = Vec::new();
        for (contestant, fitted) in
            ratings::fit(plan.contestants.len(), &samples).iter().enumerate()
        {
            rows.push(Standing {
                contestant,
                name: plan.name(contestant).to_owned(),
                place: 1,
                rating: (MEAN_RATING + fitted.rating).round() as i64,
                margin: fitted.margin.round() as i64,
                results: Results::default(),
                forfeits: 0,
                fault: None,
            });
        }
        count_results(&mut rows, &games);
        widen_margins_of_the_unbeaten(&mut rows, &samples);

        rows.sort_by_key(|row| {
            (row.results.games() == 0, Reverse(row.rating), row.name.to_lowercase())
        });
        for index in 1..rows.len() {
            let is_level = rows[index].rating == rows[index - 1].rating;
            rows[index].place = if is_level { rows[index - 1].place } else { index + 1 };
        }
        let distinct: HashSet<_> =
            games.values().map(|game| (game.pairing.seats, &game.moves)).collect();
        Self { rows, games: games.len(), distinct_games: distinct.len() }
    }

    pub fn is_clearly_ahead(&self, one: &Standing, other: &Standing) -> bool {
        let gap = one.rating - other.rating;
        ratings::is_clear_gap(gap as f64, (one.margin + other.margin) as f64, self.rows.len())
    }

    /// The row from which this contestant is clearly ahead of all the rest, if there is one.
    pub fn first_clearly_behind(&self, row: &Standing) -> Option<&Standing> {
        let behind = self.rows.iter().rev().take_while(|other| self.is_clearly_ahead(row, other));
        let count = behind.count();
        // A place that is shared is named only if all who share it are behind.
        let mut indices = self.rows.len() - count..self.rows.len();
        indices.find(|&index| self.rows[index].place == index + 1).map(|index| &self.rows[index])
    }

    /// The leader, and all whom the leader is not clearly ahead of.
    pub fn contenders(&self) -> Vec<&Standing> {
        self.rows.iter().filter(|row| !self.is_clearly_ahead(&self.rows[0], row)).collect()
    }
}

/// Two contestants give one sample for each opening that they have played from both seats. If they
/// played it in several rounds, the sample has the mean, so that a repeated game counts once.
fn samples(plan: &Plan, games: &BTreeMap<Pairing, &GameRecord>) -> Vec<Sample> {
    #[derive(Default)]
    struct Rounds {
        results: Results,
        fingerprints: BTreeSet<u64>,
    }

    let mut by_opening: BTreeMap<([usize; 2], usize), Rounds> = BTreeMap::new();
    for (pairing, game) in games.iter().filter(|(pairing, _)| pairing.seats.is_sorted()) {
        let Some(return_game) = games.get(&pairing.with_seats_swapped()) else { continue };
        let rounds =
            by_opening.entry((pairing.seats, plan.opening_number(pairing.round))).or_default();
        rounds.results.add(game.outcome.value_for(Seat::First));
        rounds.results.add(return_game.outcome.value_for(Seat::Second));
        rounds.fingerprints.extend([fingerprint(&game.moves), fingerprint(&return_game.moves)]);
    }

    let mut samples = Vec::new();
    for ((players, _), Rounds { results, fingerprints }) in by_opening {
        samples.push(Sample {
            players,
            points: 2.0 * results.points() / f64::from(results.games()),
            fingerprint: fingerprints.into_iter().fold(0, u64::wrapping_add),
        });
    }
    samples
}

fn count_results(rows: &mut [Standing], games: &BTreeMap<Pairing, &GameRecord>) {
    for (pairing, game) in games {
        for seat in Seat::BOTH {
            rows[pairing.contestant(seat)].results.add(game.outcome.value_for(seat));
        }
        if let Some(Forfeit { seat, reason, .. }) = &game.forfeit {
            let row = &mut rows[pairing.contestant(*seat)];
            row.forfeits += 1;
            if row.fault.as_ref().is_none_or(|earlier| earlier == TOO_MANY_TIMEOUTS) {
                row.fault = Some(reason.clone());
            }
        }
    }
}

/// Perfect play never loses a round, but may draw where a trickier player wins. So the results of a
/// contestant that has lost no round set no limit to its strength, and its margin reaches the best rating.
fn widen_margins_of_the_unbeaten(rows: &mut [Standing], samples: &[Sample]) {
    let mut beaten = HashSet::new();
    for &Sample { players: [one, other], points, .. } in samples {
        if points < 1.0 {
            beaten.insert(one);
        } else if points > 1.0 {
            beaten.insert(other);
        }
    }
    let best_rating = rows.iter().map(|row| row.rating).max().unwrap_or_default();
    for row in rows.iter_mut().filter(|row| !beaten.contains(&row.contestant)) {
        row.margin = row.margin.max(best_rating - row.rating);
    }
}
