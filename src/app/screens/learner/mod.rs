//! The matchbox learner: play it or train it, and watch its beads change.

mod screen;
mod sparring;
mod view;

pub use screen::Learner;
pub use view::{draw_beads, draw_chart, split};
