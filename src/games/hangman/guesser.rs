//! Narrows the vocabulary to the words that fit a sheet, and looks ahead among them.
//!
//! The plain rule guesses the letter that is in the most words. The look-ahead tries each
//! promising letter, plays the plain rule out against every word, and counts the words solved.

use std::cmp::Reverse;

use super::sheet::{BLANK, Places, Sheet};
use crate::stop::Stop;
use crate::words::Lexicon;
use crate::words::letters::LARGEST_ALPHABET;

/// How many words the look-ahead may play out for one guess, over all the letters that it tries.
const PLAYOUTS: usize = 8000;

/// How many letters are compared at each further step.
const BRANCHES: usize = 3;

/// How things stand at one point of a playout.
#[derive(Clone, Copy)]
struct Outlook {
    untried: Letters,
    lives: usize,
    /// For how many more guesses several letters are compared.
    foresight: u32,
}

/// A set of letters, one bit for each place in the sheet's alphabet.
type Letters = u64;

/// A word that fits, as the look-ahead shuffles it about.
#[derive(Clone, Copy)]
struct Candidate {
    /// The letters in its blanks.
    letters: Letters,
    index: u32,
    /// Where the letter last tried stands in it.
    places: Places,
}

pub struct Candidates<'a> {
    sheet: &'a Sheet,
    pub words: Vec<&'a str>,
    candidates: Vec<Candidate>,
    /// The letters in each word's blanks, as places in the alphabet: `width` to a word.
    codes: Vec<u8>,
    width: usize,
}

impl<'a> Candidates<'a> {
    pub fn new(sheet: &'a Sheet, lexicon: &'a Lexicon, stop: &Stop) -> Self {
        Self::with_clue(sheet, lexicon, None, stop)
    }

    /// Only the words that go with the clue, if there is one.
    pub fn with_clue(
        sheet: &'a Sheet,
        lexicon: &'a Lexicon,
        clue: Option<&str>,
        stop: &Stop,
    ) -> Self {
        let width = sheet.blanks().count_ones() as usize;
        let mut all =
            Self { sheet, words: Vec::new(), candidates: Vec::new(), codes: Vec::new(), width };
        let look_up = |letter: char| {
            let code = sheet.alphabet.iter().position(|&other| other == letter);
            code.filter(|_| !sheet.tried.contains(&letter)).map(|code| code as u8)
        };
        let ascii: [Option<u8>; 128] = std::array::from_fn(|byte| look_up(char::from(byte as u8)));
        let code_of =
            |letter: char| ascii.get(letter as usize).copied().unwrap_or_else(|| look_up(letter));
        lexicon.each_with_letters(sheet.letter_count(), clue, stop, |word| {
            all.consider(word, code_of)
        });
        all
    }

    fn consider(&mut self, word: &'a str, code_of: impl Fn(char) -> Option<u8>) {
        let spelling = self.sheet.spelling;
        let key = spelling.key(word);
        let start = self.codes.len();
        let mut chars = key.chars();
        let mut present = 0;
        let fits = self.sheet.pattern.iter().all(|&slot| match chars.next() {
            Some(letter) if slot == BLANK => code_of(letter).is_some_and(|code| {
                self.codes.push(code);
                present |= 1 << code;
                true
            }),
            letter => letter == Some(slot),
        });
        let ruled_out =
            || self.sheet.wrong_words.iter().any(|wrong| *wrong == spelling.bare_key(word));
        if fits && chars.next().is_none() && !ruled_out() {
            let index = self.words.len() as u32;
            self.candidates.push(Candidate { letters: present, index, places: 0 });
            self.words.push(word);
        } else {
            self.codes.truncate(start);
        }
    }

    pub fn has(&self, word: &str, stop: &Stop) -> bool {
        let key = self.sheet.spelling.bare_key(word);
        let mut words = self.words.chunks(4096).take_while(|_| !stop.is_due()).flatten();
        words.any(|word| self.sheet.spelling.bare_key(word) == key)
    }

