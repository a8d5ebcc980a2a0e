//! The English dictionary: every word that a game accepts.

use std::sync::LazyLock;

/// The words are sorted by length, and then in alphabetical order.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/words/accepted.txt").lines().collect());

/// The words of one length, in alphabetical order.
pub fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    let start = WORDS.partition_point(|word| word.len() < length);
    let end = WORDS.partition_point(|word| word.len() <= length);
    WORDS[start..end].iter().copied()
}

pub fn has(word: &str) -> bool {
    WORDS.binary_search_by_key(&(word.len(), word), |entry| (entry.len(), entry)).is_ok()
}

/// The words made of exactly these letters, in alphabetical order.
pub fn anagrams(letters: &str) -> Vec<&'static str> {
    let wanted_set = LetterSet::of(letters);
    let wanted = sorted_bytes(letters);
    // The set of a word's letters rules out nearly every word without sorting it.
    of_length(letters.len())
        .filter(|word| LetterSet::of(word) == wanted_set && sorted_bytes(word) == wanted)
        .collect()
}

fn sorted_bytes(word: &str) -> Vec<u8> {
    let mut bytes = word.as_bytes().to_vec();
    bytes.sort_unstable();
    bytes
}

/// The letters that a word has, with one bit for each of a to z.
#[derive(Clone, Copy, PartialEq, Eq)]
struct LetterSet(u32);

impl LetterSet {
    fn of(word: &str) -> Self {
        let mut bits = 0;
        for byte in word.bytes() {
            bits |= 1 << (u32::from(byte) % u32::BITS);
        }
        Self(bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anagrams_use_each_letter_as_often_as_it_is_given() {
        assert_eq!(anagrams("lacidem"), ["claimed", "decimal", "declaim", "medical"]);
        assert_eq!(anagrams("aannab"), ["banana"]);
        assert!(anagrams("aabbnn").is_empty());
        assert!(anagrams("é").is_empty());
    }

    #[test]
    fn the_sections_by_length_are_the_whole_file() {
        assert!((0..40).flat_map(of_length).eq(WORDS.iter().copied()));
        assert!(WORDS.len() >= 60_000);
        assert!(WORDS.is_sorted_by_key(|word| (word.len(), *word)));
    }
}
