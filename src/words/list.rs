//! A list of words with their clues, and what there is to say about how it was read.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::clue;
use super::dealer::WordDealer;
use super::doubt::Doubt;
use super::language::LanguageChoice;
use super::letters::{self, LARGEST_ALPHABET};
use super::skipped::Skipped;
use super::spelling::{Spelling, Strictness};
use crate::game::Chance;
use crate::stop::Stop;

/// How many words are gone through between one look at a [`Stop`] and the next.
pub const WORDS_PER_LOOK: usize = 4096;
/// How many words, from all over the list, tell which letters it is written with.
const LETTER_SAMPLE_WORDS: usize = 1000;

/// A word and its clue as someone wrote them. The clue may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub word: String,
    pub clue: String,
}

/// An entry that gave no word, and why.
#[derive(Clone, Debug)]
pub struct Unplayable {
    pub entry: Entry,
    pub why: Skipped,
}

/// All words and clues lie in one string, so that a million of them stay small.
#[derive(Debug, Default)]
pub struct WordList {
    text: String,
    places: Vec<Place>,
    /// Each word's [`letters::signature`].
    signatures: Vec<u32>,
    pub language: LanguageChoice,
    /// How strictly the list asks to be spelled, if it says.
    pub strictness: Option<Strictness>,
    /// The letters that the list is written with, the commonest first.
    pub letters: Vec<char>,
    /// Every line that gave no word, with the headers and the repeats.
    pub skipped: Vec<Skipped>,
    /// The lines that were meant as words.
    pub unplayable: Vec<Unplayable>,
    /// A sentence that says how the file was read.
    pub reading: String,
    pub doubts: Vec<Doubt>,
}

/// Where the texts of one word lie.
#[derive(Clone, Copy, Debug)]
struct Place {
    word: Span,
    with_capitals: Span,
    written_clue: Span,
    shown_clue: Span,
    letters: u8,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    end: u32,
}

impl WordList {
    pub fn new(language: LanguageChoice) -> Self {
        Self { language, ..Self::default() }
    }

    /// Adds a word that is in lower case. `with_capitals` is the same word as it is shown.
    pub(super) fn push(&mut self, word: &str, with_capitals: &str, clue: &str) {
        let played = Spelling::loose(self.language).spelled_out(word);
        self.signatures.push(letters::signature(&played));
        let letters = letters::measure(&played).letters as u8;

        let stored = self.store(word);
        let with_capitals = if with_capitals == word { stored } else { self.store(with_capitals) };
        let no_clue = self.store("");
        let (written_clue, shown_clue) = (no_clue, no_clue);
        self.places.push(Place { word: stored, with_capitals, written_clue, shown_clue, letters });
        if !clue.is_empty() {
            self.set_clue(self.len() - 1, clue);
        }
    }

    pub(super) fn set_clue(&mut self, index: usize, clue: &str) {
        let shown = clue::without_word(clue, self.word(index));
        let written_clue = self.store(clue);
        let shown_clue = if shown == clue { written_clue } else { self.store(&shown) };
        self.places[index] = Place { written_clue, shown_clue, ..self.places[index] };
    }

    fn store(&mut self, text: &str) -> Span {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Span { start, end: self.text.len() as u32 }
    }

