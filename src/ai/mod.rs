//! What a game's AI provides, and what is built on it once for all games.

mod analysis;
mod board_game;
mod contestant;
mod exam;
mod grade;
mod player;
mod puzzle;
mod remark;
mod report;
mod selfplay;
mod survey;

pub use analysis::Analysis;
pub use board_game::BoardGame;
pub use contestant::Contestant;
pub use exam::{Exam, Progress};
pub use grade::{Example, Grade, Mistake};
pub use player::Ai;
pub use puzzle::{Puzzle, Puzzles};
pub use remark::Remark;
pub use report::{Detail, Report, report};
pub use selfplay::{Tally, selfplay};
pub use survey::{MOST_STUDIED, Study, Survey, Traps};
