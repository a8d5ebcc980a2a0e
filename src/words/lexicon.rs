//! The vocabulary that a word game's players share.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::letters::{glyphs, is_one_of_thousands};
use super::list::WordList;
use super::spelling::Spelling;
use super::{answers, dictionary};
use crate::stop::Stop;

/// The words that a player can be expected to know. It does not tell which of them is set.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// The player's own list, or a language's. Without one, the words are the English dictionary's.
    pub list: Option<Rc<WordList>>,
    pub spelling: Spelling,
}

impl Lexicon {
    /// Visits the words that have `count` letters, not counting spaces and punctuation; or only
    /// those of them that go with a clue.
    pub fn each_with_letters<'a>(
        &'a self,
        count: usize,
        clue: Option<&str>,
        stop: &Stop,
        mut visit: impl FnMut(&'a str),
    ) {
        if let Some(list) = &self.list {
            for index in list.with_letters(count, stop) {
                if clue.is_none_or(|clue| list.has_clue(index, clue)) {
                    visit(list.word(index));
                }
            }
            return;
        }

        if !self.spelling.language.is_english() {
            return;
        }
        if let Some(category) = clue {
            for word in answers::about(category).filter(|word| word.len() == count) {
                visit(word);
            }
        } else {
            for word in dictionary::of_length(count) {
                visit(word);
            }
        }
    }

    /// The words made of all of `letters`, each once. With strict spelling, they must go with the
    /// clue; otherwise, in English, the dictionary's are right too.
    pub fn anagrams(&self, letters: &str, clue: &str) -> Vec<String> {
        let wanted = self.sorted_letters(letters);
        let has_same_signs =
            |word: &str| word.is_ascii() || self.sorted_tiles(word) == self.sorted_tiles(letters);
        let mut seen = BTreeSet::new();
        let mut anagrams = Vec::new();
        for word in self.anagram_candidates(letters, clue) {
            if self.sorted_letters(word) == wanted
                && has_same_signs(word)
                && seen.insert(self.spelling.key_with_signs(word))
            {
                anagrams.push(self.spelling.spelled_out(word).into_owned());
            }
        }
        anagrams
    }

    /// Every word that may be one of the [`Lexicon::anagrams`], among some that are not.
    fn anagram_candidates(&self, letters: &str, clue: &str) -> Vec<&str> {
        let is_strict = self.spelling.is_strict;
        let mut candidates = Vec::new();
        if let Some(list) = &self.list {
            for index in list.likely_anagrams(letters) {
                if !is_strict || list.has_clue(index, clue) {
                    candidates.push(list.word(index));
                }
            }
        } else if is_strict {
            for word in answers::about(clue) {
                candidates.push(word);
            }
        }

        let has_only_dictionary = self.list.is_none() && clue.is_empty();
        if self.spelling.language.is_english() && (!is_strict || has_only_dictionary) {
            candidates.extend(dictionary::anagrams(&self.spelling.bare_key(letters)));
        }
        candidates
    }

    /// A word's folded letters in order: the same for all its anagrams.
    pub fn sorted_letters(&self, word: &str) -> Vec<char> {
        let mut letters: Vec<char> = self.spelling.bare_key(word).chars().collect();
        letters.sort_unstable();
        letters
    }

    /// A word's folded letters in order, each with its vowel signs.
    fn sorted_tiles(&self, word: &str) -> Vec<String> {
        let key = self.spelling.key_with_signs(word);
        let mut tiles: Vec<String> = glyphs(&key).map(str::to_owned).collect();
        tiles.sort_unstable();
        tiles
    }

    /// Whether the words use only a to z, as far as a sample of a list tells.
    pub fn is_plain(&self) -> bool {
        match &self.list {
            Some(list) => list.letters.iter().all(char::is_ascii),
            None => self.spelling.language.is_english(),
        }
    }

    /// The letters that the computer chooses among when `word` is hidden.
    pub fn alphabet(&self, word: &str) -> String {
        match &self.list {
            Some(list) => self.spelling.alphabet(word, &list.letters),
            None => self.spelling.alphabet(word, &[]),
        }
    }

    /// The letters to lay out for a player, which are the same whichever word is hidden. There are
    /// none if the list's script has too many.
    pub fn keyboard(&self) -> String {
        let sample: String = match &self.list {
            Some(list) if !list.has_alphabet() => return String::new(),
            Some(list) => list.letters.iter().filter(|&&c| !is_one_of_thousands(c)).collect(),
            None => "a".to_owned(),
        };
        self.spelling.alphabet(&sample, &[])
    }
}
