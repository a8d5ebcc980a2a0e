//! One match's turns, for both front ends. A [`Command`] goes in, the [`Phase`] changes, and
//! [`TurnNotice`]s come out. A front end only turns its input into commands, and shows the rest.

mod controller;
mod messages;
mod phase;

pub use controller::Controller;
pub use messages::{Cause, Command, Task, TurnNotice};
pub use phase::{Conclusion, Phase};
