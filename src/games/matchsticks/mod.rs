//! Matchsticks: take sticks in turn from one heap or several.

mod ai;
mod art;
mod puzzles;
mod rules;
mod screen;
mod text;

pub use rules::{Matchsticks, Take};
