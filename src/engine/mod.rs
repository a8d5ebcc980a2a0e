//! What every game shares: the [`Game`] trait, options, chance, history and its text form.

mod chance;
mod dealer;
mod describe;
mod game;
mod player;
mod record;
mod seat;
mod session;
mod setting;
mod status;
pub mod terms;
mod values;
mod veil;

pub use chance::{Chance, fingerprint};
pub use dealer::Dealer;
pub use describe::Describe;
pub use game::{Better, Countdown, Game, Info, Measure, Preset, Refusal, Seats};
pub use player::{Difficulty, Player};
pub use record::{Record, Unreadable, read_versioned};
pub use seat::{Seat, Seating};
pub use session::Session;
pub use setting::{Invalid, Kind, Setting};
pub use status::{Outcome, Status, Value};
pub use terms::{Purpose, Terms};
pub use values::Values;
pub use veil::{unveil, veil};
