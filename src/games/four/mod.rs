//! Four in a Row, on 7 columns of 6, with a perfect solver.

mod ai;
mod art;
pub mod book;
pub mod cells;
mod course;
pub mod discs;
mod grading;
mod lines;
mod optimal;
mod order;
mod pairing;
mod position;
mod puzzles;
mod reasons;
mod rules;
mod score;
mod searching;
mod shared;
pub mod solver;
mod table;
mod text;
mod view;
mod weighted;

pub use position::Column;
pub use rules::Four;
