//! Tic-Tac-Toe, from the classic board up to 8x8, with or without misère.

mod ai;
mod classic;
mod expand;
mod grid;
mod position;
mod puzzles;
mod reasons;
mod rules;
mod search;
mod solver;
mod text;
mod view;
mod weighted;

pub use grid::Cell;
pub use rules::TicTacToe;
