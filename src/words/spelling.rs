//! Which letters count as the same in one game. Unless a language or strict spelling says
//! otherwise, E stands for É too.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::blocklist;
use super::language::{Language, LanguageChoice};
use super::letters::{self, LARGEST_ALPHABET, glyphs, is_combining_mark, is_separator};

/// The Latin, Greek and Cyrillic alphabets.
const SCRIPTS: [&str; 3] =
    ["abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзийклмнопрстуфхцчшщъыьэюя"];

/// A letter's neighbours are the letters in the same block of this many Unicode code points.
const NEIGHBOURHOOD_SIZE: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    #[default]
    Loose,
    Strict,
}

impl Strictness {
    pub fn name(self) -> &'static str {
        match self {
            Self::Loose => "loose",
            Self::Strict => "strict",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Loose, Self::Strict]
            .into_iter()
            .find(|known| known.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub language: LanguageChoice,
    /// Whether accents count, and only the list's word is right.
    pub is_strict: bool,
}

impl Spelling {
    pub fn loose(language: LanguageChoice) -> Self {
        Self { language, is_strict: false }
    }

    fn language(self) -> Option<&'static Language> {
        self.language.0
    }

    fn keeps_dot(self) -> bool {
        self.language().is_some_and(|language| language.keeps_dot)
    }

