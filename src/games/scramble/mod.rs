//! Word Scramble: put the letters back in order.

mod ai;
mod round;
mod rules;
mod screen;
mod text;

pub use rules::Scramble;
