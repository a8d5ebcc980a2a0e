//! The full-screen arcade: a stack of screens, of which the top one is shown and gets the input.

mod context;
mod event_loop;
mod frame;
mod machine;
mod screen;
mod screens;

pub use context::{Display, ExitMessages};
pub use event_loop::run;
pub use machine::{App, TerminalAction};
pub use screen::Route;