    /// Each untried letter with the number of words that it is in, the commonest first.
    pub fn counts(&self) -> Vec<(char, usize)> {
        let counts = count_letters(&self.candidates, Letters::MAX);
        let letters =
            self.sheet.alphabet.iter().zip(counts).map(|(&letter, n)| (letter, n as usize));
        let mut counts: Vec<_> =
            letters.filter(|(letter, _)| !self.sheet.tried.contains(letter)).collect();
        counts.sort_by_key(|&(letter, count)| Reverse((count, english_frequency(letter))));
        counts
    }

    /// The letter that solves the most words. With no word left, it is the commonest in English.
    pub fn best_letter(&self) -> Option<char> {
        let counts = self.counts();
        let total = self.words.len();
        let lives = self.sheet.misses_left() as usize;
        let breadth = PLAYOUTS / total.max(1);
        let mut best = (0, counts.first()?.0);
        if breadth < 2 {
            return Some(best.1);
        }
        // What the budget has to spare goes into looking further.
        let foresight = (breadth / 16).checked_ilog(BRANCHES).unwrap_or(0).min(3);
        let mut candidates = self.candidates.clone();
        for &(letter, _) in counts.iter().take(breadth).filter(|&&(_, count)| count > 0) {
            let code = self.sheet.alphabet.iter().position(|&other| other == letter)?;
            let outlook = Outlook { untried: Letters::MAX, lives, foresight };
            let solved = self.solved_after(code, &mut candidates, outlook);
            if solved > best.0 {
                best = (solved, letter);
            }
            // A letter that is in every word costs nothing, and a full score cannot be beaten.
            if solved == total || counts[0].1 == total {
                break;
            }
        }
        Some(best.1)
    }

    /// How many of the words are solved by guessing `code` now.
    fn solved_after(&self, code: usize, words: &mut [Candidate], outlook: Outlook) -> usize {
        for word in words.iter_mut() {
            let codes = &self.codes[word.index as usize * self.width..][..self.width];
            let mark = |places, &c: &u8| places << 1 | Places::from(usize::from(c) == code);
            word.places =
                if word.letters >> code & 1 == 0 { 0 } else { codes.iter().fold(0, mark) };
        }
        words.sort_unstable_by_key(|word| word.places);
        let untried = outlook.untried & !(1 << code);
        let solved = |group: &mut [Candidate]| {
            let lives = outlook.lives.saturating_sub(usize::from(group[0].places == 0));
            self.solved(group, Outlook { untried, lives, ..outlook })
        };
        words.chunk_by_mut(|a, b| a.places == b.places).map(solved).sum()
    }

    /// How many of the words are solved: by the best of the commonest few letters while foresight
    /// lasts, and then by the plain rule.
    fn solved(&self, words: &mut [Candidate], outlook: Outlook) -> usize {
        // Each miss rules out a word, so no more words than lives are all safe.
        if outlook.lives == 0 || words.len() <= outlook.lives {
            return words.len().min(outlook.lives);
        }
        let mut counts = count_letters(words, outlook.untried);
        let further = Outlook { foresight: outlook.foresight.saturating_sub(1), ..outlook };
        let mut most = None;
        for _ in 0..if outlook.foresight > 0 { BRANCHES } else { 1 } {
            let commonest = (0..self.sheet.alphabet.len()).max_by_key(|&code| counts[code]);
            let Some(code) = commonest.filter(|&code| counts[code] > 0) else { break };
            let in_every_word = std::mem::take(&mut counts[code]) as usize == words.len();
            let outlook = if in_every_word { outlook } else { further };
            most = most.max(Some(self.solved_after(code, words, outlook)));
            if in_every_word || most == Some(words.len()) {
                break;
            }
        }
        // With no letter left to try, the words differ only in their accents.
        most.unwrap_or(words.len())
    }
}

fn count_letters(words: &[Candidate], among: Letters) -> [u32; LARGEST_ALPHABET] {
    let mut counts = [0; LARGEST_ALPHABET];
    for word in words {
        let mut letters = word.letters & among;
        while letters != 0 {
            counts[letters.trailing_zeros() as usize] += 1;
            letters &= letters - 1;
        }
    }
    counts
}

/// A letter's rank in English words, from 26 for E down to 1, and 1 for any other letter.
pub fn english_frequency(letter: char) -> usize {
    "qjxzwkvfybhgmpudclotnrasie".find(letter).map_or(1, |rank| rank + 1)
}
