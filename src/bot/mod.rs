//! A player's own program in a seat. `docs/your-own-ai.md` has the protocol.

mod api;
mod build;
mod class;
mod conversation;
mod fault;
mod group;
mod handle;
mod process;
mod program;
mod sources;
mod trouble;
mod version;
mod work;

pub use api::Api;
pub use class::{Student, read_class};
pub use conversation::MoveRequest;
pub use fault::{Fault, FaultKind, NoMove};
pub use group::while_paused;
pub use handle::{Bot, BotOptions};
