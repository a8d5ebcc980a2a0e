//! What every game is made of: the [`Game`] trait, players, settings, chance and the saved form.

mod chance;
mod describe;
mod engine;
mod info;
mod player;
mod rating;
mod refereeing;
mod roster;
mod rules;
mod saved;
mod seat;
mod secret;
mod setting;
mod settings;
mod status;

pub use chance::{Chance, fingerprint};
pub use describe::{Axis, Describe};
pub use engine::{Engine, EnginePlayer, Matchboxes, TO_THE_END};
pub use info::{Better, Info, Measure, NamedStep, Preset, Seats, Steps};
pub use player::{
    DIFFICULTY, Difficulty, FIRST, FRIEND, First, NAME, OPPONENT, Opponent, Player, PlayerOptions,
};
pub use rating::{Pin, PinKind, Rating, Weight};
pub use refereeing::{Forfeit, Refereeing};
pub use roster::{Lineup, Roster};
pub use rules::{Countdown, Game, MoveError, OtherGame, bad_deal};
pub use saved::{Ruling, SavedGame, SavedPurpose, file_name, fresh_id};
pub use seat::{Seat, Seating};
pub use secret::{hide, unhide};
pub use setting::{LONGEST_NAME, Setting, SettingError, SettingKind, as_text};
pub use settings::{FileChoice, Settings, Texts};
pub use status::{Outcome, Status, Value};
