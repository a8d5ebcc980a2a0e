//! All that is settled before a tournament's first game.

use super::game::Pairing;
use super::referee::Referee;
use super::schedule;
use crate::arena::contestant::Contestant;
use crate::error::{Result, bail};
use crate::game::{Chance, Seat, Settings, fingerprint};

/// Fitting the ratings takes a time that grows with the cube of the field.
const MOST_CONTESTANTS: usize = 1000;
/// Every game is held in memory.
const MOST_GAMES: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct PlanOptions {
    /// Two contestants play two games in each round, one in each seat.
    pub rounds: usize,
    pub seed: u64,
}

pub struct Plan {
    pub(super) referee: &'static dyn Referee,
    /// No two contestants have the same name.
    pub contestants: Vec<Contestant>,
    pub settings: Settings,
    pub options: PlanOptions,
    openings: Vec<Vec<String>>,
    /// Every game, in the batches that the jobs take on.
    pub(super) batches: Vec<Vec<Pairing>>,
}

impl Plan {
    pub fn new(
        referee: &'static dyn Referee,
        contestants: Vec<Contestant>,
        settings: Settings,
        options: PlanOptions,
    ) -> Result<Self> {
        if contestants.len() > MOST_CONTESTANTS {
            bail!("a tournament has at most {MOST_CONTESTANTS} contestants; divide the field");
        }
        let names: Vec<&str> = contestants.iter().map(|each| each.name.as_str()).collect();
        let meetings = schedule::batches(&names, options.seed);
        if meetings.iter().map(Vec::len).sum::<usize>() * 2 * options.rounds > MOST_GAMES {
            bail!("that makes more than {MOST_GAMES} games; give a smaller --games");
        }

        let mut batches = Vec::new();
        for meetings_of_batch in meetings {
            let mut batch = Vec::new();
            for round in 0..options.rounds {
                for &seats in &meetings_of_batch {
                    let pairing = Pairing { seats, round };
                    batch.extend([pairing, pairing.with_seats_swapped()]);
                }
            }
            batches.push(batch);
        }
        let openings = referee.openings(&settings, options.rounds, options.seed)?;
        Ok(Self { referee, contestants, settings, options, openings, batches })
    }

    pub fn name(&self, contestant: usize) -> &str {
        &self.contestants[contestant].name
    }

    /// Everyone plays the same opening in a round. A small game may have fewer openings than rounds.
    pub fn opening(&self, round: usize) -> &[String] {
        &self.openings[self.opening_number(round)]
    }

    pub(super) fn opening_number(&self, round: usize) -> usize {
        round % self.openings.len()
    }

    /// The computer's chance does not depend on its opponent, so two copies of a bot meet the same luck.
    pub(super) fn chance(&self, pairing: Pairing, seat: Seat) -> Chance {
        let own_seed = self.options.seed ^ fingerprint(self.name(pairing.contestant(seat)));
        Chance::stream(own_seed, (2 * pairing.round + seat.index()) as u64)
    }
}
