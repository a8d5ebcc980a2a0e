//! The few games that keep their remarks, so that the screen can show them. Remarks take much room.

use std::sync::Arc;

use super::game::{GameRecord, Remarks};

const MOST_GAMES: usize = 64;

#[derive(Default)]
pub struct Showcase {
    /// The oldest comes first.
    games: Vec<(Arc<GameRecord>, Remarks)>,
}

impl Showcase {
    /// One of a meeting's `rounds` is enough to show, and the meetings take turns at which.
    pub fn offer(&mut self, game: &Arc<GameRecord>, remarks: Remarks, rounds: usize) {
        let [first, second] = game.pairing.seats;
        let is_its_turn = game.pairing.round == (first + second) % rounds;
        if game.forfeit.is_some() || !(is_its_turn || self.games.is_empty()) {
            return;
        }
        if self.games.len() == MOST_GAMES {
            self.games.remove(0);
        }
        self.games.push((Arc::clone(game), remarks));
    }

    pub fn take_least_dull<Dullness: Ord>(
        &mut self,
        dullness: impl Fn(&GameRecord) -> Dullness,
    ) -> Option<(Arc<GameRecord>, Remarks)> {
        let best = (0..self.games.len()).min_by_key(|&index| dullness(&self.games[index].0))?;
        Some(self.games.remove(best))
    }
}
