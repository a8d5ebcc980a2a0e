//! The vocabulary that a word game's players share.

use std::rc::Rc;

use super::{WordList, dictionary};
use crate::stop::Stop;

/// The words that a player can be expected to know. It does not tell which of them can be set.
#[derive(Clone, Debug)]
pub enum Lexicon {
    Dictionary,
    Own(Rc<WordList>),
}

impl Lexicon {
    /// Visits the words that have `count` letters, not counting spaces and hyphens.
    pub fn each_with_letters<'a>(&'a self, count: usize, stop: &Stop, visit: impl FnMut(&'a str)) {
        match self {
            Self::Dictionary => {
                dictionary::of_length(count).map(|word| word as &'a str).for_each(visit)
            }
            Self::Own(list) => list.with_letters(count, stop).for_each(visit),
        }
    }

    /// Letters that these words use beyond the known scripts.
    pub fn rare_letters(&self) -> &[char] {
        match self {
            Self::Dictionary => &[],
            Self::Own(list) => list.rare_letters(),
        }
    }
}
