//! One game of a tournament: who was to play it, and what came of it.

use crate::game::{Forfeit, Outcome, Seat, Value};

/// The reason for each forfeit of a bot that is no longer asked.
pub const TOO_MANY_TIMEOUTS: &str = "had timed out too often";

/// A game that is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pairing {
    /// The index of the contestant in each seat.
    pub seats: [usize; 2],
    /// Two contestants play two games in each round, from one opening. Rounds count from 0.
    pub round: usize,
}

impl Pairing {
    /// The round's other game between the same two.
    pub fn with_seats_swapped(self) -> Self {
        let [first, second] = self.seats;
        Self { seats: [second, first], ..self }
    }

    pub fn contestant(self, seat: Seat) -> usize {
        self.seats[seat.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub pairing: Pairing,
    /// The moves with spaces between them, beginning with those of the opening.
    pub moves: String,
    pub outcome: Outcome,
    pub forfeit: Option<Forfeit>,
}

/// What was remarked with each move of a game.
pub type Remarks = Vec<Vec<String>>;

/// How many games one contestant won, drew and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Results {
    pub fn add(&mut self, result: Value) {
        match result {
            Value::Win => self.won += 1,
            Value::Draw => self.drawn += 1,
            Value::Loss => self.lost += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// A win has 1 point, and a draw half.
    pub fn points(self) -> f64 {
        f64::from(self.won) + f64::from(self.drawn) / 2.0
    }
}