    fn text_of(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    /// Notes which letters the list is written with, once it has all its words.
    pub(super) fn count_letters(&mut self) {
        let spelling = Spelling::loose(self.language);
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for index in (0..self.len()).step_by(self.len() / LETTER_SAMPLE_WORDS + 1) {
            for c in spelling.spelled_out(self.word(index)).chars() {
                if c.is_alphabetic() && !letters::is_combining_mark(c) {
                    *counts.entry(c).or_default() += 1;
                }
            }
        }
        self.letters = counts.keys().copied().collect();
        self.letters.sort_by_key(|letter| Reverse(counts[letter]));
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The word in lower case.
    pub fn word(&self, index: usize) -> &str {
        self.text_of(self.places[index].word)
    }

    /// The word as it was written, unless that was all in capitals.
    pub fn word_with_capitals(&self, index: usize) -> &str {
        self.text_of(self.places[index].with_capitals)
    }

    /// The clue as a game shows it, with a blank in place of its word. It may be empty.
    pub fn clue(&self, index: usize) -> &str {
        self.text_of(self.places[index].shown_clue)
    }

    pub fn written_clue(&self, index: usize) -> &str {
        self.text_of(self.places[index].written_clue)
    }

    /// Whether a word goes with a game's clue. A game of an earlier release has the clue as written.
    pub fn has_clue(&self, index: usize, clue: &str) -> bool {
        self.clue(index) == clue || self.written_clue(index) == clue
    }

    /// The word, and its clue in brackets.
    pub fn describe(&self, index: usize) -> String {
        let word = self.word_with_capitals(index);
        match self.written_clue(index) {
            "" => word.to_owned(),
            clue => format!("{word}  ({clue})"),
        }
    }

    /// The words that can be played, with their clues.
    pub fn entries(&self) -> Vec<Entry> {
        let entry_at = |index| Entry {
            word: self.word_with_capitals(index).to_owned(),
            clue: self.written_clue(index).to_owned(),
        };
        (0..self.len()).map(entry_at).collect()
    }

    /// The entries that can be played, and then those that cannot.
    pub fn all_entries(&self) -> Vec<Entry> {
        let mut entries = self.entries();
        entries.extend(self.unplayable.iter().map(|unplayable| unplayable.entry.clone()));
        entries
    }

    /// The doubts as the command line gives them.
    pub fn warnings(&self) -> Vec<String> {
        self.doubts.iter().map(Doubt::to_string).collect()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }

    /// How many letters a word has, not counting spaces and punctuation.
    pub fn letter_count(&self, index: usize) -> usize {
        self.places[index].letters.into()
    }

    /// Whether more than half of the words have fewer letters than this.
    pub fn is_mostly_shorter_than(&self, letters: usize) -> bool {
        let short_words = (0..self.len()).filter(|&index| self.letter_count(index) < letters);
        short_words.count() * 2 > self.len()
    }

    /// Whether the list's letters are few enough to be laid out as a keyboard, as Korean's are not.
    pub fn has_alphabet(&self) -> bool {
        let spelling = Spelling::loose(self.language);
        let plain_letters = self.letters.iter().filter(|&&letter| spelling.fold(letter) == letter);
        let characters =
            self.letters.iter().filter(|&&letter| letters::is_one_of_thousands(letter));
        plain_letters.count() <= LARGEST_ALPHABET && characters.count() * 4 <= self.letters.len()
    }

    /// Draws one of the words that `suits` allows, and that has not been dealt. When all of them have
    /// been, they come round again.
    pub fn draw(
        &self,
        suits: impl Fn(usize) -> bool,
        chance: &mut Chance,
        dealer: &mut WordDealer,
    ) -> Option<usize> {
        let word_at = |index| if suits(index) { Some(self.word(index)) } else { None };
        if let Some(index) = dealer.draw_new(self.len(), word_at, chance) {
            return Some(index);
        }
        for word in (0..self.len()).filter_map(word_at) {
            dealer.forget(word);
        }
        dealer.draw_new(self.len(), word_at, chance)
    }

    /// The indexes of the words that have `count` letters. It ends early if `stop` is due.
    pub fn with_letters(&self, count: usize, stop: &Stop) -> impl Iterator<Item = usize> {
        let fits = move |&index: &usize| self.letter_count(index) == count;
        let goes_on = |index: &usize| !(index + 1).is_multiple_of(WORDS_PER_LOOK) || !stop.is_due();
        (0..self.len()).take_while(goes_on).filter(fits)
    }

    /// The index of the word that is played with this spelling.
    pub fn find(&self, played: &str) -> Option<usize> {
        let spelling = Spelling::loose(self.language);
        self.likely_anagrams(played).find(|&index| spelling.spelled_out(self.word(index)) == played)
    }

    /// The indexes of all the words that have the same letters as `word`, and seldom of any other.
    pub fn likely_anagrams(&self, word: &str) -> impl Iterator<Item = usize> + use<'_> {
        let wanted = letters::signature(word);
        let signatures = self.signatures.iter().enumerate();
        signatures.filter(move |&(_, &other)| other == wanted).map(|(index, _)| index)
    }
}
