//! One round's deal: a word, every other word of its letters, and its scrambles.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::game::Chance;
use crate::words::letters::{self, is_separator};
use crate::words::{LanguageChoice, Lexicon, Spelling, Word};

/// Reshuffling goes round this many scrambles, if the word has so many.
const SCRAMBLES: usize = 4;
/// How many orders of the letters are tried in search of them.
const MOST_SHUFFLES: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// These are all the right answers. The word that was set comes first.
    pub answers: Vec<String>,
    pub clue: String,
    pub scrambles: Vec<String>,
    #[serde(default, skip_serializing_if = "LanguageChoice::is_none")]
    pub language: LanguageChoice,
    /// Whether an answer must have the word's vowel signs. In a game of an earlier release, it need not.
    #[serde(default, skip_serializing_if = "is_false")]
    pub counts_signs: bool,
}

fn is_false(value: &bool) -> bool {
    !value
}

impl Round {
    /// Returns `None` if no order of the letters will do, as for "no", whose only other order is
    /// a word.
    pub fn new(word: Word, lexicon: &Lexicon, chance: &mut Chance) -> Option<Self> {
        let spelling = lexicon.spelling;
        let mut answers = lexicon.anagrams(&word.text, &word.clue);
        answers
            .retain(|other| spelling.key_with_signs(other) != spelling.key_with_signs(&word.text));
        answers.insert(0, word.text.clone());

        let scrambles = find_scrambles(&word.text, &answers, spelling, chance);
        if scrambles.is_empty() {
            return None;
        }
        let counts_signs = word.text.contains(letters::is_vowel_sign);
        Some(Self {
            answers,
            clue: word.clue,
            scrambles,
            language: spelling.language,
            counts_signs,
        })
    }

    /// Whether a round from a file is one that [`Round::new`] could have made.
    pub fn is_sound(&self, lexicon: &Lexicon) -> bool {
        if self.answers.is_empty() || self.scrambles.is_empty() {
            return false;
        }

        let wanted = lexicon.sorted_letters(self.word());
        for text in self.answers.iter().chain(&self.scrambles) {
            if !letters::is_playable(text) || lexicon.sorted_letters(text) != wanted {
                return false;
            }
        }
        true
    }

    /// The word that was set.
    pub fn word(&self) -> &str {
        &self.answers[0]
    }

    /// The answer that a typed word stands for, as that is spelled.
    pub fn answer_for(&self, word: &str, spelling: Spelling) -> Option<&str> {
        let key = self.key_of(word, spelling);
        self.answers.iter().map(String::as_str).find(|answer| self.key_of(answer, spelling) == key)
    }

    /// Those of `words` that stand for none of the answers.
    pub fn not_answers(&self, mut words: Vec<String>, spelling: Spelling) -> Vec<String> {
        let keys: HashSet<String> =
            self.answers.iter().map(|answer| self.key_of(answer, spelling)).collect();
        words.retain(|word| !keys.contains(&self.key_of(word, spelling)));
        words
    }

    /// Two words with the same key count as the same answer.
    fn key_of(&self, word: &str, spelling: Spelling) -> String {
        if self.counts_signs { spelling.key_with_signs(word) } else { spelling.bare_key(word) }
    }

    /// How many letters the word has, not counting spaces and punctuation.
    pub fn length(&self) -> usize {
        letters::measure(self.word()).letters
    }
}

/// Shuffles the word's letters in search of orders that show neither an answer nor a blocked word.
fn find_scrambles(
    word: &str,
    answers: &[String],
    spelling: Spelling,
    chance: &mut Chance,
) -> Vec<String> {
    let answer_keys: Vec<String> = answers.iter().map(|answer| spelling.bare_key(answer)).collect();
    let mut glyphs: Vec<&str> = letters::glyphs(word).collect();
    glyphs.retain(|glyph| !glyph.starts_with(is_separator));

    let mut scrambles = Vec::new();
    for _ in 0..MOST_SHUFFLES {
        chance.shuffle(&mut glyphs);
        let scramble = glyphs.concat();
        let key = spelling.bare_key(&scramble);
        let is_fair = !answer_keys.contains(&key) && !spelling.hides_blocked(&key);
        if is_fair && !scrambles.contains(&scramble) {
            scrambles.push(scramble);
        }
        if scrambles.len() == SCRAMBLES {
            break;
        }
    }
    scrambles
}
