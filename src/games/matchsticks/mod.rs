//! Matchsticks: take sticks in turn from one heap or several.

mod ai;
mod art;
mod puzzles;
mod rules;
mod text;
mod view;

pub use rules::{Matchsticks, Take};
