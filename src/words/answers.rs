//! The familiar words that the games set, by category and level.

const ANSWERS: &str = include_str!("../../assets/words/answers.txt");

const ANAGRAMS: &str = include_str!("../../assets/words/anagrams.txt");

pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// One line of the file: words of one category and level.
#[derive(Clone, Copy, Debug)]
pub struct Shelf {
    pub category: &'static str,
    /// An index into [`LEVELS`].
    pub level: usize,
    words: &'static str,
}

impl Shelf {
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.words.split_ascii_whitespace()
    }
}

pub fn shelves() -> impl Iterator<Item = Shelf> {
    // The first two fields are too short for a search to beat a plain loop.
    let field = |text: &'static str| {
        text.bytes().position(|byte| byte == b' ').map(|end| (&text[..end], &text[end + 1..]))
    };
    ANSWERS.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        let (category, rest) = field(line)?;
        let (level, words) = field(rest)?;
        Some(Shelf { category, level: LEVELS.iter().position(|l| *l == level)?, words })
    })
}

/// The dictionary's words with the same letters as an answer, itself among them.
pub fn anagrams(answer: &str) -> Vec<&str> {
    let line_round =
        |at: usize| ANAGRAMS[ANAGRAMS[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next();
    let lines = ANAGRAMS.match_indices(answer).filter_map(|(at, _)| line_round(at));
    lines
        .map(|line| line.split(' ').collect::<Vec<_>>())
        .find(|group| group.contains(&answer))
        .unwrap_or(vec![answer])
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<usize> {
    let mut likely = shelves().filter(|shelf| shelf.words.contains(word));
    likely.find(|shelf| shelf.words().any(|w| w == word)).map(|shelf| shelf.level)
}
