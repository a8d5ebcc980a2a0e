//! What a match is for. Each purpose has one file, which builds its matches and holds all its rules.

pub mod against_bot;
pub mod card;
pub mod checking;
pub mod course;
pub mod daily;
pub mod missed_words;
mod new_match;
pub mod own_mistakes;
pub mod practice;
mod purpose;
pub mod puzzle;
pub mod regular;
mod restoring;
mod result;
pub mod tournament;
pub mod watched;

pub use new_match::NewMatch;
pub use purpose::{Purpose, Sequel};
pub(super) use restoring::restore;
pub use result::{Ending, GameResult, WordsMet};
