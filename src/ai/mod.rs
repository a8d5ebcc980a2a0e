//! What a game's AI provides, and what is built on it once for all games.

mod analysis;
mod player;
mod puzzle;
mod remark;
mod selfplay;

pub use analysis::Analysis;
pub use player::Ai;
pub use puzzle::{Puzzle, Puzzles};
pub use remark::Remark;
pub use selfplay::{Tally, selfplay};
