//! What counts as a letter, in any language.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::decompose_canonical;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The longest word or phrase, in glyphs.
pub const LONGEST: usize = 32;
/// The fewest letters that a word may have.
pub const SHORTEST: usize = 2;
/// The most letters that one game's alphabet holds.
pub const LARGEST_ALPHABET: usize = 64;

/// The Latin, Greek and Cyrillic alphabets lie below this character.
const END_OF_COMMON_SCRIPTS: char = '\u{500}';

/// The Hebrew sign that changes the sound of the letter before it. It stays with that letter.
const GERESH: char = '\u{5f3}';
/// The Hebrew hyphen, and the sign within a Hebrew abbreviation.
const MAQAF: char = '\u{5be}';
const GERSHAYIM: char = '\u{5f4}';
/// The apostrophe that Ukrainian keyboards type. Unicode calls it a letter.
pub const LETTER_APOSTROPHE: char = '\u{2bc}';

/// Whether a character may stand between the letters of a phrase. It is shown, never guessed.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'' | '.' | ',' | '?' | '!' | '¿' | '¡' | MAQAF | GERSHAYIM)
}

/// Whether a character is a common lower-case letter. Such a letter needs none of the Unicode
/// tables, which are slow over a long list.
pub(super) fn is_plain(c: char) -> bool {
    matches!(c, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ')
}

/// Whether a character is an accent or other mark that sits on the character before it.
pub fn is_combining_mark(c: char) -> bool {
    !is_plain(c) && (c == GERESH || unicode_normalization::char::is_combining_mark(c))
}

/// Whether a mark belongs to a script of India or South-East Asia, such as those of Hindi and Thai.
/// There the marks are vowels and tones, and a word without them is another word.
pub fn is_vowel_sign(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}') && is_combining_mark(c)
}

/// Whether a letter is one of the thousands that Chinese, Japanese and Korean are written with.
pub fn is_one_of_thousands(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '가'..='힣' | '\u{f900}'..='\u{faff}' | '\u{20000}'..)
}

/// The text with a plain apostrophe in place of each [`LETTER_APOSTROPHE`].
pub fn with_plain_apostrophes(text: &str) -> Cow<'_, str> {
    if text.contains(LETTER_APOSTROPHE) {
        Cow::Owned(text.replace(LETTER_APOSTROPHE, "'"))
    } else {
        Cow::Borrowed(text)
    }
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// A letter in lower case, without its accent.
pub fn without_accent(letter: char) -> char {
    /// The answers for the common scripts are worked out once: a long list has millions of letters.
    static COMMON: LazyLock<Vec<char>> =
        LazyLock::new(|| ('\0'..END_OF_COMMON_SCRIPTS).map(base_letter).collect());

    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    match COMMON.get(letter as usize) {
        Some(&base) => base,
        None => base_letter(letter),
    }
}

fn base_letter(letter: char) -> char {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    match lower {
        'ς' => 'σ',
        'ß' => 's',
        'ø' | 'œ' => 'o',
        'æ' => 'a',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        // These decompose, but are letters in their own right.
        'й' | 'ї' | '가'..='힣' => lower,
        _ => first_part(lower),
    }
}

/// The first of the parts that Unicode decomposes a letter into: é is e and then an accent.
fn first_part(letter: char) -> char {
    let mut first = None;
    decompose_canonical(letter, |part| {
        if first.is_none() {
            first = Some(part);
        }
    });
    first.unwrap_or(letter)
}

/// Each character of a word together with the marks that sit on it.
pub fn glyphs(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (glyph, after) = rest.split_at(end_of_first_glyph(rest));
        rest = after;
        Some(glyph)
    })
}

fn end_of_first_glyph(text: &str) -> usize {
    for (offset, c) in text.char_indices().skip(1) {
        if !is_combining_mark(c) {
            return offset;
        }
    }
    text.len()
}

/// The two ways of counting a word's length.
pub struct Length {
    /// The glyphs include spaces and punctuation.
    pub glyphs: usize,
    pub letters: usize,
}

pub fn measure(word: &str) -> Length {
    let mut length = Length { glyphs: 0, letters: 0 };
    for c in word.chars().filter(|&c| !is_combining_mark(c)) {
        length.glyphs += 1;
        if !is_separator(c) {
            length.letters += 1;
        }
    }
    length
}

/// A number that all of a word's anagrams share. It is a sum, which does not depend on order.
pub fn signature(word: &str) -> u32 {
    let mut sum: u32 = 0;
    for c in word.chars() {
        if !is_separator(c) && !is_combining_mark(c) {
            sum = sum.wrapping_add(hash(without_accent(c)));
        }
    }
    sum
}

/// Mixes the bits of a letter, so that different sets of letters seldom have the same sum.
fn hash(letter: char) -> u32 {
    u32::from(letter).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_pow(3)
}

/// A word as it was typed or saved, in its one spelling: lower case, composed, single spaces.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.chars().all(is_plain) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(tidy_with_capitals(&text.to_lowercase()))
}

/// The same as [`tidy`], but any capitals stay.
pub fn tidy_with_capitals(text: &str) -> String {
    let mut word = String::with_capacity(text.len());
    for c in text.chars() {
        let Some(c) = usual_form(c) else { continue };
        let is_extra_space = c == ' ' && (word.is_empty() || word.ends_with(' '));
        if !is_extra_space {
            word.push(c);
        }
    }
    word.truncate(word.trim_end().len());
    composed(word)
}

/// The one form that stands for every kind of apostrophe, dash or space. A character that is
/// invisible, such as a soft hyphen, has none.
fn usual_form(c: char) -> Option<char> {
    match c {
        _ if is_plain(c) => Some(c),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '’' | '‘' | '`' | '´' => Some('\''),
        '\u{2010}'..='\u{2014}' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The word with each letter and its accent as one character, where Unicode has one for them.
fn composed(word: String) -> String {
    let unusual = word.chars().filter(|&c| !is_plain(c));
    if is_nfc_quick(unusual) == IsNormalized::Yes { word } else { word.nfc().collect() }
}

/// The first character that has no place in a word.
pub fn stray(word: &str) -> Option<char> {
    let (_, c) = word.char_indices().find(|&(offset, c)| !is_in_place(c, offset, word))?;
    Some(c)
}

/// Whether a character may stand at this offset in a word or phrase.
fn is_in_place(c: char, offset: usize, word: &str) -> bool {
    let is_first = offset == 0;
    if is_plain(c) {
        true
    } else if matches!(c, ',' | '?' | '!') {
        // These may only end a word. Within one, a question mark is a letter lost in saving.
        let after = &word[offset + 1..];
        let ends_word = after.is_empty() || after.starts_with([' ', ',', '?', '!']);
        !is_first && ends_word
    } else if is_combining_mark(c) {
        !is_first
    } else {
        c.is_alphabetic() || is_separator(c)
    }
}

/// Whether a tidy word can be set: two letters or more, not too long, and nothing stray.
pub fn is_playable(word: &str) -> bool {
    let length = measure(word);
    stray(word).is_none() && length.glyphs <= LONGEST && length.letters >= SHORTEST
}
