//! Slurs and obscenities. The file is in ROT13, so words are rotated to be looked up in it.

use std::sync::LazyLock;

/// Sorted, as the file is.
static BLOCKED: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/words/blocklist.txt").lines().collect());

fn rot13(text: &str) -> String {
    let rotate = |c: char| match c {
        'a'..='z' => char::from((c as u8 - b'a' + 13) % 26 + b'a'),
        _ => '-',
    };
    text.chars().map(rotate).collect()
}

fn is_listed(rotated: &str) -> bool {
    BLOCKED.binary_search(&rotated).is_ok()
}

/// Whether a lower-case word, or any word of a phrase, is blocked.
pub fn blocks(phrase: &str) -> bool {
    phrase.split([' ', '-', '\'']).any(|word| is_listed(&rot13(word)))
}

/// Whether a blocked word can be read anywhere in a run of lower-case letters.
pub fn hides_in(letters: &str) -> bool {
    let rotated = rot13(letters);
    (0..rotated.len())
        .any(|from| (from + 3..=rotated.len()).any(|to| is_listed(&rotated[from..to])))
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
        for word in BLOCKED.iter().map(|rotated| rot13(rotated)) {
            assert!(blocks(&format!("big {word}")) && hides_in(&format!("qq{word}z")));
        }
        assert!(!blocks("peacock") && !hides_in("elppa"));
    }
}
