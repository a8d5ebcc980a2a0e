//! Tic-Tac-Toe, from the classic board up to 8x8, with or without misère.

mod ai;
mod art;
mod cells;
mod classic;
mod course;
mod expand;
mod grading;
mod grid;
mod open_lines;
mod options;
mod position;
mod puzzles;
mod reasons;
mod rules;
mod search;
mod searching;
mod solver;
mod table;
mod text;
mod view;
mod weighted;

pub use cells::Cell;
pub use rules::TicTacToe;
