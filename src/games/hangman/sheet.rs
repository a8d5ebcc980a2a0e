//! One guesser's attempt at a word. It holds only what that guesser has been told.

use std::rc::Rc;

use super::places::Places;
use crate::prose::is_right_to_left;
use crate::words::Spelling;
use crate::words::letters::{is_one_of_thousands, is_separator};

pub const BLANK: char = '_';

#[derive(Clone, Debug)]
pub struct Sheet {
    /// The word's folded letters and separators, with [`BLANK`] for each unknown letter.
    pub pattern: Vec<char>,
    /// The letters that the computer chooses among. They include all of the word's, so they are never shown.
    pub alphabet: Rc<[char]>,
    /// The letters that are laid out for a player. They do not depend on the word, and there may be none.
    pub keyboard: Rc<[char]>,
    /// The letters that were guessed, both hits and misses, in order.
    pub tried: Vec<char>,
    pub wrong_words: Vec<String>,
    /// The number of misses that loses.
    pub limit: u32,
    pub spelling: Spelling,
}

/// One place of a word, as it is shown.
#[derive(Clone, Debug)]
pub struct Slot {
    /// What the pattern has in this place: a folded letter, a separator or [`BLANK`].
    pub key: char,
    /// The same character as a capital, with any accent that it has in the word.
    pub text: String,
}

impl Sheet {
    /// An empty sheet for the word with this `key`, of which only the separators are shown.
    pub fn blank(key: &str, alphabet: &str, limit: u32, spelling: Spelling) -> Self {
        let hide = |character| if is_separator(character) { character } else { BLANK };
        Self {
            pattern: key.chars().map(hide).collect(),
            alphabet: alphabet.chars().collect(),
            keyboard: Rc::default(),
            tried: Vec::new(),
            wrong_words: Vec::new(),
            limit,
            spelling,
        }
    }

    /// A script of thousands of characters has no keyboard.
    pub fn with_keyboard(self, letters: &str) -> Self {
        let keyboard = if letters.contains(is_one_of_thousands) { "" } else { letters };
        Self { keyboard: keyboard.chars().collect(), ..self }
    }

    /// The keyboard's letters, and then any others that have been tried.
    pub fn keys(&self) -> Vec<char> {
        let others = self.tried.iter().filter(|letter| !self.keyboard.contains(letter));
        self.keyboard.iter().chain(others).copied().collect()
    }

    /// Whether a letter may be guessed. Where the keyboard lacks some of the alphabet, a refusal would
    /// tell what the word lacks, so any letter beyond a to z is allowed.
    pub fn allows(&self, letter: char) -> bool {
        let has_hidden_letters = self.keyboard != self.alphabet;
        self.keyboard.contains(&letter)
            || self.alphabet.contains(&letter)
            || (has_hidden_letters && !letter.is_ascii())
    }

    pub fn has_right_to_left_keys(&self) -> bool {
        self.keyboard.first().is_some_and(|&letter| is_right_to_left(letter))
    }

    /// A sheet has no word until the setter has typed one or given its length.
    pub fn has_word(&self) -> bool {
        !self.pattern.is_empty()
    }

    /// A letter's index in the alphabet.
    pub fn code_of(&self, letter: char) -> Option<usize> {
        self.alphabet.iter().position(|&other| other == letter)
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
        Places::of(letter, self.pattern.iter().copied())
    }

    pub fn blanks(&self) -> Places {
        self.places_of(BLANK)
    }

    /// The pattern without its separators.
    fn letters(&self) -> impl Iterator<Item = char> {
        self.pattern.iter().copied().filter(|&slot| !is_separator(slot))
    }

    pub fn letter_count(&self) -> usize {
        self.letters().count()
    }

    pub fn is_solved(&self) -> bool {
        self.blanks().is_empty()
    }

    /// A setter who says no to every letter ends the attempt too.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.misses_left() == 0 || self.untried().next().is_none()
    }

    /// How well the attempt went, for comparing two: `None` is worse than any solved sheet.
    pub fn merit(&self) -> Option<u32> {
        if self.is_solved() { Some(self.misses_left()) } else { None }
    }

    /// Notes a guess, and the places where the letter stands.
    pub fn enter(&mut self, letter: char, places: Places) {
        self.tried.push(letter);
        for (index, slot) in self.pattern.iter_mut().enumerate() {
            if places.contains(index) {
                *slot = letter;
            }
        }
    }

    /// Whether a word of the right length, without separators, fits the letters tried so far.
    pub fn could_be(&self, guess: &str) -> bool {
        for (slot, letter) in self.letters().zip(guess.chars()) {
            let fits = if slot == BLANK { !self.tried.contains(&letter) } else { letter == slot };
            if !fits {
                return false;
            }
        }
        true
    }

    /// The first letter tried whose places in `key` are not the ones that the sheet shows.
    pub fn contradiction(&self, key: &str) -> Option<char> {
        let disagrees = |&letter: &char| Places::of(letter, key.chars()) != self.places_of(letter);
        self.tried.iter().copied().find(disagrees)
    }
}
