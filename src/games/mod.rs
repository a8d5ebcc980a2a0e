//! One folder for each game, and the trait by which a game is shown.

mod board;
pub mod four;
pub mod hangman;
pub mod matchsticks;
pub mod scramble;
pub mod tictactoe;
pub mod tiles;

pub use board::{Board, Scene, draw_large_mark, frame_large_place, pin_mark, value_mark};
