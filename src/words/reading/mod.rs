//! Reads a word list in two stages.
//!
//! First comes the file's [`Shape`]: its encoding, what parts its cells, and where its header, words
//! and clues are. That is a guess, which the player can see and overrule with [`Corrections`]. Then
//! fixed rules, in `entries.rs`, turn each row's cells into words and a clue.

mod builder;
mod columns;
mod directives;
mod doubts;
mod entries;
mod header;
mod json;
mod markdown;
mod parse;
mod row;
mod rows;
mod separator;
mod shape;

pub use builder::why_unplayable;
pub use directives::Directives;
pub use parse::{Reading, read, read_file, read_typed};
pub use row::Row;
pub use separator::Separator;
pub use shape::{ClueColumn, Corrections, Mending, Shape, WordColumns};
