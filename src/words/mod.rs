//! The words that games set and accept: the built-in lists, or a player's own.

pub mod answers;
pub mod blocklist;
pub mod dictionary;
mod layout;
pub mod letters;
mod lexicon;
mod list;
mod rows;
mod source;

pub use lexicon::Lexicon;
pub use list::{Reason, Skipped, WordList};
pub use source::{CATEGORY, LEVEL, Source, WORDS, Word};
