//! A player's own program in a seat. `docs/your-own-ai.md` has the protocol.

mod fault;
mod player;
mod process;

pub use fault::{Fault, FaultKind};
pub use player::{Bot, Request};
