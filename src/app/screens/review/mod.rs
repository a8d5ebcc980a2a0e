//! Steps through a game on its board, beside its moves and a graph of who stood better.

mod screen;
mod state;
mod view;

pub use state::ReviewScreen;
