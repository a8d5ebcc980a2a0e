//! Any game behind one type. A [`GameKind`] is a game on the menu, and a [`Match`] is one being played.
//!
//! Above this layer nothing is generic, so each feature is written once for every game.

mod advice;
mod any_game;
mod catalog;
pub mod challenge;
mod kind;
mod matches;
mod narration;
mod review;
mod saving;
mod steps;
mod summary;

pub use any_game::{Controls, Marks, Moment, PositionText};
pub use catalog::Catalog;
pub use kind::{GameKind, Playable, Variant};
pub use matches::Match;
pub use review::Review;
pub use summary::Summary;
