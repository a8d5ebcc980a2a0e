//! What a game's AI provides, and what is built on it once: review, puzzles and self-play.

mod advise;
mod puzzle;
mod review;
mod selfplay;

pub use advise::{Ai, Analysis, Hint, Rating};
pub use puzzle::{Puzzles, Sketch, prove_puzzle};
pub use review::{Remark, remark_by_value};
pub use selfplay::{Tally, play_out, selfplay};
