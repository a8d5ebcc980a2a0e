//! Narrows the vocabulary to the words that fit a sheet, and counts the letters in them.

use std::cmp::Reverse;

use super::letter_set::LetterSet;
use super::places::Places;
use super::sheet::{BLANK, Sheet};
use crate::stop::Stop;
use crate::words::Lexicon;
use crate::words::letters::LARGEST_ALPHABET;

const WORDS_BETWEEN_STOP_CHECKS: usize = 4096;
const ASCII_CHARACTERS: usize = 128;

/// The words that fit a sheet.
pub struct Candidates<'a> {
    pub sheet: &'a Sheet,
    pub words: Vec<&'a str>,
    /// One entry for each of the words.
    pub entries: Vec<Entry>,
    /// The codes of the letters in each word's blanks, with `blank_count` of them to a word.
    codes: Vec<u8>,
    blank_count: usize,
}

/// A word that fits, in a form that is cheap to copy and to sort.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The letters in the word's blanks.
    letters: LetterSet,
    /// The word's index among the candidates.
    index: u32,
    /// The blanks that hold the letter which the look-ahead tried last.
    pub places: Places,
}

#[derive(Clone, Copy)]
pub struct LetterCount {
    pub letter: char,
    /// How many of the words have the letter.
    pub words: usize,
}

impl<'a> Candidates<'a> {
    pub fn new(sheet: &'a Sheet, lexicon: &'a Lexicon, stop: &Stop) -> Self {
        Self::with_clue(sheet, lexicon, None, stop)
    }

    /// Keeps only the words that go with the clue, if there is one.
    pub fn with_clue(
        sheet: &'a Sheet,
        lexicon: &'a Lexicon,
        clue: Option<&str>,
        stop: &Stop,
    ) -> Self {
        let mut candidates = Self {
            sheet,
            words: Vec::new(),
            entries: Vec::new(),
            codes: Vec::new(),
            blank_count: sheet.blanks().count(),
        };
        let untried = UntriedLetters::new(sheet);
        lexicon.each_with_letters(sheet.letter_count(), clue, stop, |word| {
            candidates.add_if_it_fits(word, &untried);
        });
        candidates
    }

    fn add_if_it_fits(&mut self, word: &'a str, untried: &UntriedLetters) {
        let codes_before = self.codes.len();
        if let Some(letters) = self.push_codes(word, untried)
            && !self.was_guessed(word)
        {
            let index = self.words.len() as u32;
            self.entries.push(Entry { letters, index, places: Places::NONE });
            self.words.push(word);
        } else {
            self.codes.truncate(codes_before);
        }
    }

    /// Stores the codes of the letters that `word` has in the blanks, and returns them as a set.
    /// If the word does not fit the pattern, it stops part of the way and returns `None`.
    fn push_codes(&mut self, word: &str, untried: &UntriedLetters) -> Option<LetterSet> {
        let key = self.sheet.spelling.key(word);
        let mut letters = key.chars();
        let mut in_blanks = LetterSet::NONE;
        for &slot in &self.sheet.pattern {
            let letter = letters.next()?;
            if slot == BLANK {
                let code = untried.code_of(letter)?;
                self.codes.push(code);
                in_blanks.insert(code.into());
            } else if letter != slot {
                return None;
            }
        }

        let is_too_long = letters.next().is_some();
        if is_too_long { None } else { Some(in_blanks) }
    }

    fn was_guessed(&self, word: &str) -> bool {
        self.sheet.wrong_words.iter().any(|wrong| *wrong == self.sheet.spelling.bare_key(word))
    }

    pub fn contains(&self, word: &str, stop: &Stop) -> bool {
        let spelling = self.sheet.spelling;
        let key = spelling.bare_key(word);
        for chunk in self.words.chunks(WORDS_BETWEEN_STOP_CHECKS) {
            if stop.is_due() {
                break;
            }
            if chunk.iter().any(|other| spelling.bare_key(other) == key) {
                return true;
            }
        }
        false
    }

    /// Each untried letter with the number of words that it is in, the commonest first.
    pub fn letter_counts(&self) -> Vec<LetterCount> {
        let by_code = count_letters(&self.entries, LetterSet::ALL);
        let mut counts = Vec::new();
        for (&letter, words) in self.sheet.alphabet.iter().zip(by_code) {
            if !self.sheet.tried.contains(&letter) {
                counts.push(LetterCount { letter, words: words as usize });
            }
        }
        counts.sort_by_key(|count| Reverse((count.words, english_frequency(count.letter))));
        counts
    }

    /// The blanks of a word that hold the letter with this code. Only blanks count as places here.
    #[inline]
    pub fn blanks_with(&self, code: usize, entry: &Entry) -> Places {
        if !entry.letters.contains(code) {
            return Places::NONE;
        }
        let start = entry.index as usize * self.blank_count;
        let codes = &self.codes[start..start + self.blank_count];

        let mut places = Places::NONE;
        for (blank, &other) in codes.iter().enumerate() {
            if usize::from(other) == code {
                places.insert(blank);
            }
        }
        places
    }
}

/// The codes of the letters that a blank may still hold.
struct UntriedLetters<'a> {
    sheet: &'a Sheet,
    /// The answers for ASCII are worked out once, since a long list has millions of letters.
    ascii: [Option<u8>; ASCII_CHARACTERS],
}

impl<'a> UntriedLetters<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        let ascii = std::array::from_fn(|byte| Self::search(sheet, char::from(byte as u8)));
        Self { sheet, ascii }
    }

    fn code_of(&self, letter: char) -> Option<u8> {
        if letter.is_ascii() {
            self.ascii[letter as usize]
        } else {
            Self::search(self.sheet, letter)
        }
    }

    fn search(sheet: &Sheet, letter: char) -> Option<u8> {
        if sheet.tried.contains(&letter) {
            return None;
        }
        sheet.code_of(letter).map(|code| code as u8)
    }
}

/// How many of the words have each of the `wanted` letters, by the letter's code.
pub fn count_letters(words: &[Entry], wanted: LetterSet) -> [u32; LARGEST_ALPHABET] {
    let mut counts = [0; LARGEST_ALPHABET];
    for word in words {
        let mut letters = word.letters.intersection(wanted);
        while let Some(code) = letters.pop() {
            counts[code] += 1;
        }
    }
    counts
}

/// A letter's rank in English words, from 26 for E down to 1, and 1 for any other letter.
pub fn english_frequency(letter: char) -> usize {
    const RAREST_FIRST: &str = "qjxzwkvfybhgmpudclotnrasie";
    match RAREST_FIRST.find(letter) {
        Some(index) => index + 1,
        None => 1,
    }
}
