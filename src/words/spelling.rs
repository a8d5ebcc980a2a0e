//! Which letters count as the same in one game. Unless a language or strict spelling says
//! otherwise, E stands for É too.

use std::borrow::Cow;

use super::blocklist;
use super::language::{Language, LanguageChoice};
use super::letters::{self, LARGEST_ALPHABET, glyphs, is_combining_mark, is_separator};
use crate::prose::joined;

const SCRIPTS: [&str; 3] =
    ["abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзийклмнопрстуфхцчшщъыьэюя"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub language: LanguageChoice,
    /// Whether accents count, and only the list's word is right.
    pub is_strict: bool,
}

impl Spelling {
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
            return letters::tidy(&dotted).into_owned().into();
        }
        letters::tidy(text)
    }

    /// A lower-case word as it is played, a letter to a tile: straße is strasse in German.
    pub fn spelled_out(self, word: &str) -> Cow<'_, str> {
        let ligatures = self.language().map_or(&[][..], |language| language.ligatures);
        let present = ligatures.iter().filter(|&&(ligature, _)| word.contains(ligature));
        present.fold(word.into(), |word, &(ligature, two)| word.replace(ligature, two).into())
    }

    /// What a player has typed, as it is played.
    pub fn tidy(self, text: &str) -> String {
        self.spelled_out(&self.lower_case(text)).into_owned()
    }

    /// The letter that stands for a lower-case one.
    pub fn fold(self, letter: char) -> char {
        let finals = self.language().map_or(&[][..], |language| language.finals);
        let is_own = || self.language().is_some_and(|language| language.alphabet.contains(letter));
        match (letters::without_accent(letter), finals.iter().find(|&&(last, _)| last == letter)) {
            (_, Some(&(_, ordinary))) => ordinary,
            (base, _) if base == letter || letter == 'ς' => base,
            _ if self.is_strict || is_own() => letter,
            (base, _) => base,
        }
    }

    /// A lower-case word with one folded character for each glyph that is played.
    pub fn key(self, word: &str) -> Cow<'_, str> {
        if word.is_ascii() {
            return word.into();
        }
        let word = self.spelled_out(word);
        glyphs(&word).filter_map(|glyph| glyph.chars().next()).map(|c| self.fold(c)).collect()
    }

    /// As [`Spelling::key`], without the spaces and punctuation.
    pub fn bare_key(self, word: &str) -> String {
        let mut key = self.key(word).into_owned();
        key.retain(|c| !is_separator(c));
        key
    }

    /// A word in capitals, glyph for glyph: ß stays one letter.
    pub fn capitals(self, word: &str) -> String {
        let capital = |c: char| match c {
            'i' if self.keeps_dot() => Some('İ'),
            _ => Some(c.to_uppercase()).filter(|upper| upper.len() == 1)?.next(),
        };
        word.chars().map(|c| capital(c).unwrap_or(c)).collect()
    }

    pub fn capital(self, letter: char) -> String {
        self.capitals(&letter.to_string())
    }

    /// Whether a word, or any word of a phrase, is on the blocklist of its language.
    pub fn blocks(self, phrase: &str) -> bool {
        self.language.is_english() && blocklist::blocks(phrase)
    }

    /// Whether such a word can be read anywhere in a run of letters.
    pub fn hides_blocked(self, letters: &str) -> bool {
        self.language.is_english() && blocklist::hides_in(letters)
    }

    /// The letters to choose among when `word` is hidden: the language's, or else the whole of each
    /// script in the word. So that it gives nothing away, any other letter of the word is mixed in
    /// with the `decoys`, which are letters of the list, and with its neighbours in Unicode.
    pub fn alphabet(self, word: &str, decoys: &[char]) -> String {
        let key = self.bare_key(word);
        let scripts = SCRIPTS.iter().filter(|script| key.contains(|c| script.contains(c)));
        let usual = match self.language() {
            Some(Language { alphabet, accented, .. }) => {
                self.key(&format!("{alphabet}{accented}")).into()
            }
            None => joined(scripts, ""),
        };
        let is_known = |c: char| {
            usual.contains(c)
                || SCRIPTS.iter().any(|script| script.contains(letters::without_accent(c)))
        };
        let neighbours =
            key.chars().filter(|&c| !is_known(c)).flat_map(|c| (c as u32 & !31)..=(c as u32 | 31));
        let is_letter = |&c: &char| {
            c.is_alphabetic() && letters::without_accent(c) == c && !is_combining_mark(c)
        };
        let neighbours = neighbours.filter_map(char::from_u32).filter(is_letter);
        let decoys = decoys.iter().map(|&c| self.fold(c));
        let decoys = decoys.filter(|&c| !SCRIPTS.iter().any(|script| script.contains(c)));
        let mut all: Vec<char> = Vec::new();
        let others = decoys.chain(neighbours.map(|c| self.fold(c)));
        for c in key.chars().chain(usual.chars()).chain(others) {
            if all.len() < LARGEST_ALPHABET && !all.contains(&c) {
                all.push(c);
            }
        }
        all.sort_by_key(|&c| (self.language().and(usual.find(c)).unwrap_or(usize::MAX), c));
        all.into_iter().collect()
    }

    /// Those of `letters` that a keyboard may lack. In plain play, a number stands for each.
    fn numbered(self, letters: impl IntoIterator<Item = char>) -> Vec<char> {
        let mut numbered = Vec::new();
        for letter in letters.into_iter().filter(|c| !c.is_ascii() && self != Self::default()) {
            if !numbered.contains(&letter) {
                numbered.push(letter);
            }
        }
        numbered
    }

    /// The line that tells which number stands for which of `letters`, if any does.
    pub fn legend(self, letters: impl IntoIterator<Item = char>) -> Option<String> {
        let numbered = (1..).zip(self.numbered(letters));
        let legend =
            joined(numbered.map(|(number, c)| format!("{number} {}", self.capital(c))), ", ");
        (!legend.is_empty()).then(|| format!("A number can stand for a letter: {legend}."))
    }

    /// Typed text with each number of the [`Spelling::legend`] as its letter. One space after a
    /// number only parts it from the next.
    pub fn without_numbers(self, text: &str, letters: impl IntoIterator<Item = char>) -> String {
        let (numbered, chars) = (self.numbered(letters), text.chars().collect::<Vec<_>>());
        let runs = chars.chunk_by(|a, b| a.is_ascii_digit() && (b.is_ascii_digit() || *b == ' '));
        let letter =
            |run: &str| numbered.get(run.trim_end().parse::<usize>().ok()?.checked_sub(1)?);
        runs.map(String::from_iter).map(|run| letter(&run).map_or(run, char::to_string)).collect()
    }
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
