//! Grading. `examine.rs` runs an exam, and `grade.rs` is its result.

mod asking;
mod candidate;
mod examine;
mod grade;
mod ladder;
mod marks;
mod mistakes;
mod own_games;
mod patterns;
mod question;
mod questions;
mod score;
mod sight;

pub use examine::{Exam, ExamOptions};
pub use grade::{BeatenBy, Grade, WholeGames};
pub use ladder::{LadderResults, RungResults};
pub use marks::{Earned, Mark};
pub use mistakes::{Example, ExplainedMove, Mistakes};
pub use own_games::Defence;
pub use patterns::Pattern;
pub use question::Mistake;
pub use score::{Score, ScorePart};
pub use sight::{Sight, SightLevel};
