//! The moves of Hangman, and how they are written and read.

use std::fmt;

use super::places::Places;
use super::sheet::{BLANK, Sheet};
use crate::game::{MoveError, hide, unhide};
use crate::prose::{joined, quoted};
use crate::words::Spelling;
use crate::words::letters::{self, LETTER_APOSTROPHE, LONGEST};

/// This character opens the written form of a secret word, which a save must not show.
const HIDDEN: char = '*';
/// The setter types this in place of a word that is to stay private.
pub const KEPT_PRIVATE: &str = "-";

/// What the player on turn has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Guess,
    SetSecret,
    GiveLength,
    /// Say where this letter stands.
    Answer(char),
    /// Tell the word that the computer failed to find.
    Reveal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(char),
    Word(String),
    Secret(String),
    Length(usize),
    Answer(Places),
    /// `None` keeps the word private.
    Reveal(Option<String>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) | Self::Reveal(Some(word)) => word.fmt(f),
            Self::Secret(word) => write!(f, "{HIDDEN}{}", hide(word)),
            Self::Length(length) => length.fmt(f),
            Self::Answer(Places::NONE) => f.write_str("no"),
            Self::Answer(places) => f.write_str(&joined(places.numbers(), " ")),
            Self::Reveal(None) => f.write_str(KEPT_PRIVATE),
        }
    }
}

impl Move {
    /// Reads a guess: one letter, or a whole word.
    pub(super) fn guess(text: &str, spelling: Spelling) -> Option<Self> {
        let word = spelling.lower_case(text);
        if letters::stray(&word).is_some() || !word.contains(char::is_alphabetic) {
            return None;
        }

        // A ligature that is typed alone asks for its first letter.
        let glyph_count = letters::measure(&word).glyphs;
        if glyph_count == 1
            && let Some(letter) = spelling.key(&word).chars().next()
        {
            return Some(Self::Letter(letter));
        }
        Some(Self::Word(spelling.tidy(&word)))
    }

    /// Reads the kind of move that `task` asks for.
    pub(super) fn read(text: &str, task: Task, sheet: &Sheet) -> Result<Self, MoveError> {
        let spelling = sheet.spelling;
        // In a word, a number stands for a letter that the keyboard may lack.
        let mut in_letters = spelling.without_numbers(text.trim(), sheet.keyboard.iter().copied());
        // A game of an earlier release may have this apostrophe as a letter to be guessed.
        if !sheet.alphabet.contains(&LETTER_APOSTROPHE) {
            in_letters = letters::with_plain_apostrophes(&in_letters).into_owned();
        }

        match task {
            Task::Guess => match Self::guess(&in_letters, spelling) {
                Some(guess) => Ok(guess),
                None => Err(unclear(text, "Type one letter, or the whole word.")),
            },
            Task::SetSecret => {
                let from_save = text.trim().strip_prefix(HIDDEN).and_then(unhide);
                let word = from_save.unwrap_or(in_letters);
                Ok(Self::Secret(spelling.tidy(&word)))
            }
            Task::GiveLength => match spelling.tidy(text).parse() {
                Ok(length) => Ok(Self::Length(length)),
                Err(_) => Err(unclear(text, "Type the number of letters.")),
            },
            Task::Answer(letter) => match read_places(&spelling.tidy(text), letter, sheet) {
                Some(places) => Ok(Self::Answer(places)),
                None => Err(unclear(text, "Type the letter's places, such as 2 5, or no.")),
            },
            Task::Reveal => {
                let word = spelling.tidy(&in_letters);
                let revealed = if word == KEPT_PRIVATE { None } else { Some(word) };
                Ok(Self::Reveal(revealed))
            }
        }
    }
}

fn unclear(text: &str, remedy: &str) -> MoveError {
    MoveError(format!("{} is not clear. {remedy}", quoted(text.trim())))
}

/// Reads `no`, `2 5`, or the pattern with the letter filled in.
fn read_places(text: &str, letter: char, sheet: &Sheet) -> Option<Places> {
    if matches!(text, "no" | "n" | "none" | "0" | "-") {
        return Some(Places::NONE);
    }

    let pattern = text.replace(' ', "");
    if pattern.chars().count() == sheet.pattern.len() && pattern.contains([BLANK, letter]) {
        return Some(Places::of(letter, pattern.chars()));
    }

    read_place_numbers(text)
}

/// Reads one or more numbers, with spaces or commas between them.
fn read_place_numbers(text: &str) -> Option<Places> {
    let mut places = Places::NONE;
    for part in text.split([' ', ',']).filter(|part| !part.is_empty()) {
        let number: usize = part.parse().ok()?;
        if !(1..=LONGEST).contains(&number) {
            return None;
        }
        places.insert(number - 1);
    }
    if places.is_empty() { None } else { Some(places) }
}
