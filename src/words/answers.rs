//! The familiar words that the games set, by category and level.

use std::collections::BTreeSet;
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
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub word: &'static str,
    pub category: &'static str,
    /// How hard the word is to see, when all its letters are given.
    pub level: Level,
    /// Whether a child would know the word.
    pub is_familiar: bool,
}

/// Every answer, in the order of its file.
pub static ALL: LazyLock<Vec<Answer>> =
    LazyLock::new(|| read(include_str!("../../assets/words/answers.txt")));

/// The answers of the daily challenge, which never change.
pub static DAILY: LazyLock<Vec<Answer>> =
    LazyLock::new(|| read(include_str!("../../assets/words/daily.txt")));

/// The lines are `category level word word ...`. A word is familiar if it is easy, or has a star.
fn read(text: &'static str) -> Vec<Answer> {
    let mut answers = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let mut fields = line.split(' ');
        let Some(category) = fields.next() else { continue };
        let Some(level) = fields.next().and_then(Level::named) else { continue };

        for field in fields {
            let word = field.trim_end_matches('*');
            let is_familiar = level == Level::Easy || field.ends_with('*');
            answers.push(Answer { word, category, level, is_familiar });
        }
    }
    answers
}

/// The words of a category, each once, in alphabetical order.
pub fn about(category: &str) -> impl Iterator<Item = &'static str> + use<> {
    let mut words = BTreeSet::new();
    for answer in ALL.iter().chain(DAILY.iter()) {
        if answer.category == category {
            words.insert(answer.word);
        }
    }
    words.into_iter()
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<Level> {
    let answer = ALL.iter().chain(DAILY.iter()).find(|answer| answer.word == word)?;
    Some(answer.level)
}
