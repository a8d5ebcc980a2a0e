//! The accepted words.

use std::sync::LazyLock;

/// By length, and then in alphabetical order.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/words/accepted.txt").lines().collect());

/// The words of one length, in alphabetical order.
pub fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    let start_of = |length: usize| WORDS.partition_point(|word| word.len() < length);
    WORDS[start_of(length)..start_of(length + 1)].iter().copied()
}

pub fn has(word: &str) -> bool {
    WORDS.binary_search_by_key(&(word.len(), word), |word| (word.len(), word)).is_ok()
}

/// The words made of exactly these letters, in alphabetical order.
pub fn anagrams(letters: &str) -> Vec<&'static str> {
    let sorted = |word: &str| {
        let mut bytes = word.as_bytes().to_vec();
        bytes.sort_unstable();
        bytes
    };
    // The set of a word's letters rules out nearly every word without sorting it.
    let set = |word: &str| word.bytes().fold(0_u32, |set, byte| set | 1 << (byte % 32));
    let (wanted_set, wanted) = (set(letters), sorted(letters));
    let same = |word: &&str| set(word) == wanted_set && sorted(word) == wanted;
    of_length(letters.len()).filter(same).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anagrams_use_each_letter_as_often_as_it_is_given() {
        assert_eq!(anagrams("lacidem"), ["claimed", "decimal", "declaim", "medical"]);
        assert_eq!(anagrams("aannab"), ["banana"]);
        assert!(anagrams("aabbnn").is_empty() && anagrams("é").is_empty());
    }

    #[test]
    fn the_sections_by_length_are_the_whole_file() {
        assert!((0..40).flat_map(of_length).eq(WORDS.iter().copied()) && WORDS.len() >= 60_000);
        assert!(WORDS.is_sorted_by_key(|word| (word.len(), *word)));
    }
}
