//! A player's own word list: what it yields, and what there is to say about that.

use super::dealer::WordDealer;
use super::language::LanguageChoice;
use super::letters;
use super::skipped::Skipped;
use super::spelling::Spelling;
use crate::game::Chance;
use crate::stop::Stop;

/// How many words are gone through between one look at a [`Stop`] and the next.
pub const WORDS_PER_LOOK: usize = 4096;

/// All words and clues lie in one string, so that a million of them stay small.
#[derive(Debug, Default)]
pub struct WordList {
    text: String,
    entries: Vec<Entry>,
    /// Each word's [`letters::signature`].
    signatures: Vec<u32>,
    pub language: LanguageChoice,
    /// The letters other than a to z that the list's first words have.
    pub unusual_letters: Vec<char>,
    pub skipped: Vec<Skipped>,
    /// A sentence that says how the file was read.
    pub reading: String,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    word_bytes: u16,
    clue_bytes: u16,
    letters: u8,
}

impl WordList {
    pub fn new(language: LanguageChoice) -> Self {
        Self { language, ..Self::default() }
    }

    pub(super) fn push(&mut self, word: &str, clue: &str) {
        let played = Spelling { language: self.language, is_strict: false }.spelled_out(word);
        self.signatures.push(letters::signature(&played));
        self.entries.push(Entry {
            start: self.text.len() as u32,
            word_bytes: word.len() as u16,
            clue_bytes: clue.len() as u16,
            letters: letters::measure(&played).letters as u8,
        });
        self.text.push_str(word);
        self.text.push_str(clue);
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn word(&self, index: usize) -> &str {
        let entry = self.entries[index];
        let start = entry.start as usize;
        &self.text[start..start + usize::from(entry.word_bytes)]
    }

    /// The word's clue, or the empty string.
    pub fn clue(&self, index: usize) -> &str {
        let entry = self.entries[index];
        let start = entry.start as usize + usize::from(entry.word_bytes);
        &self.text[start..start + usize::from(entry.clue_bytes)]
    }

    /// The word, and its clue in brackets.
    pub fn entry(&self, index: usize) -> String {
        match self.clue(index) {
            "" => self.word(index).to_owned(),
            clue => format!("{}  ({clue})", self.word(index)),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }

    /// Draws a word that has not been dealt. When all have been, they come round again.
    pub fn draw(&self, chance: &mut Chance, dealer: &mut WordDealer) -> Option<usize> {
        let word_at = |index| self.word(index);
        if let Some(index) = dealer.draw_new(self.len(), word_at, chance) {
            return Some(index);
        }
        for word in self.words() {
            dealer.forget(word);
        }
        dealer.draw_new(self.len(), word_at, chance)
    }

    /// The indexes of the words that have `count` letters. It ends early if `stop` is due.
    pub fn with_letters(&self, count: usize, stop: &Stop) -> impl Iterator<Item = usize> {
        let fits = move |&index: &usize| usize::from(self.entries[index].letters) == count;
        let goes_on = |index: &usize| !(index + 1).is_multiple_of(WORDS_PER_LOOK) || !stop.is_due();
        (0..self.len()).take_while(goes_on).filter(fits)
    }

    /// The index of the word that is played with this spelling.
    pub fn find(&self, played: &str) -> Option<usize> {
        let spelling = Spelling { language: self.language, is_strict: false };
        self.likely_anagrams(played).find(|&index| spelling.spelled_out(self.word(index)) == played)
    }

    /// The indexes of all the words that have the same letters as `word`, and seldom of any other.
    pub fn likely_anagrams(&self, word: &str) -> impl Iterator<Item = usize> + use<'_> {
        let wanted = letters::signature(word);
        let signatures = self.signatures.iter().enumerate();
        signatures.filter(move |&(_, &other)| other == wanted).map(|(index, _)| index)
    }
}