    /// A word as a list has it: [`letters::tidy`], with the language's own lower case.
    pub fn lower_case(self, text: &str) -> Cow<'_, str> {
        if self.keeps_dot() {
            let dotted = text.replace("I\u{307}", "i").replace('İ', "i").replace('I', "ı");
            return Cow::Owned(letters::tidy(&dotted).into_owned());
        }
        letters::tidy(text)
    }

    /// A lower-case word as it is played, a letter to a tile: straße is strasse in German.
    pub fn spelled_out(self, word: &str) -> Cow<'_, str> {
        let mut word = Cow::Borrowed(word);
        let Some(language) = self.language() else { return word };
        for &(ligature, two_letters) in language.ligatures {
            if word.contains(ligature) {
                word = Cow::Owned(word.replace(ligature, two_letters));
            }
        }
        word
    }

    /// What a player has typed, as it is played.
    pub fn tidy(self, text: &str) -> String {
        self.spelled_out(&self.lower_case(text)).into_owned()
    }

    /// The letter that stands for a lower-case one.
    pub fn fold(self, letter: char) -> char {
        if let Some(language) = self.language()
            && let Some(ordinary) = language.ordinary_form(letter)
        {
            return ordinary;
        }

        let base = letters::without_accent(letter);
        // The final sigma of Greek is a sigma, however strict the spelling is.
        let has_accent = base != letter && letter != 'ς';
        if has_accent && self.keeps_accent_of(letter) { letter } else { base }
    }

    /// Whether an accented letter is distinct from the plain one, as ñ is in Spanish.
    fn keeps_accent_of(self, letter: char) -> bool {
        self.is_strict || self.language().is_some_and(|language| language.alphabet.contains(letter))
    }

    /// A lower-case word with one folded character for each glyph that is played.
    pub fn key(self, word: &str) -> Cow<'_, str> {
        if word.is_ascii() {
            return Cow::Borrowed(word);
        }
        let mut key = String::with_capacity(word.len());
        for glyph in glyphs(&self.spelled_out(word)) {
            if let Some(letter) = glyph.chars().next() {
                key.push(self.fold(letter));
            }
        }
        Cow::Owned(key)
    }

    /// A word's [`Spelling::key`], without the spaces and punctuation.
    pub fn bare_key(self, word: &str) -> String {
        let mut key = self.key(word).into_owned();
        key.retain(|c| !is_separator(c));
        key
    }

    /// A word's [`Spelling::bare_key`], but each letter keeps its vowel signs.
    pub fn key_with_signs(self, word: &str) -> String {
        let mut key = String::with_capacity(word.len());
        for c in self.spelled_out(word).chars() {
            if letters::is_vowel_sign(c) {
                key.push(c);
            } else if !is_combining_mark(c) && !is_separator(c) {
                key.push(self.fold(c));
            }
        }
        key
    }

    /// A word in capitals, glyph for glyph: ß stays one letter. A word in Greek capitals has no
    /// accents, so where accents count, Greek stays in small letters.
    pub fn capitals(self, word: &str) -> String {
        word.chars().map(|letter| self.upper_case(letter)).collect()
    }

    fn upper_case(self, letter: char) -> char {
        if letter == 'i' && self.keeps_dot() {
            return 'İ';
        }
        let is_greek = ('ΐ'..='ώ').contains(&letter);
        let letter = match letter {
            _ if !is_greek => letter,
            _ if self.is_strict => return letter,
            // The two dots are no accent, and stay.
            'ϊ' | 'ΐ' => 'ϊ',
            'ϋ' | 'ΰ' => 'ϋ',
            _ => letters::without_accent(letter),
        };
        let mut upper = letter.to_uppercase();
        match (upper.next(), upper.next()) {
            (Some(capital), None) => capital,
            _ => letter,
        }
    }

    pub fn capital(self, letter: char) -> String {
        self.capitals(&letter.to_string())
    }

    /// Whether a word, or any word of a phrase, is on the blocklist of its language.
    pub fn blocks(self, phrase: &str) -> bool {
        self.language.is_english() && blocklist::blocks(phrase)
    }

    /// Whether a blocked word can be read anywhere in a run of letters.
    pub fn hides_blocked(self, letters: &str) -> bool {
        self.language.is_english() && blocklist::hides_in(letters)
    }

    /// The letters that the computer chooses among when `word` is hidden: the language's, or else the
    /// whole of each script in the word. So that it gives little away, any other letter of the word is
    /// mixed in with the `decoys`, which are letters of the list, and with its neighbours in Unicode.
    pub fn alphabet(self, word: &str, decoys: &[char]) -> String {
        let key = self.bare_key(word);
        let usual = self.usual_letters(&key);
        let mut candidates: Vec<char> = key.chars().chain(usual.chars()).collect();
        for &decoy in decoys {
            let decoy = self.fold(decoy);
            if !is_in_a_script(decoy) {
                candidates.push(decoy);
            }
        }
        for letter in key.chars() {
            if !usual.contains(letter) && !is_in_a_script(letters::without_accent(letter)) {
                candidates.extend(neighbours(letter).map(|neighbour| self.fold(neighbour)));
            }
        }

        let mut alphabet = without_repeats(candidates);
        alphabet.truncate(LARGEST_ALPHABET);
        alphabet.sort_unstable();
        if self.language().is_some() {
            // The language's letters come first, in its own order. The others keep their order.
            alphabet.sort_by_key(|&letter| usual.find(letter).unwrap_or(usize::MAX));
        }
        alphabet.into_iter().collect()
    }

    /// The language's letters, or else those of each script that has a letter in `key`.
    pub fn usual_letters(self, key: &str) -> String {
        if let Some(Language { alphabet, accented, .. }) = self.language() {
            return self.key(&format!("{alphabet}{accented}")).into_owned();
        }
        let mut usual = String::new();
        for script in SCRIPTS {
            if key.chars().any(|letter| script.contains(letter)) {
                usual.push_str(script);
            }
        }
        usual
    }

    /// Those of `letters` that a keyboard may lack. In plain play, a number stands for each.
    fn numbered(self, letters: impl IntoIterator<Item = char>) -> Vec<char> {
        let has_usual_spelling = self == Self::default();
        if has_usual_spelling {
            return Vec::new();
        }
        without_repeats(letters.into_iter().filter(|letter| !letter.is_ascii()))
    }

    /// The line that tells which number stands for which of `letters`, if any does.
    pub fn legend(self, letters: impl IntoIterator<Item = char>) -> Option<String> {
        let mut entries = Vec::new();
        for (index, letter) in self.numbered(letters).into_iter().enumerate() {
            entries.push(format!("{} {}", index + 1, self.capital(letter)));
        }
        if entries.is_empty() {
            return None;
        }
        Some(format!("A number can stand for a letter: {}.", entries.join(", ")))
    }

    /// Typed text with each number of the [`Spelling::legend`] as its letter. One space after a
    /// number only parts it from the next.
    pub fn without_numbers(self, text: &str, letters: impl IntoIterator<Item = char>) -> String {
        let numbered = self.numbered(letters);
        let typed: Vec<char> = text.chars().collect();

        let mut result = String::new();
        for piece in typed.chunk_by(|&one, &next| continues_number(one, next)) {
            let piece: String = piece.iter().collect();
            match letter_with_number(&piece, &numbered) {
                Some(letter) => result.push(letter),
                None => result.push_str(&piece),
            }
        }
        result
    }
}

