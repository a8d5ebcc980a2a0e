//! Four in a Row, on 7 columns of 6, with a perfect solver.

mod ai;
mod art;
pub mod book;
pub mod cells;
mod course;
mod decider;
pub mod discs;
mod distance;
mod explanation;
mod grading;
mod lines;
mod mistakes;
mod optimal;
mod order;
mod pairing;
mod position;
mod puzzles;
mod reasons;
mod rules;
pub mod score;
mod searching;
mod shared;
pub mod solver;
mod table;
mod text;
mod view;
mod weighted;

pub use position::Column;
pub use rules::Four;
