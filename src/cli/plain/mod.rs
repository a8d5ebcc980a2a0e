//! The whole arcade line by line, for a screen reader or a pipe.

mod commands;
mod daily;
mod game;
mod listen;
mod menu;
mod review;
mod run;
mod series;

pub use review::print_review;
pub use run::{Opening, run};