fn is_in_a_script(letter: char) -> bool {
    SCRIPTS.iter().any(|script| script.contains(letter))
}

/// The plain lower-case letters that lie near a letter in Unicode, and so are likely of its script.
fn neighbours(letter: char) -> impl Iterator<Item = char> {
    let first = u32::from(letter) / NEIGHBOURHOOD_SIZE * NEIGHBOURHOOD_SIZE;
    (first..first + NEIGHBOURHOOD_SIZE).filter_map(char::from_u32).filter(|&c| is_base_letter(c))
}

fn is_base_letter(c: char) -> bool {
    c.is_alphabetic() && letters::without_accent(c) == c && !is_combining_mark(c)
}

/// Each letter once, in the order in which they first come.
fn without_repeats(letters: impl IntoIterator<Item = char>) -> Vec<char> {
    let mut seen = HashSet::new();
    letters.into_iter().filter(|&letter| seen.insert(letter)).collect()
}

/// Whether `next` belongs to the same number as the character before it.
fn continues_number(before: char, next: char) -> bool {
    before.is_ascii_digit() && (next.is_ascii_digit() || next == ' ')
}

/// The letter that `text` stands for, if it is a number from 1 to the count of the letters.
fn letter_with_number(text: &str, numbered: &[char]) -> Option<char> {
    let number: usize = text.trim_end().parse().ok()?;
    let index = number.checked_sub(1)?;
    numbered.get(index).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::LANGUAGES;

    #[test]
    fn with_no_language_accents_and_case_fold_away_but_short_i_stays_a_letter() {
        let key = |text| Spelling::default().key(&letters::tidy(text)).into_owned();
        assert_eq!(key("CRE\u{300}ME  Brûlée"), "creme brulee");
        assert_eq!(key("ΛΌΓΟΣ"), "λογοσ");
        assert_eq!(key("Ёлка-чай"), "елка-чай");
    }

    #[test]
    fn the_alphabet_is_the_whole_script_so_it_gives_nothing_away() {
        let count = |word| Spelling::default().alphabet(word, &[]).chars().count();
        assert_eq!([count("café"), count("λόγος"), count("чай")], [26, 24, 32]);
        assert!(count("שלום") > 20);
    }

    #[test]
    fn each_language_has_its_own_alphabet_whatever_the_word_and_its_capitals_read_back() {
        for language in &LANGUAGES {
            let loose = Spelling { language: LanguageChoice(Some(language)), is_strict: false };
            let all = format!("{}{}", language.alphabet, language.accented);
            assert_eq!(loose.alphabet(&all, &[]), language.alphabet);
            assert_eq!(Spelling { is_strict: true, ..loose }.alphabet("", &[]), all);
            assert_eq!(
                loose.key(&loose.tidy(&loose.capitals(language.alphabet))),
                language.alphabet
            );
        }
    }
}
