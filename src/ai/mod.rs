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
mod positions;
mod puzzles;
mod report;
mod searching;

pub use analysis::Analysis;
pub use board_game::BoardGame;
pub use choose::{ChooseMove, board_game_move, computer_move};
pub use details::{DetailedAnalysis, Distance, MOST_DETAILED, MoveDetails, Traps};
pub use game_ai::Ai;
pub use grading::{Grading, Rung};
pub use judgement::Judgement;
pub use positions::{MOST_POSITIONS, every_position};
pub use puzzles::{ProvedPuzzle, Puzzle, Puzzles, find_puzzle};
pub use report::{Detail, Report, board_game_report, report};
pub use searching::Searching;
