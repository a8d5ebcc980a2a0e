//! The standings that the screen shows. They follow the games at a pace that a person can read.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::arena::tournament::{GameRecord, Running, Standing, Standings};

/// The standings change no more often than this.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);
/// A large field takes longer to rate, so it waits this long for each possible pair.
const INTERVAL_FOR_EACH_PAIR: Duration = Duration::from_micros(20);
/// Quick bots finish at once, so their games are counted in at least this many steps.
const FEWEST_STEPS: usize = 10;

pub struct Scoreboard {
    /// The games that have been counted.
    pub games: Vec<Arc<GameRecord>>,
    pub standings: Standings,
    /// Each contestant's place before the last change.
    earlier_places: HashMap<usize, usize>,
    pub time_to_next_change: Duration,
    /// Whether every game that there will be has been counted.
    pub is_final: bool,
}

impl Scoreboard {
    pub fn new(running: &Running) -> Self {
        let games = running.games();
        Self {
            standings: Standings::of(&running.plan, &games),
            is_final: games.len() == running.all_games,
            games,
            earlier_places: HashMap::new(),
            time_to_next_change: SHORTEST_INTERVAL,
        }
    }

    pub fn advance(&mut self, time: Duration, running: &Running) {
        self.time_to_next_change = self.time_to_next_change.saturating_sub(time);
        if self.time_to_next_change.is_zero() && !self.is_final {
            self.count_more(running.all_games.div_ceil(FEWEST_STEPS), running);
        }
    }

    /// Counts up to so many more games.
    pub fn count_more(&mut self, most: usize, running: &Running) {
        let is_over = running.is_over();
        let mut games = running.games();
        let limit = self.games.len() + most;
        self.is_final = is_over && games.len() <= limit;
        games.truncate(limit);

        let field = running.plan.contestants.len() as u32;
        self.time_to_next_change = SHORTEST_INTERVAL.max(INTERVAL_FOR_EACH_PAIR * field * field);
        if games == self.games {
            return;
        }
        let rated = self.standings.rows.iter().filter(|row| row.results.games() > 0);
        self.earlier_places = rated.map(|row| (row.contestant, row.place)).collect();
        self.standings = Standings::of(&running.plan, &games);
        self.games = games;
    }

    /// The place that a contestant had before the last change, while the standings still move.
    pub fn earlier_place(&self, row: &Standing) -> Option<usize> {
        if self.is_final { None } else { self.earlier_places.get(&row.contestant).copied() }
    }
}
