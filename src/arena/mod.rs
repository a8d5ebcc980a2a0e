//! Programs against one another, and against a list of questions: self-play and grading.

mod contestant;
mod elo;
pub mod exam;
mod jobs;
mod openings;
mod selfplay;
mod tally;

pub use contestant::{Contestant, tell_apart};
pub use jobs::{Cores, Jobs, Progress};
pub use selfplay::{Entry, selfplay};
pub use tally::{Estimate, Tally};
