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
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub word: &'static str,
    pub category: &'static str,
    /// How hard it is to see, when all its letters are given.
    pub level: Level,
    /// Whether a child would know it.
    pub is_familiar: bool,
}

/// Every answer, in the order of its file.
pub static ALL: LazyLock<Vec<Answer>> =
    LazyLock::new(|| read(include_str!("../../assets/words/answers.txt")));

/// The daily challenge's, which never change.
pub static DAILY: LazyLock<Vec<Answer>> =
    LazyLock::new(|| read(include_str!("../../assets/words/daily.txt")));

/// The lines are `category level word word ...`. A word is familiar if it is easy, or has a star.
fn read(text: &'static str) -> Vec<Answer> {
    let answers = |line: &'static str| {
        let mut fields = line.split(' ');
        let (category, level) = (fields.next()?, fields.next()?);
        let level = Level::ALL.into_iter().find(|known| known.name() == level)?;
        Some(fields.map(move |field| {
            let is_familiar = level == Level::Easy || field.ends_with('*');
            Answer { word: field.trim_end_matches('*'), category, level, is_familiar }
        }))
    };
    text.lines().filter(|line| !line.starts_with('#')).filter_map(answers).flatten().collect()
}

/// The words of a category, each once.
pub fn about(category: &str) -> impl Iterator<Item = &'static str> + use<> {
    let answers = ALL.iter().chain(DAILY.iter()).filter(|answer| answer.category == category);
    answers.map(|answer| answer.word).collect::<BTreeSet<_>>().into_iter()
}

/// The level of a word that is among the answers.
pub fn level_of(word: &str) -> Option<Level> {
    ALL.iter().chain(DAILY.iter()).find(|answer| answer.word == word).map(|answer| answer.level)
}
