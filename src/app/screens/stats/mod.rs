//! The player's records, for all games or for one, and the recent games to review.

mod screen;
mod state;
mod view;

pub use state::Stats;
