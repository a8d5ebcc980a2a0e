//! Decides how hard a word is in Hangman. Unlike in a scramble, the short words are the hard ones.

use std::collections::BTreeSet;

use super::candidates::english_frequency;
use crate::words::answers::{Answer, Level};

/// A word whose ease is below this is hard, however well it is known.
const HARD_BELOW: usize = 80;
/// A familiar word with at least this ease is easy.
const EASY_FROM: usize = 95;
/// A rare word with at least this ease is neither hard nor fair, so it is not set.
const LEFT_OUT_FROM: usize = 112;

/// The word's level, or `None` if the word should not be set.
pub fn level_of(answer: &Answer) -> Option<Level> {
    let ease = ease_of(answer.word);
    if ease < HARD_BELOW {
        Some(Level::Hard)
    } else if answer.is_familiar && ease >= EASY_FROM {
        Some(Level::Easy)
    } else if answer.level != Level::Hard {
        Some(Level::Medium)
    } else if ease < LEFT_OUT_FROM {
        Some(Level::Hard)
    } else {
        None
    }
}

/// How easily guesses hit a word. Each different letter is one more way to hit, and a common one
/// is hit sooner.
fn ease_of(word: &str) -> usize {
    let letters: BTreeSet<char> = word.chars().collect();
    letters.into_iter().map(english_frequency).sum()
}
