//! One folder for each game.

pub mod hangman;
pub mod matchsticks;
pub mod scramble;
pub mod tictactoe;
pub mod tiles;
