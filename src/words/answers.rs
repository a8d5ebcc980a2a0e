//! The familiar words that the games set, by category and level.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// Every answer, in the order of the file, whose lines are `category level word word ...`.
pub static ALL: LazyLock<Vec<Answer>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/words/answers.txt").lines();
    let answers = |line: &'static str| {
        let mut fields = line.split(' ');
        let (category, level) = (fields.next()?, fields.next()?);
        let level = Level::ALL.into_iter().find(|known| known.name() == level)?;
        Some(fields.map(move |word| Answer { word, category, level }))
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(answers).flatten().collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub word: &'static str,
    pub category: &'static str,
    pub level: Level,
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<Level> {
    ALL.iter().find(|answer| answer.word == word).map(|answer| answer.level)
}
