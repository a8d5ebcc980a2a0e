//! The familiar words that the games set, by category and level.
//!
//! The compiler indexes the file, so that a deal need not read it.

const TEXT: &str = include_str!("../../assets/words/answers.txt");

const ANAGRAMS: &str = include_str!("../../assets/words/anagrams.txt");

pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// Every answer, in the order of the file.
pub static ALL: [Answer; index(&mut [])] = {
    let mut all = [Answer::BLANK; _];
    index(&mut all);
    all
};

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    word: Span,
    category: Span,
    level: u8,
}

impl Answer {
    const BLANK: Self = Self { word: Span::EMPTY, category: Span::EMPTY, level: 0 };

    pub fn word(&self) -> &'static str {
        self.word.text()
    }

    pub fn category(&self) -> &'static str {
        self.category.text()
    }

    /// An index into [`LEVELS`].
    pub fn level(&self) -> usize {
        self.level.into()
    }
}

/// A piece of the file. A `&str` would hold an address, which the loader must fill in at each start.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: u16,
    end: u16,
}

const _: () = assert!(TEXT.len() <= u16::MAX as usize, "answers.txt has outgrown a Span");

impl Span {
    const EMPTY: Self = Self { start: 0, end: 0 };

    fn text(self) -> &'static str {
        &TEXT[self.start.into()..self.end.into()]
    }

    /// From `start` to the next `separator`, or to the end of the line.
    const fn until(separator: u8, start: u16) -> Self {
        let mut end = start;
        while byte_at(end) != separator && byte_at(end) != b'\n' {
            end += 1;
        }
        Self { start, end }
    }
}

const fn byte_at(place: u16) -> u8 {
    TEXT.as_bytes()[place as usize]
}

/// Reads lines of `category level word word ...` into `answers`, as far as there is room, and
/// returns how many words there are.
const fn index(answers: &mut [Answer]) -> usize {
    let mut count = 0;
    let mut start = 0;
    while (start as usize) < TEXT.len() {
        let line = Span::until(b'\n', start);
        start = line.end + 1;
        if byte_at(line.start) == b'#' {
            continue;
        }
        let category = Span::until(b' ', line.start);
        let mut word = Span::until(b' ', category.end + 1);
        let mut level = 0;
        while LEVELS[level].as_bytes()[0] != byte_at(word.start) {
            level += 1;
        }
        while word.end < line.end {
            word = Span::until(b' ', word.end + 1);
            if count < answers.len() {
                answers[count] = Answer { word, category, level: level as u8 };
            }
            count += 1;
        }
    }
    count
}

/// The dictionary's words with the same letters as an answer, itself among them.
pub fn anagrams(answer: &str) -> Vec<&str> {
    let group_at = |at: usize| {
        let start = ANAGRAMS[..at].rfind('\n').map_or(0, |end| end + 1);
        ANAGRAMS[start..].lines().take(1).flat_map(str::split_whitespace).collect::<Vec<_>>()
    };
    let mut groups = ANAGRAMS.match_indices(answer).map(|(at, _)| group_at(at));
    groups.find(|group| group.contains(&answer)).unwrap_or_else(|| vec![answer])
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<usize> {
    ALL.iter().find(|answer| answer.word() == word).map(Answer::level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_is_the_file_word_for_word() {
        let lines = TEXT.lines().filter(|line| !line.starts_with('#'));
        let written = lines.flat_map(|line| {
            let fields: Vec<&str> = line.split(' ').collect();
            (2..fields.len()).map(move |at| [fields[0], fields[1], fields[at]])
        });
        assert!(written.eq(ALL.iter().map(|a| [a.category(), LEVELS[a.level()], a.word()])));
    }
}
