//! Makes a clue fit to be shown beside its hidden word.

use super::letters::{glyphs, is_combining_mark, is_one_of_thousands, without_accent};
use crate::prose::{is_control, joined};

/// The most characters of a clue that are kept.
pub const LONGEST_CLUE: usize = 120;

/// This stands in a clue for its word.
const BLANK: &str = "___";

/// A word of this many letters shows through any longer word that holds it, as in "teakettles".
const LETTERS_TO_SHOW_INSIDE: usize = 4;
/// A word of this many letters shows only at an end of a longer one: in "cats", but not "education".
const LETTERS_TO_SHOW_AT_AN_END: usize = 3;

/// A clue on one line, with no control codes, and without the sounds that Anki names in its cards.
pub fn tidy(cell: &str) -> String {
    let mut text = cell.to_owned();
    while let Some(start) = text.find("[sound:")
        && let Some(length) = text[start..].find(']')
    {
        text.replace_range(start..=start + length, "");
    }
    let mut text = joined(text.split_whitespace(), " ");
    text.retain(|c| !is_control(c));
    text
}

/// Cuts a clue to [`LONGEST_CLUE`] characters. Returns whether it was longer.
pub fn cut_short(clue: &mut String) -> bool {
    let Some((cut, _)) = clue.char_indices().nth(LONGEST_CLUE) else { return false };
    clue.truncate(cut);
    true
}

/// The clue with a blank wherever it shows its word, or a long part of its phrase. If only blanks
/// would be left, there is no clue.
pub fn without_word(clue: &str, word: &str) -> String {
    let letters: Vec<&str> = glyphs(clue).collect();
    let folded = fold(clue);
    let mut is_blanked = vec![false; letters.len()];

    let long_parts =
        word.split([' ', '-']).filter(|part| part.chars().count() >= LETTERS_TO_SHOW_INSIDE);
    // However short it is, the last word of a phrase such as "el sol" is the one to be learned.
    let last_part =
        word.rsplit(' ').next().filter(|part| part.chars().count() >= LETTERS_TO_SHOW_AT_AN_END);
    for part in std::iter::once(word).chain(long_parts).chain(last_part) {
        let secret = fold(part.trim_matches(['¿', '¡', '?', '!', '.', ',']));
        for start in 0..folded.len() {
            if let Some(place) = place_that_shows(&secret, &folded, start) {
                is_blanked[place].fill(true);
            }
        }
    }
    if !is_blanked.contains(&true) {
        return clue.to_owned();
    }

    let mut blanked = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if !is_blanked[index] {
            blanked.push_str(letter);
        } else if index == 0 || !is_blanked[index - 1] {
            blanked.push_str(BLANK);
        }
    }
    if blanked.contains(char::is_alphanumeric) { blanked } else { String::new() }
}

/// One character for each glyph, with no capitals, accents, hyphens or curly apostrophes.
fn fold(text: &str) -> Vec<char> {
    let first_characters = glyphs(text).filter_map(|glyph| glyph.chars().next());
    first_characters
        .map(|c| match c {
            '’' | 'ʼ' => '\'',
            '-' => ' ',
            _ => without_accent(c),
        })
        .collect()
}

/// The part of the clue to blank, if the secret stands at `start` and can be seen there.
fn place_that_shows(
    secret: &[char],
    clue: &[char],
    start: usize,
) -> Option<std::ops::Range<usize>> {
    if secret.is_empty() || !clue[start..].starts_with(secret) {
        return None;
    }
    let end = start + secret.len();
    let letters_before = clue[..start].iter().rev().take_while(|&&c| joins_words(c)).count();
    let letters_after = clue[end..].iter().take_while(|&&c| joins_words(c)).count();

    let shows = if letters_before > 0 && letters_after > 0 {
        secret.len() >= LETTERS_TO_SHOW_INSIDE
    } else if letters_before > 0 || letters_after > 0 {
        secret.len() >= LETTERS_TO_SHOW_AT_AN_END
    } else {
        true
    };
    if shows { Some(start - letters_before..end + letters_after) } else { None }
}

/// Whether a character is in the same word as its neighbour. In Chinese, Japanese and Thai, which
/// have no spaces, nothing tells.
fn joins_words(c: char) -> bool {
    let has_no_spaces = is_one_of_thousands(c) || matches!(c, 'ก'..='๛' | 'ぁ'..='ヿ');
    (c.is_alphabetic() || is_combining_mark(c)) && !has_no_spaces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_loses_its_word_in_any_case_and_form_and_nothing_else() {
        for (word, clue, shown) in [
            ("kettle", "Put the Kettle on.", "Put the ___ on."),
            ("kettle", "Teakettles whistle", "___ whistle"),
            ("cat", "Cats need no education", "___ need no education"),
            ("on", "Turn on only one", "Turn ___ only one"),
            ("café", "a CAFE", "a ___"),
            ("die lampe", "Die Lampe ist eine Lampe", "___ ist eine ___"),
            ("朋友", "他是我的朋友。", "他是我的___。"),
            ("ice cream", "I like ice-cream", "I like ___"),
            ("el sol", "Sale un sol", "Sale un ___"),
            ("box", "a toolbox", "a ___"),
            ("taxi", "Taxi!", ""),
            ("die lampe", "lamp", "lamp"),
        ] {
            assert_eq!(without_word(clue, word), shown);
        }
    }
}
