//! Both sides of a board game in the player's hands, with the computer's thinking on each move.

mod screen;
mod state;
mod view;

pub use state::Explore;
