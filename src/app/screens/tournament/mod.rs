//! A tournament for a room to watch: the standings beside one game at a time, and then the results.

mod banner;
mod cross_table;
mod exhibition;
mod live;
mod meeting;
mod podium;
mod scoreboard;
mod screen;
mod standings_panel;
mod state;

pub use state::Tournament;
