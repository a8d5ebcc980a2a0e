//! The whole arcade line by line, for a screen reader or a pipe.

mod game;
mod menu;
mod review;
mod series;

pub use menu::{follow, menu};
pub use review::review;
pub use series::{daily, play_on};
