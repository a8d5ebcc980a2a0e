//! How hard a word is to hang on. Unlike a scramble, it is the short words that are hard.

use std::collections::BTreeSet;

use super::guesser::english_frequency;
use crate::words::answers::{Answer, Level};

/// A word that gives less away than this is hard, however well it is known.
const TREACHEROUS: usize = 80;
const FORGIVING: usize = 95;
/// A rare word that gives this much away is neither hard nor fair, so it is not set.
const TRANSPARENT: usize = 112;

pub fn level_of(answer: &Answer) -> Option<Level> {
    // Each different letter is one more way to hit, and a common one is hit sooner.
    let given_away = BTreeSet::from_iter(answer.word.chars()).into_iter().map(english_frequency);
    match (given_away.sum(), answer.level) {
        (..TREACHEROUS, _) => Some(Level::Hard),
        (FORGIVING.., _) if answer.is_familiar => Some(Level::Easy),
        (TRANSPARENT.., Level::Hard) => None,
        (_, Level::Hard) => Some(Level::Hard),
        _ => Some(Level::Medium),
    }
}
