//! The familiar words that the games set, by category and level.

use std::sync::LazyLock;

pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// Every answer, in the order of the file, whose lines are `category level word word ...`.
pub static ALL: LazyLock<Vec<Answer>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/words/answers.txt").lines();
    let answers = |line: &'static str| {
        let mut fields = line.split(' ');
        let (category, level) = (fields.next()?, fields.next()?);
        let level = LEVELS.iter().position(|&name| name == level)?;
        Some(fields.map(move |word| Answer { word, category, level }))
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(answers).flatten().collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub word: &'static str,
    pub category: &'static str,
    /// An index into [`LEVELS`].
    pub level: usize,
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<usize> {
    ALL.iter().find(|answer| answer.word == word).map(|answer| answer.level)
}
