//! Hangman: guess a word, or let the computer or a friend guess yours.

mod ai;
mod art;
mod guesser;
mod moves;
mod options;
mod rules;
mod sheet;
mod text;
mod view;

pub use rules::Hangman;
