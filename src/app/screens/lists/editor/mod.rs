//! Types a new word list, or edits a kept one. Each finished row is saved at once.

mod screen;
mod state;
mod view;

pub use state::Editor;
