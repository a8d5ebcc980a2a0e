//! The first screen: a card for each game, the difficulty, and the way to everything else.

mod pictures;
mod screen;
mod state;
mod view;

pub use state::Menu;
