//! The words that games set and accept: the built-in lists, or a player's own.

pub mod answers;
pub mod blocklist;
mod cache;
mod choice;
mod dealer;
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
mod word_game;

pub use cache::{ListCache, read_list};
pub use choice::{LANGUAGE, ListChoice, WORDS};
pub use dealer::{DealKind, WordDealer};
pub use language::{LANGUAGES, LanguageChoice};
pub use lexicon::Lexicon;
pub use list::WordList;
pub use parse::parse;
pub use skipped::{Reason, Skipped};
pub use source::{CATEGORY, LEVEL, SPELLING, Source, Strictness, Word};
pub use spelling::Spelling;
pub use word_game::{MetWord, WordGame};
