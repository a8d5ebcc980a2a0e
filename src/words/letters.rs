//! What counts as a letter, and which letters count as the same: E stands for É too.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::decompose_canonical;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The longest word or phrase, in glyphs.
pub const LONGEST: usize = 32;
/// The most letters that one game's alphabet holds.
pub const LARGEST_ALPHABET: usize = 64;

pub const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const SCRIPTS: [&str; 3] = [LATIN, "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзийклмнопрстуфхцчшщъыьэюя"];

/// What may stand between the letters of a phrase. It is shown, never guessed.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'' | '.')
}

/// A lower-case letter that needs none of the Unicode tables, which are slow over a long list.
fn is_plain(c: char) -> bool {
    matches!(c, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ')
}

fn is_combining_mark(c: char) -> bool {
    !is_plain(c) && unicode_normalization::char::is_combining_mark(c)
}

/// The key that stands for a letter: lower case, without accents.
pub fn fold(letter: char) -> char {
    /// Latin, Greek and Cyrillic, worked out once: a long list has millions of letters.
    static COMMON: LazyLock<Vec<char>> =
        LazyLock::new(|| ('\0'..'\u{500}').map(fold_slowly).collect());
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    COMMON.get(letter as usize).copied().unwrap_or_else(|| fold_slowly(letter))
}

fn fold_slowly(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'ς' => 'σ',
        'ß' => 's',
        'ø' | 'œ' => 'o',
        'æ' => 'a',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        // These decompose, but are letters in their own right.
        own @ ('й' | 'ї' | '가'..='힣') => own,
        lower => {
            let mut base = None;
            decompose_canonical(lower, |part| _ = base.get_or_insert(part));
            base.unwrap_or(lower)
        }
    }
}

/// Each character of a word together with the marks that sit on it.
pub fn glyphs(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|&(_, c)| !is_combining_mark(c));
        let glyph;
        (glyph, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        (!glyph.is_empty()).then_some(glyph)
    })
}

/// How many glyphs a word has, and how many of those are letters.
pub fn measure(word: &str) -> (usize, usize) {
    let bases = word.chars().filter(|&c| !is_combining_mark(c));
    bases.fold((0, 0), |(glyphs, letters), c| (glyphs + 1, letters + usize::from(!is_separator(c))))
}

/// A lower-case word with one folded character for each glyph.
pub fn key(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    glyphs(word).filter_map(|glyph| glyph.chars().next()).map(fold).collect()
}

/// As [`key`], without the separators.
pub fn bare_key(word: &str) -> String {
    let mut key = key(word).into_owned();
    if key.bytes().any(|byte| is_separator(byte.into())) {
        key.retain(|c| !is_separator(c));
    }
    key
}

/// A number that all of a word's anagrams share: a sum does not depend on order.
pub fn signature(word: &str) -> u32 {
    let letters = word.chars().filter(|&c| !is_separator(c) && !is_combining_mark(c)).map(fold);
    let scattered =
        letters.map(|c| u32::from(c).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_pow(3));
    scattered.fold(0, u32::wrapping_add)
}

/// A word in capitals, glyph for glyph: ß stays one letter.
pub fn capitals(word: &str) -> String {
    let capital = |c: char| Some(c.to_uppercase()).filter(|upper| upper.len() == 1)?.next();
    word.chars().map(|c| capital(c).unwrap_or(c)).collect()
}

/// A word as it was typed or saved, in its one spelling: lower case, composed, single spaces.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.chars().all(is_plain) {
        return text.into();
    }
    let mut word = String::with_capacity(text.len());
    for c in text.to_lowercase().chars() {
        match c {
            c if is_plain(c) => word.push(c),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '’' | '‘' | '`' | '´' => word.push('\''),
            '\u{2010}'..='\u{2014}' => word.push('-'),
            c if c.is_whitespace() && (word.is_empty() || word.ends_with(' ')) => {}
            c if c.is_whitespace() => word.push(' '),
            c => word.push(c),
        }
    }
    word.truncate(word.trim_end().len());
    if is_nfc_quick(word.chars().filter(|&c| !is_plain(c))) == IsNormalized::Yes {
        word.into()
    } else {
        word.nfc().collect()
    }
}

/// The first character that has no place in a word.
pub fn stray(word: &str) -> Option<char> {
    let fits =
        |c: char| is_plain(c) || c.is_alphabetic() || is_separator(c) || is_combining_mark(c);
    let loose_mark = word.chars().next().filter(|&c| is_combining_mark(c));
    loose_mark.or_else(|| word.chars().find(|&c| !fits(c)))
}

/// Whether a tidy word can be set: two letters or more, not too long, and nothing stray.
pub fn is_playable(word: &str) -> bool {
    stray(word).is_none() && matches!(measure(word), (..=LONGEST, 2..))
}

/// The letters to choose among when `word` is hidden: the whole alphabet of each script in it.
/// Its letters that belong to no known script are mixed in with the `decoys`, and with their
/// neighbours in Unicode.
pub fn alphabet(word: &str, decoys: &[char]) -> String {
    let key = bare_key(word);
    let scripts = SCRIPTS.iter().filter(|script| key.contains(|c| script.contains(c)));
    let neighbours =
        key.chars().filter(|&c| is_rare(c)).flat_map(|c| (c as u32 & !31)..=(c as u32 | 31));
    let is_letter = |&c: &char| c.is_alphabetic() && fold(c) == c && !is_combining_mark(c);
    let neighbours = neighbours.filter_map(char::from_u32).filter(is_letter);
    let decoys = decoys.iter().copied().chain(neighbours);
    let mut letters: Vec<char> = Vec::new();
    for c in key.chars().chain(scripts.flat_map(|script| script.chars())).chain(decoys) {
        if letters.len() < LARGEST_ALPHABET && !letters.contains(&c) {
            letters.push(c);
        }
    }
    letters.sort_unstable();
    letters.into_iter().collect()
}

/// Whether a folded letter belongs to none of the known scripts.
pub fn is_rare(letter: char) -> bool {
    !matches!(letter, 'a'..='z' | 'α'..='ω' | 'а'..='я') && !is_separator(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_case_fold_away_but_short_i_stays_a_letter() {
        assert_eq!(key(&tidy("CRE\u{300}ME  Brûlée")), "creme brulee");
        assert_eq!(key(&tidy("ΛΌΓΟΣ")), "λογοσ");
        assert_eq!(key(&tidy("Ёлка-чай")), "елка-чай");
    }

    #[test]
    fn the_alphabet_is_the_whole_script_so_it_gives_nothing_away() {
        assert_eq!(alphabet("café", &[]), LATIN);
        assert!(alphabet("שלום", &[]).chars().count() > 20);
        assert_eq!(alphabet("λόγος", &[]).chars().count(), 24);
        assert_eq!(alphabet("чай", &[]).chars().count(), 32);
    }
}
