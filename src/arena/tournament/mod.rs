//! Tournaments. `plan.rs` says what is played, `running.rs` plays it, and `standings.rs` sums it up.

mod game;
mod matrix;
mod plan;
mod ratings;
mod referee;
mod running;
mod schedule;
mod seated;
mod showcase;
mod standings;
mod timeouts;
mod verdict;

pub use game::{GameRecord, Pairing, Remarks, Results};
pub use plan::{Plan, PlanOptions};
pub use referee::{Referee, RefereeOf};
pub use running::{Keep, Running};
pub use standings::{Standing, Standings};
pub use verdict::verdict;
