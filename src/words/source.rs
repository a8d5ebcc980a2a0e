//! Where a word game gets its words: the settings that it shares, and the draw.

use serde::{Deserialize, Serialize};

use super::answers::{self, Answer, Level};
use super::choice::ListChoice;
use super::language::LanguageChoice;
use super::lexicon::Lexicon;
use super::spelling::Spelling;
use crate::error::Result;
use crate::game::{Dealer, FileChoice, Occasion, Setting, SettingKind, Steps};

/// How often a word that was missed is dealt in place of a new one, in percent.
const MISSED_SHARE: usize = 35;

#[rustfmt::skip]
const CATEGORIES: &[&str] = &[
    "mixed", "animals", "birds", "body", "cities", "clothes", "countries", "food", "fruit", "home",
    "jobs", "music", "nature", "plants", "science", "sports", "transport",
];

pub const CATEGORY: Setting = Setting {
    key: "category",
    label: "Category",
    help: "What the words are about",
    kind: SettingKind::Choice(CATEGORIES),
};

const LEVELS: &[&str] = &["easy", "medium", "hard"];

pub const LEVEL: Setting = Setting {
    key: "level",
    label: "Words",
    help: "How hard the words are",
    kind: SettingKind::Choice(LEVELS),
};

pub const SPELLING: Setting = Setting {
    key: "spelling",
    label: "Spelling",
    help: "strict: accents count, and only the list's word is right",
    kind: SettingKind::Choice(&["loose", "strict"]),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    #[default]
    Loose,
    Strict,
}

/// How hard a game finds an answer, if it has a use for it.
pub type Leveller = fn(&Answer) -> Option<Level>;

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// Its category, or its clue in the player's list. It may be empty.
    pub clue: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    #[default]
    Mixed,
    #[serde(untagged)]
    Only(String),
}

/// The options that say where words come from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    pub category: Category,
    pub level: Level,
    pub spelling: Strictness,
    #[serde(flatten)]
    pub own: ListChoice,
}

impl Source {
    /// The words to deal from. The built-in ones are English, whatever the setting.
    pub fn lexicon(&self) -> Lexicon {
        self.lexicon_in(self.own.list().map(|list| list.language).unwrap_or_default())
    }

    /// The same for a game that has been dealt, and knows its language even if its list has gone.
    pub fn lexicon_in(&self, language: LanguageChoice) -> Lexicon {
        let is_strict = self.spelling == Strictness::Strict;
        Lexicon { list: self.own.list(), spelling: Spelling { language, is_strict } }
    }

    /// A list of the player's own has no levels.
    pub fn steps(&self) -> Option<Steps> {
        (self.own.words == FileChoice::None).then_some((&LEVEL, LEVELS))
    }

    /// The words in a few words: `animals, medium`.
    pub fn summary(&self) -> String {
        let words = match &self.category {
            _ if self.own.words != FileChoice::None => "own words".to_owned(),
            Category::Mixed => format!("{} words", self.level.name()),
            Category::Only(category) => format!("{category}, {}", self.level.name()),
        };
        words + if self.spelling == Strictness::Strict { ", strict" } else { "" }
    }

    /// This part of a [`crate::game::Game::score_key`].
    pub fn score_key(&self) -> String {
        let words = match &self.category {
            _ if self.own.words != FileChoice::None => "own".to_owned(),
            Category::Mixed => self.level.name().to_owned(),
            Category::Only(category) => format!("{category}/{}", self.level.name()),
        };
        words + if self.spelling == Strictness::Strict { "/strict" } else { "" }
    }

    /// Draws a word that was missed, or one that has not been dealt. When the level is used up, the
    /// nearest level is next, except in a trial; when all are, the words come round again.
    pub fn draw(&self, dealer: &mut Dealer, level_of: Leveller) -> Result<Word> {
        let word = self.draw_missed(dealer).or_else(|| match self.own.list() {
            Some(list) => {
                list.draw(dealer).map(|index| self.word(list.word(index), list.clue(index)))
            }
            None => self.draw_answer(dealer, level_of).or_else(|| {
                self.answers(dealer.occasion).for_each(|answer| dealer.forget(answer.word));
                self.draw_answer(dealer, level_of)
            }),
        });
        let remedy = "Start a new game from the menu.";
        Ok(word.ok_or_else(|| format!("This game's word list is not at hand. {remedy}"))?)
    }

    fn word(&self, text: &str, clue: &str) -> Word {
        Word { text: self.lexicon().spelling.spelled_out(text).into_owned(), clue: clue.to_owned() }
    }

    /// One that is no longer in the list, or is of another category, is passed over.
    fn draw_missed(&self, dealer: &mut Dealer) -> Option<Word> {
        let is_revision = dealer.occasion == Occasion::Revision;
        if dealer.missed.is_empty() || !is_revision && !dealer.chance.percent(MISSED_SHARE) {
            return None;
        }
        let list = self.own.list();
        let find = |missed: String| match &list {
            Some(list) => Some(self.word(&missed, list.clue(list.find(&missed)?))),
            None => {
                let mut answers =
                    self.answers(dealer.occasion).chain(self.answers(Occasion::Daily));
                Some(self.word(&missed, answers.find(|answer| answer.word == missed)?.category))
            }
        };
        let word = std::iter::from_fn(|| dealer.missed.pop_front()).find_map(find)?;
        dealer.remember(&word.text);
        Some(word)
    }

    fn draw_answer(&self, dealer: &mut Dealer, level_of: Leveller) -> Option<Word> {
        let (mut levels, occasion) = (Level::ALL, dealer.occasion);
        levels.sort_by_key(|&level| (level as u8).abs_diff(self.level as u8));
        levels.into_iter().take(if occasion == Occasion::Trial { 1 } else { 3 }).find_map(|level| {
            let is_in =
                |answer: &&Answer| occasion == Occasion::Daily || level_of(answer) == Some(level);
            let pool: Vec<_> = self.answers(occasion).filter(is_in).collect();
            let answer = pool[dealer.draw_new(pool.len(), |index| pool[index].word)?];
            Some(self.word(answer.word, answer.category))
        })
    }

    fn answers(&self, occasion: Occasion) -> impl Iterator<Item = &'static Answer> {
        let all: &[Answer] =
            if occasion == Occasion::Daily { &answers::DAILY } else { &answers::ALL };
        all.iter().filter(|answer| match &self.category {
            Category::Mixed => true,
            Category::Only(category) => answer.category == category,
        })
    }
}
