//! The accepted words. The file is sorted by length, so it is searched where it lies in the
//! binary: nothing is parsed, and only the pages that hold one length are ever read.

const WORDS: &str = include_str!("../../assets/words/accepted.txt");

/// The words of one length, in alphabetical order.
pub fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    let section = &WORDS[start_of(length)..start_of(length + 1)];
    (0..section.len()).step_by(length + 1).map(move |at| &section[at..at + length])
}

/// The words made of exactly these letters, in alphabetical order.
pub fn anagrams(letters: &str) -> Vec<&'static str> {
    let mut sorted = letters.as_bytes().to_vec();
    sorted.sort_unstable();
    let mut found = Vec::new();
    descend(
        &WORDS[start_of(letters.len())..start_of(letters.len() + 1)],
        0,
        &mut sorted,
        &mut found,
    );
    found
}

/// Narrows `lines`, which share their first `depth` letters, by each letter that is left.
fn descend(
    mut lines: &'static str,
    depth: usize,
    left: &mut Vec<u8>,
    found: &mut Vec<&'static str>,
) {
    if left.is_empty() {
        return found.extend(lines.lines());
    }
    let stride = depth + left.len() + 1;
    let split = |lines: &'static str, is_before: &dyn Fn(u8) -> bool| {
        let (mut low, mut high) = (0, lines.len() / stride);
        while low < high {
            let middle = low.midpoint(high);
            if is_before(lines.as_bytes()[middle * stride + depth]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        lines.split_at(low * stride)
    };
    for index in 0..left.len() {
        let letter = left[index];
        // A repeated letter finds nothing, since its lines have been cut off already.
        let group;
        (group, lines) = split(split(lines, &|other| other < letter).1, &|other| other == letter);
        if !group.is_empty() {
            left.remove(index);
            descend(group, depth + 1, left, found);
            left.insert(index, letter);
        }
    }
}

/// Where the first word of at least `length` letters begins.
fn start_of(length: usize) -> usize {
    let (mut low, mut high) = (0, WORDS.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = WORDS[..middle].rfind('\n').map_or(0, |end| end + 1);
        let end = WORDS[start..].find('\n').map_or(WORDS.len(), |length| start + length);
        if end - start < length { low = end + 1 } else { high = start }
    }
    low.min(WORDS.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_anagram_search_agrees_with_a_scan() {
        let sorted = |word: &str| {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            letters
        };
        for letters in ["lacidem", "stop", "aannab", "zzzz", "é", "", "tnemnorivne"] {
            let scan: Vec<_> =
                of_length(letters.len()).filter(|word| sorted(word) == sorted(letters)).collect();
            assert_eq!(anagrams(letters), scan);
        }
    }

    #[test]
    fn the_sections_by_length_are_the_whole_file() {
        assert!((0..40).flat_map(of_length).eq(WORDS.lines()));
        assert!(WORDS.lines().count() >= 60_000);
    }
}
