//! Shows how a file has been read, lets the player correct that, and keeps its words as a list.

mod fields;
mod screen;
mod state;
mod view;

pub use state::Import;
