//! Word Scramble: put the letters back in order.

mod ai;
mod cursor_view;
mod moves;
mod options;
mod results;
mod round;
mod rules;
mod text;
mod view;

pub use rules::Scramble;
