//! Any game behind one type. A [`GameKind`] is a game on the menu, and a [`Match`] is one being played.
//!
//! Above this layer nothing is generic, so each feature is written once for every game.

mod advice;
mod catalog;
mod erased;
mod kind;
mod ladder;
mod matches;
mod narration;
pub mod purposes;
mod results_folder;
mod review;
pub mod saving;
pub mod search;
mod standings;
mod step;
mod summary;
mod variant;

pub use advice::{Advice, Hint};
pub use catalog::Catalog;
pub use erased::{
    Analyst, AnyBoard, AnyBoardGame, AnyGame, AnyPosition, Controls, Examiner, Insight,
    LabelledMove, Marks, Moment, PlayedMove, Selfplay,
};
pub use kind::GameKind;
pub use ladder::Ladder;
pub use matches::{Match, MatchConfig};
pub use narration::Narration;
pub use results_folder::{EarlierGames, ResultsFolder};
pub use review::Review;
pub use standings::{OpponentResults, results_by_opponent};
pub use step::Step;
pub use summary::Summary;
pub use variant::Variant;
