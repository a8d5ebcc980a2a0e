//! One run of the arcade: what the full screen and plain play share.
//!
//! The [`Session`] starts matches and keeps them. A [`Controller`] runs the turns of one match.

mod choices;
mod climbing;
mod dealer;
mod keeping;
mod lists;
mod offers;
mod players;
mod start;
mod starting;
mod state;
mod turn;

pub use offers::{Offer, OfferKind};
pub use start::Start;
pub use state::Session;
pub use turn::{Cause, Command, Conclusion, Controller, Phase, Task, TurnNotice};
