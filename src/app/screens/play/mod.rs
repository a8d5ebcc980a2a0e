//! A game in progress.

mod pace;
mod panels;
mod screen;
mod state;
mod view;
mod words;

pub use state::Play;
