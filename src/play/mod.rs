//! Any game behind one type. A [`GameKind`] is a kind of game, and a [`Table`] is one being played.
//!
//! Above this layer nothing is generic, so each feature is written once for every game.

mod advice;
mod cabinet;
mod catalog;
mod challenge;
mod commentary;
mod controls;
mod review;
mod story;
mod table;

pub use cabinet::{GameKind, Report, cabinet};
pub use catalog::Catalog;
pub use challenge::{daily_id, puzzle_id};
pub use controls::Moment;
pub use review::Review;
pub use table::Table;
