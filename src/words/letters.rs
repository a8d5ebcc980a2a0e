//! What counts as a letter, in any language.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::decompose_canonical;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The longest word or phrase, in glyphs.
pub const LONGEST: usize = 32;
/// The most letters that one game's alphabet holds.
pub const LARGEST_ALPHABET: usize = 64;

/// What may stand between the letters of a phrase. It is shown, never guessed.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'' | '.' | ',' | '?' | '!' | '¿' | '¡')
}

/// A lower-case letter that needs none of the Unicode tables, which are slow over a long list.
fn is_plain(c: char) -> bool {
    matches!(c, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ')
}

pub fn is_combining_mark(c: char) -> bool {
    !is_plain(c) && unicode_normalization::char::is_combining_mark(c)
}

/// A letter in lower case, without its accent.
pub fn without_accent(letter: char) -> char {
    /// Latin, Greek and Cyrillic, worked out once: a long list has millions of letters.
    static COMMON: LazyLock<Vec<char>> =
        LazyLock::new(|| ('\0'..'\u{500}').map(decompose).collect());
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    COMMON.get(letter as usize).copied().unwrap_or_else(|| decompose(letter))
}

fn decompose(letter: char) -> char {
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

/// A number that all of a word's anagrams share: a sum does not depend on order.
pub fn signature(word: &str) -> u32 {
    let letters =
        word.chars().filter(|&c| !is_separator(c) && !is_combining_mark(c)).map(without_accent);
    let scattered =
        letters.map(|c| u32::from(c).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_pow(3));
    scattered.fold(0, u32::wrapping_add)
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

/// The first character that has no place in a word. Punctuation has one at a word's edge: within
/// it, a question mark is a letter that was lost in saving.
pub fn stray(word: &str) -> Option<char> {
    let fits = |&(at, c): &(usize, char)| match c {
        _ if is_plain(c) => true,
        ',' | '?' | '!' => {
            at > 0 && word[at + 1..].chars().next().is_none_or(|next| " ,?!".contains(next))
        }
        _ if is_combining_mark(c) => at > 0,
        _ => c.is_alphabetic() || is_separator(c),
    };
    word.char_indices().find(|place| !fits(place)).map(|(_, c)| c)
}

/// Whether a tidy word can be set: two letters or more, not too long, and nothing stray.
pub fn is_playable(word: &str) -> bool {
    stray(word).is_none() && matches!(measure(word), (..=LONGEST, 2..))
}
