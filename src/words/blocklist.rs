//! Slurs and obscenities. The file is in ROT13, so that nobody meets them by opening it.

use std::collections::HashSet;
use std::sync::LazyLock;

/// No blocked word has fewer letters than this.
const SHORTEST_BLOCKED: usize = 3;

static BLOCKED: LazyLock<HashSet<Vec<u8>>> =
    LazyLock::new(|| include_str!("../../assets/words/blocklist.txt").lines().map(rot13).collect());

/// Moves each letter of a lower-case word halfway round the alphabet.
fn rot13(word: &str) -> Vec<u8> {
    word.bytes().map(|letter| b'a' + (letter - b'a' + 13) % 26).collect()
}

/// Whether a lower-case word, or any word of a phrase, is blocked.
pub fn blocks(phrase: &str) -> bool {
    let mut words = phrase.as_bytes().split(|&byte| is_between_words(byte));
    words.any(|word| BLOCKED.contains(word))
}

/// A byte beyond ASCII is taken to be part of a letter.
fn is_between_words(byte: u8) -> bool {
    byte.is_ascii() && !byte.is_ascii_lowercase()
}

/// Whether a blocked word can be read anywhere in a run of lower-case letters.
pub fn hides_in(letters: &str) -> bool {
    for length in SHORTEST_BLOCKED..=letters.len() {
        if letters.as_bytes().windows(length).any(|run| BLOCKED.contains(run)) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{answers, dictionary};

    #[test]
    fn no_blocked_word_is_an_answer_or_in_the_dictionary() {
        assert!(BLOCKED.len() > 300);
        assert!(!(0..40).flat_map(dictionary::of_length).any(blocks));
        assert!(!answers::ALL.iter().any(|answer| blocks(answer.word)));
    }

    #[test]
    fn a_blocked_word_is_found_in_a_phrase_and_inside_a_scramble() {
        for word in BLOCKED.iter().map(|word| String::from_utf8_lossy(word)) {
            assert!(blocks(&format!("big {word}")));
            assert!(hides_in(&format!("qq{word}z")));
            assert!(!blocks(&format!("{word}qq")));
        }
        assert!(!blocks("peacock"));
        assert!(!hides_in("elppa"));
    }
}
