//! What every game shares: the [`Game`] trait, options, chance, history and its text form.

mod chance;
mod dealer;
mod describe;
mod history;
pub mod match_config;
mod player;
mod rules;
mod saved;
mod seat;
mod secret;
mod setting;
mod settings;
mod status;

pub use chance::{Chance, fingerprint};
pub use dealer::Dealer;
pub use describe::Describe;
pub use history::History;
pub use match_config::{MatchConfig, Purpose};
pub use player::{Difficulty, Player};
pub use rules::{Better, Countdown, Game, Info, Measure, MoveError, Preset, Seats};
pub use saved::{SavedGame, Unreadable, read_versioned};
pub use seat::{Seat, Seating};
pub use secret::{hide, unhide};
pub use setting::{Setting, SettingError, SettingKind};
pub use settings::Settings;
pub use status::{Outcome, Status, Value};
