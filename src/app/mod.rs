//! The full-screen arcade: a stack of screens, of which the top one is shown and gets the input.

mod context;
mod event_loop;
mod machine;
mod screen;
mod screens;

pub use context::{Display, Parting};
pub use event_loop::run;
pub use machine::{App, Request};
pub use screen::Route;
