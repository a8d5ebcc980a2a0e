//! Hangman: guess a word, or let the computer or a friend guess yours.

mod advice;
mod ai;
mod art;
mod guesser;
mod level;
mod moves;
mod options;
mod rules;
mod sheet;
mod text;
mod view;

pub use rules::Hangman;
