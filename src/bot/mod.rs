//! A player's own program in a seat. `docs/bots.md` has the protocol.

mod api;
mod build;
mod class;
mod command_line;
mod conversation;
mod fault;
mod group;
mod handle;
mod process;
mod program;
mod sources;
mod tools;
mod trouble;
mod version;
mod work;

pub use api::Api;
pub use class::{Student, read_class};
pub use command_line::with_patterns_expanded;
pub use conversation::MoveRequest;
pub use fault::{Fault, FaultKind, NoMove};
pub use group::while_paused;
pub use handle::{Bot, BotOptions};
