//! Matchsticks: take sticks in turn from one heap or several.

mod ai;
mod puzzles;
mod rules;
mod screen;
mod text;

pub use rules::{Matchsticks, Take};
