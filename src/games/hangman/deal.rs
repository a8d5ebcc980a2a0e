//! What is settled before the first move: the word, its clue and the alphabet to guess from.

use serde::{Deserialize, Serialize};

use super::level::level_of;
use super::moves::Move;
use super::options::{Mode, Options};
use crate::error::Result;
use crate::game::Chance;
use crate::words::letters::{self, LARGEST_ALPHABET};
use crate::words::{LanguageChoice, Spelling, WordDealer};

/// How many of a list's words decide the alphabet, when the player thinks of the word.
const SAMPLE_SIZE: usize = 200;

/// The word and its clue are empty in the modes where a player chooses the word.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deal {
    pub(super) word: String,
    pub(super) clue: String,
    pub(super) alphabet: String,
    /// The letters that are laid out for the player, if they are not the alphabet's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) keyboard: Option<String>,
    #[serde(default, skip_serializing_if = "LanguageChoice::is_none")]
    pub(super) language: LanguageChoice,
}

impl Deal {
    /// There is nothing to deal if a player chooses the word and no list decides the alphabet.
    pub(super) fn draw(
        options: &Options,
        chance: &mut Chance,
        dealer: &mut WordDealer,
    ) -> Result<Option<Self>> {
        let lexicon = options.source.lexicon();
        let language = lexicon.spelling.language;

        if options.mode == Mode::Guess {
            let word = options.source.draw(chance, dealer, level_of)?;
            let alphabet = lexicon.alphabet(&word.text);
            let keyboard = lexicon.keyboard();
            let keyboard = if keyboard == alphabet { None } else { Some(keyboard) };
            return Ok(Some(Self {
                word: word.text,
                clue: word.clue,
                alphabet,
                keyboard,
                language,
            }));
        }

        let Some(list) = &lexicon.list else { return Ok(None) };
        let sample: String = list.words().take(SAMPLE_SIZE).collect();
        Ok(Some(Self { alphabet: lexicon.alphabet(&sample), language, ..Self::default() }))
    }

    /// The deal of a game for which nothing was dealt. It has only the language's alphabet.
    pub(super) fn without_word(spelling: Spelling) -> Self {
        // With no language, a Latin letter asks for the Latin alphabet.
        let sample = if spelling.language.is_none() { "a" } else { "" };
        Self { alphabet: spelling.alphabet(sample, &[]), ..Self::default() }
    }

    /// Removes from the alphabet every character that would not be read as a guess of itself.
    pub(super) fn keep_guessable_letters(&mut self, spelling: Spelling) {
        let is_guessable =
            |letter: char| Move::guess(&letter.to_string(), spelling) == Some(Move::Letter(letter));
        self.alphabet.retain(is_guessable);
        if let Some(keyboard) = &mut self.keyboard {
            *keyboard = keyboard
                .chars()
                .filter(|&letter| is_guessable(letter))
                .take(LARGEST_ALPHABET)
                .collect();
        }
    }

    /// Whether a deal, which may come from a file, can be played in this mode.
    pub(super) fn is_sound(&self, mode: Mode, spelling: Spelling) -> bool {
        let has_alphabet = (1..=LARGEST_ALPHABET).contains(&self.alphabet.chars().count());
        let word_suits_mode = match mode {
            Mode::Guess => letters::is_playable(&self.word),
            Mode::Think | Mode::Secret => self.word.is_empty(),
        };
        if !has_alphabet || !word_suits_mode {
            return false;
        }
        spelling.bare_key(&self.word).chars().all(|letter| self.alphabet.contains(letter))
    }
}
