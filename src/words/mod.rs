//! The words that games set and accept: the built-in lists, or a player's own.

pub mod answers;
pub mod blocklist;
mod choice;
pub mod dictionary;
mod directives;
mod doubts;
mod language;
mod layout;
pub mod letters;
mod lexicon;
mod list;
mod parse;
mod rows;
mod skipped;
mod source;
mod spelling;

pub use choice::{LANGUAGE, ListChoice, WORDS, read_list};
pub use language::{LANGUAGES, LanguageChoice};
pub use lexicon::Lexicon;
pub use list::WordList;
pub use parse::parse;
pub use skipped::{Reason, Skipped};
pub use source::{CATEGORY, LEVEL, SPELLING, Source, Strictness, Word};
pub use spelling::Spelling;
