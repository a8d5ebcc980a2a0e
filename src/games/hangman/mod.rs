//! Hangman: guess a word, or let the computer or a friend guess yours.

mod advice;
mod ai;
mod art;
mod candidates;
mod cursor_view;
mod deal;
mod gallows_art;
mod judging;
mod letter_set;
mod level;
mod lookahead;
mod moves;
mod options;
mod places;
mod rules;
mod sheet;
mod text;
mod view;
mod word_view;

pub use rules::Hangman;
