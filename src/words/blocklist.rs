//! Slurs and obscenities. The file is in ROT13, so words are rotated to be looked up in it.

const TEXT: &[u8] = include_bytes!("../../assets/words/blocklist.txt");

/// A word of at most [`LONGEST`] bytes as a number, which sorts as the word does.
type Key = u128;

const LONGEST: usize = size_of::<Key>();

/// Made by the compiler, and sorted as the file is.
static BLOCKED: [Key; read(&mut [])] = {
    let mut keys = [0; _];
    read(&mut keys);
    keys
};

/// Reads the file into `keys`, as far as there is room, and returns how many words there are.
const fn read(keys: &mut [Key]) -> usize {
    let mut count = 0;
    let mut at = 0;
    while at < TEXT.len() {
        let (mut word, start) = ([0; LONGEST], at);
        while TEXT[at] != b'\n' {
            word[at - start] = TEXT[at];
            at += 1;
        }
        if count < keys.len() {
            keys[count] = Key::from_be_bytes(word);
        }
        count += 1;
        at += 1;
    }
    count
}

fn rot13(byte: u8) -> u8 {
    if byte.is_ascii_lowercase() { (byte - b'a' + 13) % 26 + b'a' } else { byte }
}

fn is_listed(word: &[u8]) -> bool {
    let mut rotated = [0; LONGEST];
    for (slot, &byte) in rotated.iter_mut().zip(word) {
        *slot = rot13(byte);
    }
    word.len() <= LONGEST && BLOCKED.binary_search(&Key::from_be_bytes(rotated)).is_ok()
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
    use super::*;
    use crate::words::{answers, dictionary};

    #[test]
    fn no_blocked_word_is_an_answer_or_in_the_dictionary() {
        assert!(BLOCKED.is_sorted() && BLOCKED.len() > 300);
        assert!(!(0..40).flat_map(dictionary::of_length).any(blocks));
        assert!(!answers::ALL.iter().any(|answer| blocks(answer.word())));
    }

    #[test]
    fn a_blocked_word_is_found_in_a_phrase_and_inside_a_scramble() {
        let words: String = TEXT.iter().copied().map(rot13).map(char::from).collect();
        for word in words.lines() {
            assert!(blocks(&format!("big {word}")) && hides_in(&format!("qq{word}z")));
            assert!(!blocks(&format!("{word}qq")));
        }
        assert!(!blocks("peacock") && !hides_in("elppa"));
    }
}
