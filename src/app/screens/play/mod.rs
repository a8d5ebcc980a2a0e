//! A game in progress. The session's controller runs the game; this screen turns input into its
//! commands, and shows its phase.

mod input;
mod keys;
mod panels;
mod screen;
mod sentences;
mod state;
mod view;

pub use state::Play;
