//! The daily challenge: one round of each game, and how each went against par.

mod screen;
mod state;
mod view;

pub use state::Daily;
