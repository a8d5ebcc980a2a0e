//! One round's deal: a word, every other word of its letters, and its scrambles.

use serde::{Deserialize, Serialize};

use crate::game::Chance;
use crate::words::letters::{self, is_separator};
use crate::words::{LanguageChoice, Lexicon, Word};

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
    #[serde(default, skip_serializing_if = "LanguageChoice::is_none")]
    pub language: LanguageChoice,
}

impl Round {
    /// `None` if no order of the letters will do, as for "no", whose only other order is a word.
    pub fn new(word: Word, lexicon: &Lexicon, chance: &mut Chance) -> Option<Self> {
        let spelling = lexicon.spelling;
        let mut answers = lexicon.anagrams(&word.text, &word.clue);
        answers.retain(|other| spelling.bare_key(other) != spelling.bare_key(&word.text));
        answers.insert(0, word.text.clone());

        let mut glyphs: Vec<&str> =
            letters::glyphs(&word.text).filter(|g| !g.starts_with(is_separator)).collect();
        let keys: Vec<String> = answers.iter().map(|word| spelling.bare_key(word)).collect();
        let mut scrambles = Vec::new();
        for _ in 0..MOST_SHUFFLES {
            chance.shuffle(&mut glyphs);
            let scramble = glyphs.concat();
            let key = spelling.bare_key(&scramble);
            let is_fair = !keys.contains(&key) && !spelling.hides_blocked(&key);
            if is_fair && !scrambles.contains(&scramble) {
                scrambles.push(scramble);
            }
            if scrambles.len() == SCRAMBLES {
                break;
            }
        }
        let (clue, language) = (word.clue, spelling.language);
        (!scrambles.is_empty()).then_some(Self { answers, clue, scrambles, language })
    }

    /// Whether a round from a file is one that [`Round::new`] could have made.
    pub fn is_sound(&self, lexicon: &Lexicon) -> bool {
        let Some(word) = self.answers.first().filter(|_| !self.scrambles.is_empty()) else {
            return false;
        };
        let wanted = lexicon.sorted_letters(word);
        let same =
            |other: &String| letters::is_playable(other) && lexicon.sorted_letters(other) == wanted;
        self.answers.iter().chain(&self.scrambles).all(same)
    }

    pub fn length(&self) -> usize {
        letters::measure(&self.answers[0]).1
    }
}
