//! The words that games set and accept: the built-in lists, or a player's own.

pub mod answers;
pub mod blocklist;
mod built_in;
mod cache;
mod choice;
mod clue;
mod dealer;
pub mod dictionary;
mod doubt;
mod language;
pub mod letters;
mod lexicon;
mod library;
mod list;
mod list_file;
pub mod reading;
mod skipped;
mod source;
mod spelling;
mod word_game;

pub use built_in::BuiltInClue;
pub use cache::ListCache;
pub use choice::{LANGUAGE, ListChoice, WORDS};
pub use clue::LONGEST_CLUE;
pub use dealer::{DealKind, WordDealer};
pub use doubt::Doubt;
pub use language::{LANGUAGES, LanguageChoice};
pub use lexicon::Lexicon;
pub use library::{KeptList, LIST_NAME, Library};
pub use list::{Entry, Unplayable, WordList};
pub use list_file::ListFile;
pub use skipped::{Reason, Skipped};
pub use source::{CATEGORY, LEVEL, SPELLING, Source, Word};
pub use spelling::{Spelling, Strictness};
pub use word_game::{MetWord, WordGame};
