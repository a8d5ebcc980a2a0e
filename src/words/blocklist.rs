//! Slurs and obscenities. The file is in ROT13, so that nobody meets them by opening it.

use std::collections::HashSet;
use std::sync::LazyLock;

static BLOCKED: LazyLock<HashSet<Vec<u8>>> = LazyLock::new(|| {
    let unrotated = |line: &str| line.bytes().map(|byte| (byte - b'a' + 13) % 26 + b'a').collect();
    include_str!("../../assets/words/blocklist.txt").lines().map(unrotated).collect()
});

/// Whether a lower-case word, or any word of a phrase, is blocked.
pub fn blocks(phrase: &str) -> bool {
    let mut words = phrase.as_bytes().split(|&byte| byte.is_ascii() && !byte.is_ascii_lowercase());
    words.any(|word| BLOCKED.contains(word))
}

/// Whether a blocked word can be read anywhere in a run of lower-case letters.
pub fn hides_in(letters: &str) -> bool {
    let mut runs = (3..=letters.len()).flat_map(|length| letters.as_bytes().windows(length));
    runs.any(|run| BLOCKED.contains(run))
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
            assert!(blocks(&format!("big {word}")) && hides_in(&format!("qq{word}z")));
            assert!(!blocks(&format!("{word}qq")));
        }
        assert!(!blocks("peacock") && !hides_in("elppa"));
    }
}
