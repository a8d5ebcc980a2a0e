//! The vocabulary that a word game's players share.

use std::rc::Rc;

use super::list::WordList;
use super::spelling::Spelling;
use super::{answers, dictionary};
use crate::stop::Stop;

/// The words that a player can be expected to know. It does not tell which of them is set.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// Without one, it is the dictionary.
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
        match (&self.list, clue) {
            (Some(list), _) => {
                let fits = |&index: &usize| clue.is_none_or(|clue| list.clue(index) == clue);
                let found = list.with_letters(count, stop).filter(fits);
                found.for_each(|index| visit(list.word(index)));
            }
            (None, _) if !self.spelling.language.is_english() => {}
            (None, None) => dictionary::of_length(count).map(|word| word as &str).for_each(visit),
            (None, Some(clue)) => {
                let found = answers::about(clue).filter(|word| word.len() == count);
                found.map(|word| word as &str).for_each(visit);
            }
        }
    }

    /// The words made of all of `letters`, each once. With strict spelling, they must go with the
    /// clue; otherwise, in English, the dictionary's are right too.
    pub fn anagrams(&self, letters: &str, clue: &str) -> Vec<String> {
        let (spelling, mut found) = (self.spelling, Vec::new());
        if let Some(list) = &self.list {
            let fits = |&index: &usize| !spelling.is_strict || list.clue(index) == clue;
            found.extend(list.likely_anagrams(letters).filter(fits).map(|index| list.word(index)));
        } else if spelling.is_strict {
            found.extend(answers::about(clue).map(|word| word as &str));
        }
        if spelling.language.is_english()
            && (!spelling.is_strict || self.list.is_none() && clue.is_empty())
        {
            found.extend(dictionary::anagrams(&spelling.bare_key(letters)));
        }
        let (wanted, mut keys) = (self.sorted_letters(letters), std::collections::BTreeSet::new());
        found.retain(|word| {
            self.sorted_letters(word) == wanted && keys.insert(spelling.bare_key(word))
        });
        found.into_iter().map(|word| spelling.spelled_out(word).into_owned()).collect()
    }

    /// A word's folded letters in order: the same for all its anagrams.
    pub fn sorted_letters(&self, word: &str) -> Vec<char> {
        let mut letters: Vec<char> = self.spelling.bare_key(word).chars().collect();
        letters.sort_unstable();
        letters
    }

    /// Whether the words are in a to z, as far as the first of a list tell.
    pub fn is_plain(&self) -> bool {
        let is_english = self.spelling.language.is_english();
        self.list.as_ref().map_or(is_english, |list| list.unusual_letters.is_empty())
    }

    /// The letters to choose among when `word` is hidden.
    pub fn alphabet(&self, word: &str) -> String {
        self.spelling.alphabet(word, self.list.as_ref().map_or(&[], |list| &list.unusual_letters))
    }
}
