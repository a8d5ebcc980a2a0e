//! One round's deal: a word, every other word of its letters, and its scrambles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Chance;
use crate::words::letters::{self, bare_key, is_separator};
use crate::words::{Lexicon, Word, blocklist, dictionary};

/// Reshuffling goes round this many scrambles, if the word has so many.
const SCRAMBLES: usize = 4;
/// How many orders of the letters are tried in search of them.
const MOST_SHUFFLES: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Every right answer; the word that was set comes first.
    pub answers: Vec<String>,
    pub clue: String,
    pub scrambles: Vec<String>,
}

/// A word's folded letters in order: the same for all its anagrams.
pub fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = bare_key(word).chars().collect();
    letters.sort_unstable();
    letters
}

/// The words made of all of `letters`, from the lexicon and from the dictionary.
pub fn anagrams(letters: &str, lexicon: &Lexicon) -> Vec<String> {
    let wanted = sorted_letters(letters);
    let mut found = Vec::new();
    if let Lexicon::Own(list) = lexicon {
        found.extend(list.likely_anagrams(letters).filter(|word| sorted_letters(word) == wanted));
    }
    found.extend(dictionary::anagrams(&bare_key(letters)));
    let mut keys = BTreeSet::new();
    found.into_iter().filter(|word| keys.insert(bare_key(word))).map(str::to_owned).collect()
}

impl Round {
    /// `None` if no order of the letters will do, as for "no", whose only other order is a word.
    pub fn new(word: Word, lexicon: &Lexicon, chance: &mut Chance) -> Option<Self> {
        let mut answers = anagrams(&word.text, lexicon);
        answers.retain(|other| bare_key(other) != bare_key(&word.text));
        answers.insert(0, word.text.clone());

        let mut glyphs: Vec<&str> =
            letters::glyphs(&word.text).filter(|g| !g.starts_with(is_separator)).collect();
        let keys: Vec<String> = answers.iter().map(|word| bare_key(word)).collect();
        let mut scrambles = Vec::new();
        for _ in 0..MOST_SHUFFLES {
            chance.shuffle(&mut glyphs);
            let scramble = glyphs.concat();
            let key = bare_key(&scramble);
            if !keys.contains(&key) && !blocklist::hides_in(&key) && !scrambles.contains(&scramble)
            {
                scrambles.push(scramble);
            }
            if scrambles.len() == SCRAMBLES {
                break;
            }
        }
        (!scrambles.is_empty()).then_some(Self { answers, clue: word.clue, scrambles })
    }

    /// Whether a round from a file is one that [`Round::new`] could have made.
    pub fn is_sound(&self) -> bool {
        let Some(word) = self.answers.first().filter(|_| !self.scrambles.is_empty()) else {
            return false;
        };
        let wanted = sorted_letters(word);
        let same = |other: &String| letters::is_playable(other) && sorted_letters(other) == wanted;
        self.answers.iter().chain(&self.scrambles).all(same)
    }

    pub fn length(&self) -> usize {
        bare_key(&self.answers[0]).chars().count()
    }
}
