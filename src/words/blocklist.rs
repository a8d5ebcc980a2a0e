//! Slurs and obscenities. The file is in ROT13, so words are rotated to be looked up in it.

use std::sync::LazyLock;

/// Sorted, as the file is.
static BLOCKED: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/words/blocklist.txt").lines().collect());

fn rot13(byte: u8) -> u8 {
    if byte.is_ascii_lowercase() { (byte - b'a' + 13) % 26 + b'a' } else { byte }
}

fn is_listed(word: &[u8]) -> bool {
    BLOCKED.binary_search_by(|blocked| blocked.bytes().cmp(word.iter().copied().map(rot13))).is_ok()
}

/// Whether a lower-case word, or any word of a phrase, is blocked.
pub fn blocks(phrase: &str) -> bool {
    phrase.as_bytes().split(|&byte| byte.is_ascii() && !byte.is_ascii_lowercase()).any(is_listed)
}

/// Whether a blocked word can be read anywhere in a run of lower-case letters.
pub fn hides_in(letters: &str) -> bool {
    (3..=letters.len()).any(|length| letters.as_bytes().windows(length).any(is_listed))
}

#[cfg(test)]
mod tests {
    use super::super::{answers, dictionary};
    use super::*;

    #[test]
    fn no_blocked_word_is_an_answer_or_in_the_dictionary() {
        assert!(BLOCKED.is_sorted() && BLOCKED.len() > 300);
        assert!(!(0..40).flat_map(dictionary::of_length).any(blocks));
        assert!(!answers::shelves().flat_map(|shelf| shelf.words()).any(blocks));
    }

    #[test]
    fn a_blocked_word_is_found_in_a_phrase_and_inside_a_scramble() {
        for word in BLOCKED
            .iter()
            .map(|rotated| rotated.bytes().map(rot13).map(char::from).collect::<String>())
        {
            assert!(blocks(&format!("big {word}")) && hides_in(&format!("qq{word}z")));
        }
        assert!(!blocks("peacock") && !hides_in("elppa"));
    }
}
