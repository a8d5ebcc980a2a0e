//! What every game shares: the [`Game`] trait, options, chance, history and its text form.

mod chance;
mod dealer;
mod describe;
mod game;
mod order;
mod record;
mod seat;
mod session;
mod setting;
pub mod terms;
mod veil;

pub use chance::{Chance, fingerprint};
pub use dealer::Dealer;
pub use describe::Describe;
pub use game::{Better, Countdown, Game, Info, Measure, Preset, Refusal, Seats};
pub use order::order_by;
pub use record::{Record, Unreadable, read_versioned};
pub use seat::{Difficulty, Outcome, Player, Seat, Seating, Status, Value};
pub use session::Session;
pub use setting::{Invalid, Kind, Setting, Values};
pub use terms::{Purpose, Terms};
pub use veil::{unveil, veil};
