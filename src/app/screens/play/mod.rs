//! A game in progress.

mod ending;
mod pace;
mod screen;
mod state;
mod view;

pub use state::Play;
