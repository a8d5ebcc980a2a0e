//! The terms of one game: who sits where, under which options, and what it counts for.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Chance, Difficulty, Info, Player, Seat, Seating, Seats, Setting, SettingKind, Settings, Value,
};

pub const DIFFICULTY: Setting = Setting {
    key: "difficulty",
    label: "Difficulty",
    help: "How well the computer plays",
    kind: SettingKind::Custom {
        allowed: "\"optimal\", \"weighted\" or \"random\" (or \"hard\", \"medium\", \"easy\")",
        read: |text| Difficulty::named(text).map(|difficulty| difficulty.to_string()),
        common: &["random", "weighted", "optimal"],
    },
    default: |_| "optimal",
};

pub const NAME: Setting = Setting {
    key: "name",
    label: "Your name",
    help: "Your name, on the board and in the high scores",
    kind: SettingKind::Name,
    default: |_| "",
};

pub const FRIEND: Setting = Setting {
    key: "friend",
    label: "Friend's name",
    help: "The other player's name, when two people play",
    ..NAME
};

pub const OPPONENT: Setting = Setting {
    key: "opponent",
    label: "Opponent",
    help: "Whom you play against",
    kind: SettingKind::Choice(&["computer", "human"]),
    default: |_| "computer",
};

const OPTIONAL_OPPONENT: Setting = Setting {
    kind: SettingKind::Choice(&["none", "computer", "human"]),
    default: |_| "none",
    ..OPPONENT
};

pub const FIRST: Setting = Setting {
    key: "first",
    label: "Who starts",
    help: "Who moves first; between two people, \"computer\" means your friend",
    kind: SettingKind::Choice(&["you", "computer", "alternate", "toss"]),
    default: |_| "you",
};

impl Info {
    /// The settings of the game's table in the config.
    pub fn table_settings(&self) -> Vec<&'static Setting> {
        let opponent = if self.seats == Seats::Two { &OPPONENT } else { &OPTIONAL_OPPONENT };
        self.settings.iter().chain([opponent, &FIRST]).collect()
    }

    /// Every setting that bears on a game.
    pub fn all_settings(&self) -> Vec<&'static Setting> {
        [self.table_settings(), vec![&DIFFICULTY, &NAME, &FRIEND]].concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// It counts in the records.
    Regular,
    /// It counts for nothing.
    Practice,
    /// A round of that day's challenge, with the score of the optimal computer.
    Daily { date: Date, par: u32, scored: bool },
    /// Solved by reaching `goal`.
    Puzzle { level: u32, goal: Value },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchConfig {
    /// Unique to this game; it names its files.
    pub id: String,
    pub values: Settings,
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
    /// Seats the players as `values` ask, for a session in which `played` games came before.
    pub fn arrange(info: &Info, values: Settings, played: u32, chance: &mut Chance) -> Self {
        let human = |key: &str, unnamed: &str| {
            let name = values.get(key);
            Player::Human(if name.is_empty() { unnamed } else { name }.to_owned())
        };
        let mut players = match values.get(OPPONENT.key) {
            "computer" => vec![human(NAME.key, "You"), Player::Computer(difficulty(&values))],
            "human" => vec![human(NAME.key, "Player 1"), human(FRIEND.key, "Player 2")],
            _ => vec![human(NAME.key, "You")],
        };
        // Watching the computer play the same deal first would give it away.
        let may_go_second =
            players.get(1).is_some_and(|guest| guest.is_human() || info.seats != Seats::OneAtATime);
        let goes_second = may_go_second
            && match values.get(FIRST.key) {
                "computer" => true,
                "alternate" => played % 2 == 1,
                "toss" => chance.percent(50),
                _ => false,
            };
        if goes_second {
            players.reverse();
        }
        let host = if goes_second { Seat::Second } else { Seat::First };
        let seed = chance.bits();
        let purpose = Purpose::Regular;
        Self { id: Self::fresh_id(), values, players, host, seed, purpose, assisted: false }
    }

    /// Makes these the terms of another go at the same game, which must not count again.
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
        difficulty(&self.values)
    }

    pub fn seating(&self) -> Seating {
        if self.players.len() == 1 { Seating::Solo } else { Seating::Duel { host: self.host } }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(Player::is_human)
    }

    pub fn humans(&self) -> usize {
        self.players.iter().filter(|player| player.is_human()).count()
    }

    /// What sentences call the player in a seat.
    pub fn name(&self, seat: Seat) -> String {
        match self.player(seat) {
            Some(Player::Human(name)) => name.clone(),
            _ if self.humans() == 0 && self.players.len() == 2 => {
                format!("Computer {}", if seat == self.host { 'A' } else { 'B' })
            }
            _ => "Computer".to_owned(),
        }
    }
}

/// The difficulty that `values` ask for.
pub fn difficulty(values: &Settings) -> Difficulty {
    Difficulty::named(values.get(DIFFICULTY.key)).unwrap_or(Difficulty::Optimal)
}
