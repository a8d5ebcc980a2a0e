//! Programs against one another, and against a list of questions: self-play and grading.

mod contestant;
mod exam;
mod grade;
mod questions;
mod selfplay;
mod tally;

pub use contestant::Contestant;
pub use exam::Exam;
pub use grade::{BeatenBy, Example, ExplainedMove, Grade, Mark, Mistake, Mistakes};
pub use questions::Progress;
pub use selfplay::{Entry, selfplay};
pub use tally::{Estimate, Tally};
