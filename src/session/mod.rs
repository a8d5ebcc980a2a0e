//! One run of the arcade: what the full screen and plain play share.

mod offers;
mod players;
mod run;
mod start;

pub use offers::{Offer, Prospects};
pub use run::Session;
pub use start::Start;
