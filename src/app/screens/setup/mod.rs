//! A game's options, filled in from the config. Enter alone starts the game.

mod screen;
mod state;
mod view;

pub use state::Setup;
