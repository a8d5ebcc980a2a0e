//! What is fixed about one match: who sits where, under which settings, and what it counts for.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Chance, Difficulty, First, Info, Opponent, Player, PlayerOptions, Seat, Seating, Seats,
    Settings, Value,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// It counts in the records.
    Regular,
    /// It counts for nothing.
    Practice,
    /// Words that were missed. It counts only towards getting them right.
    Revision,
    /// A round of that day's challenge, with the score of the optimal computer.
    Daily { date: Date, par: u32, scored: bool },
    /// Solved by reaching `goal`; or at once by the only move that does, if it has that move's fingerprint.
    Puzzle {
        level: u32,
        goal: Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        only_move: Option<u32>,
    },
}

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lineup {
    Solo,
    /// One person, against a program.
    Versus,
    TwoPeople,
    /// No person plays.
    Watched,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    /// Unique to this match; it names its files.
    pub id: String,
    /// A value for every setting of the game.
    pub settings: Settings,
    /// One for each seat, in order.
    pub players: Vec<Player>,
    /// The seat whose result goes into the records.
    pub host: Seat,
    /// The root of the computer's choices, apart from the dealer's chance.
    pub seed: u64,
    pub purpose: Purpose,
    /// Whether a hint, the coach or an undo was used.
    pub assisted: bool,
}

impl MatchConfig {
    /// Seats the players as `settings` ask, when `played` matches came before this one.
    pub fn arrange(info: &Info, settings: Settings, played: u64, chance: &mut Chance) -> Self {
        let PlayerOptions { difficulty, name, friend, opponent, first } = settings.typed();
        let human = |name: String, unnamed: &str| {
            Player::Human(if name.is_empty() { unnamed.to_owned() } else { name })
        };
        let mut players = match opponent {
            Opponent::Computer => vec![human(name, "You"), Player::Computer(difficulty)],
            Opponent::Human => vec![human(name, "Player 1"), human(friend, "Player 2")],
            Opponent::None => vec![human(name, "You")],
        };
        let goes_second = info.seats.has_order(opponent)
            && match first {
                First::You => false,
                First::Computer => true,
                First::Alternate => played % 2 == 1,
                First::Toss => chance.percent(50),
            };
        if goes_second {
            players.reverse();
        }
        let host = if goes_second { Seat::Second } else { Seat::First };
        let (id, seed) = (Self::fresh_id(), chance.bits());
        Self { id, settings, players, host, seed, purpose: Purpose::Regular, assisted: false }
    }

    /// Makes this another go at the same match, which must not count again.
    pub fn for_another_go(&mut self) {
        match &mut self.purpose {
            Purpose::Puzzle { .. } => return,
            Purpose::Daily { scored, .. } => *scored = false,
            purpose => *purpose = Purpose::Practice,
        }
        self.id = Self::fresh_id();
    }

    /// The time, then chance: ids sort by age, and two arcades never make the same one.
    pub fn fresh_id() -> String {
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        format!("{now}-{:08x}", Chance::fresh_seed() as u32)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.settings.typed::<PlayerOptions>().difficulty
    }

    pub fn lineup(&self) -> Lineup {
        match self.players.as_slice() {
            [Player::Human(_)] => Lineup::Solo,
            [Player::Human(_), Player::Human(_)] => Lineup::TwoPeople,
            players if players.iter().any(Player::is_human) => Lineup::Versus,
            _ => Lineup::Watched,
        }
    }

    pub fn seating(&self) -> Seating {
        if self.players.len() == 1 { Seating::Solo } else { Seating::Duel { host: self.host } }
    }

    /// Whether these players can sit down to a game with such seats.
    pub fn fits(&self, seats: Seats) -> bool {
        match self.players.len() {
            1 => seats != Seats::Two && self.host == Seat::First,
            count => count == 2,
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    pub fn has_bot(&self) -> bool {
        self.players.iter().any(|player| matches!(player, Player::Bot(_)))
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(Player::is_human)
    }

    /// What sentences call the player in a seat.
    pub fn name(&self, seat: Seat) -> String {
        match (self.player(seat), self.player(seat.other())) {
            (Some(Player::Human(name) | Player::Bot(name)), _) => name.clone(),
            (_, Some(Player::Computer(_))) if seat == self.host => "Computer A".to_owned(),
            (_, Some(Player::Computer(_))) => "Computer B".to_owned(),
            _ => "Computer".to_owned(),
        }
    }
}
