//! Word Scramble: put the letters back in order.

mod ai;
mod round;
mod rules;
mod text;
mod view;

pub use rules::Scramble;
