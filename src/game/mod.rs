//! What every game is made of: the [`Game`] trait, typed settings, chance and the saved form.

mod chance;
mod dealer;
mod describe;
mod info;
mod match_config;
mod player;
mod rating;
mod rules;
mod saved;
mod seat;
mod secret;
mod setting;
mod settings;
mod status;

pub use chance::{Chance, fingerprint};
pub use dealer::{Dealer, Occasion};
pub use describe::Describe;
pub use info::{Better, Info, Measure, Preset, Seats, Steps};
pub use match_config::{Lineup, MatchConfig, Purpose};
pub use player::{
    DIFFICULTY, Difficulty, FIRST, FRIEND, First, NAME, OPPONENT, Opponent, Player, PlayerOptions,
};
pub use rating::{Rating, Weight};
pub use rules::{Countdown, Game, MoveError, bad_deal};
pub use saved::{SavedGame, Unreadable, file_name, read_versioned};
pub use seat::{Seat, Seating};
pub use secret::{hide, unhide};
pub use setting::{Setting, SettingError, SettingKind, as_text};
pub use settings::{FileChoice, Settings, Texts};
pub use status::{Outcome, Status, Value};
