//! A player's own program in a seat. `docs/your-own-ai.md` has the protocol.

mod conversation;
mod fault;
mod handle;
mod process;

pub use conversation::MoveRequest;
pub use fault::{Fault, FaultKind, NoMove};
pub use handle::Bot;
