//! The familiar words that the games set, by category and level.

const ANSWERS: &str = include_str!("../../assets/words/answers.txt");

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
    ANSWERS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (category, rest) = line.split_once(' ')?;
        let (level, words) = rest.split_once(' ')?;
        Some(Shelf { category, level: LEVELS.iter().position(|l| *l == level)?, words })
    })
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<usize> {
    let mut likely = shelves().filter(|shelf| shelf.words.contains(word));
    likely.find(|shelf| shelf.words().any(|w| w == word)).map(|shelf| shelf.level)
}
