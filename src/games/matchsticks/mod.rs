//! Matchsticks: take sticks in turn from one heap or several.

mod ai;
mod art;
mod course;
mod heap_view;
mod layout;
mod options;
mod pile;
mod puzzles;
mod reasons;
mod rules;
mod searching;
mod strategy;
mod text;
mod view;

pub use pile::Take;
pub use rules::Matchsticks;
