//! What a game's AI provides, and what is built on it once for all games.

mod analysis;
mod board_game;
mod choose;
pub mod course;
mod details;
pub mod engines;
mod game_ai;
mod grading;
mod judgement;
mod length;
mod positions;
mod puzzle_search;
mod puzzles;
mod reason;
mod report;
mod searching;

pub use analysis::Analysis;
pub use board_game::BoardGame;
pub use choose::{ChooseMove, board_game_move, computer_move};
pub use details::{DetailedAnalysis, MOST_DETAILED, MoveDetails, Traps};
pub use game_ai::{Ai, judge_by_value};
pub use grading::{Grading, Rung};
pub use judgement::Judgement;
pub use length::{BestLine, Distance, Measured};
pub use positions::{MOST_POSITIONS, every_position};
pub use puzzle_search::{ProvedPuzzle, find_puzzle};
pub use puzzles::{Puzzle, Puzzles};
pub use reason::Reason;
pub use report::{Detail, Report, Wanted, board_game_report, report};
pub use searching::Searching;
