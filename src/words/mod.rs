//! The words that games set and accept: the built-in lists, or a player's own.

pub mod answers;
pub mod blocklist;
pub mod dictionary;
pub mod letters;
mod list;
mod rows;
mod source;

pub use list::{Reason, Skipped, WordList};
pub use source::{CATEGORY, LEVEL, Lexicon, Source, WORDS, Word};
