//! One guesser's attempt at a word. It holds only what that guesser has been told.

use std::rc::Rc;

use crate::words::Spelling;
use crate::words::letters::is_separator;

pub const BLANK: char = '_';

/// A set of places in a word, one bit each.
pub type Places = u32;

pub fn places_of(letter: char, key: impl IntoIterator<Item = char>) -> Places {
    let found = (0..Places::BITS).zip(key).filter(|&(_, c)| c == letter);
    found.fold(0, |places, (at, _)| places | 1 << at)
}

#[derive(Clone, Debug)]
pub struct Sheet {
    /// Folded letters and separators, with [`BLANK`] for each unknown letter.
    pub pattern: Vec<char>,
    /// The letters to choose among.
    pub alphabet: Rc<[char]>,
    /// Hits and misses, in order.
    pub tried: Vec<char>,
    pub wrong_words: Vec<String>,
    /// The number of misses that loses.
    pub limit: u32,
    pub spelling: Spelling,
}

impl Sheet {
    /// A sheet for a word whose key is `shape`. Only its separators are kept.
    pub fn blank(shape: &str, alphabet: &str, limit: u32, spelling: Spelling) -> Self {
        Self {
            pattern: shape.chars().map(|c| if is_separator(c) { c } else { BLANK }).collect(),
            alphabet: alphabet.chars().collect(),
            tried: Vec::new(),
            wrong_words: Vec::new(),
            limit,
            spelling,
        }
    }

    pub fn missed(&self) -> impl Iterator<Item = char> {
        self.tried.iter().copied().filter(|letter| !self.pattern.contains(letter))
    }

    pub fn untried(&self) -> impl Iterator<Item = char> {
        self.alphabet.iter().copied().filter(|letter| !self.tried.contains(letter))
    }

    pub fn misses(&self) -> u32 {
        (self.missed().count() + self.wrong_words.len()) as u32
    }

    pub fn misses_left(&self) -> u32 {
        self.limit.saturating_sub(self.misses())
    }

    pub fn places_of(&self, letter: char) -> Places {
        places_of(letter, self.pattern.iter().copied())
    }

    pub fn blanks(&self) -> Places {
        self.places_of(BLANK)
    }

    pub fn letter_count(&self) -> usize {
        self.pattern.iter().filter(|&&c| !is_separator(c)).count()
    }

    pub fn is_solved(&self) -> bool {
        self.blanks() == 0
    }

    /// A setter who says no to every letter ends the attempt too.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.misses_left() == 0 || self.tried.len() >= self.alphabet.len()
    }

    /// Notes a guess, and the places where the letter stands.
    pub fn enter(&mut self, letter: char, places: Places) {
        self.tried.push(letter);
        for (at, slot) in self.pattern.iter_mut().enumerate() {
            if places >> at & 1 == 1 {
                *slot = letter;
            }
        }
    }

    /// The first letter tried whose places in `key` are not the ones that the sheet shows.
    pub fn contradiction(&self, key: &str) -> Option<char> {
        self.tried.iter().copied().find(|&c| places_of(c, key.chars()) != self.places_of(c))
    }
}
