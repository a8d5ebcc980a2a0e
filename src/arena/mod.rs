//! Programs against one another, and against a list of questions: self-play, grading and
//! tournaments.

mod contestant;
mod elo;
pub mod exam;
mod jobs;
mod openings;
mod participant;
mod selfplay;
mod tally;
pub mod tournament;

pub use contestant::{Contestant, tell_apart};
pub use jobs::{Cores, Jobs, Progress};
pub use selfplay::{Entry, selfplay};
pub use tally::{Estimate, Tally};
