//! What can be done in Hangman, and its written form.

use std::fmt;

use super::sheet::{BLANK, Places, Sheet, places_of};
use crate::game::{MoveError, hide, unhide};
use crate::prose::{joined, quoted};
use crate::words::Spelling;
use crate::words::letters::{self, LONGEST};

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

/// Opens the written form of a secret, which a save must not show.
const HIDDEN: char = '*';

/// The places of a set, counted from 1.
pub fn numbered(places: Places) -> impl Iterator<Item = u32> {
    (0..Places::BITS).filter(move |at| places >> at & 1 == 1).map(|at| at + 1)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) | Self::Reveal(Some(word)) => word.fmt(f),
            Self::Secret(word) => write!(f, "{HIDDEN}{}", hide(word)),
            Self::Length(length) => length.fmt(f),
            Self::Answer(0) => f.write_str("no"),
            Self::Answer(places) => f.write_str(&joined(numbered(*places), " ")),
            Self::Reveal(None) => f.write_str("-"),
        }
    }
}

impl Move {
    pub(super) fn guess(text: &str, spelling: Spelling) -> Option<Self> {
        let word = spelling.lower_case(text);
        let is_word = letters::stray(&word).is_none() && word.contains(char::is_alphabetic);
        // A ligature that is typed alone asks for its first letter.
        let letter = spelling.key(&word).chars().next().filter(|_| letters::measure(&word).0 == 1);
        is_word.then(|| letter.map_or(Self::Word(spelling.tidy(&word)), Self::Letter))
    }

    pub(super) fn read(text: &str, task: Task, sheet: &Sheet) -> Result<Self, MoveError> {
        let spelling = sheet.spelling;
        let spelled = spelling.without_numbers(text.trim(), sheet.alphabet.iter().copied());
        let word = spelling.tidy(text);
        let unclear =
            |remedy: &str| MoveError(format!("{} is not clear. {remedy}", quoted(text.trim())));
        match task {
            Task::Guess => Self::guess(&spelled, spelling)
                .ok_or_else(|| unclear("Type one letter, or the whole word.")),
            Task::SetSecret => {
                let stored = text.trim().strip_prefix(HIDDEN).and_then(unhide);
                Ok(Self::Secret(spelling.tidy(&stored.unwrap_or(spelled))))
            }
            Task::GiveLength => {
                word.parse().map(Self::Length).map_err(|_| unclear("Type the number of letters."))
            }
            Task::Answer(letter) => read_places(&word, letter, sheet)
                .map(Self::Answer)
                .ok_or_else(|| unclear("Type the letter's places, such as 2 5, or no.")),
            Task::Reveal => {
                Ok(Self::Reveal(Some(spelling.tidy(&spelled)).filter(|word| word != "-")))
            }
        }
    }
}

/// Reads `no`, `2 5`, or the pattern with the letter filled in.
fn read_places(text: &str, letter: char, sheet: &Sheet) -> Option<Places> {
    let pattern = text.replace(' ', "");
    if matches!(text, "no" | "n" | "none" | "0" | "-") {
        Some(0)
    } else if pattern.chars().count() == sheet.pattern.len() && pattern.contains([BLANK, letter]) {
        Some(places_of(letter, pattern.chars()))
    } else {
        let mut numbers = text.split([' ', ',']).filter(|part| !part.is_empty());
        let place = |part: &str| part.parse::<usize>().ok().filter(|at| (1..=LONGEST).contains(at));
        numbers
            .try_fold(0, |places: Places, part| Some(places | 1 << (place(part)? - 1)))
            .filter(|&p| p != 0)
    }
}
