//! Four textbook engines, written once for every board game, and meant to be read: `minimax.rs`,
//! `alphabeta.rs`, `monte_carlo.rs` and `learner.rs`. The other files run them, count and record.

pub mod alphabeta;
pub mod learner;
pub mod minimax;
pub mod monte_carlo;
mod observer;
mod playout;
mod playouts;
mod right_moves;
mod run;
mod score;
mod size;
mod steps;
mod tree;

pub use observer::{Counts, Window};
pub use playout::points_for;
pub use playouts::{Playouts, record_playouts};
pub use right_moves::RightMoves;
pub use run::{Finding, engine_move, run};
pub use score::{Score, Side};
pub use size::Size;
pub use steps::Step;
pub use tree::{Method, Node, Tree, record_tree};
