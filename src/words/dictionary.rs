//! The accepted words. The file is sorted by length, so it is searched where it lies in the
//! binary: nothing is parsed, and only the pages that hold one length are ever read.

const WORDS: &str = include_str!("../../assets/words/accepted.txt");

/// The words of one length, in alphabetical order.
pub fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    let section = &WORDS[start_of(length)..start_of(length + 1)];
    (0..section.len()).step_by(length + 1).map(move |at| &section[at..at + length])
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
    fn the_sections_by_length_are_the_whole_file() {
        assert!((0..40).flat_map(of_length).eq(WORDS.lines()));
        assert!(WORDS.lines().count() >= 60_000);
    }
}
