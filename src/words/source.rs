//! Where a word game gets its words: the settings that it shares, and the draw.

use serde::{Deserialize, Serialize};

use super::answers::{self, Answer, Level};
use super::built_in;
use super::choice::ListChoice;
use super::dealer::{DealKind, WordDealer};
use super::language::LanguageChoice;
use super::letters::SHORTEST;
use super::lexicon::Lexicon;
use super::list::WordList;
use super::spelling::{Spelling, Strictness};
use crate::error::{Result, bail};
use crate::game::{Chance, Setting, SettingKind, Steps};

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

/// A function that says how hard an answer is in one game. `None` leaves the answer out of that game.
pub type LevelOf = fn(&Answer) -> Option<Level>;

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// The word's category, or its clue in the player's list. It may be empty.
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
    /// The words to deal from. The built-in English ones have no language.
    pub fn lexicon(&self) -> Lexicon {
        let language = self.own.list().map(|list| list.language).unwrap_or_default();
        self.lexicon_in(language)
    }

    /// The words of a game that has been dealt, which knows its language even if its list has gone.
    pub fn lexicon_in(&self, language: LanguageChoice) -> Lexicon {
        let spelling = Spelling { language, is_strict: self.is_strict() };
        // An earlier release dealt English words whatever the setting, and such a game stays English.
        let is_built_in_english = !self.own.has_own_words() && language.is_english();
        Lexicon { list: if is_built_in_english { None } else { self.own.list() }, spelling }
    }

    fn is_strict(&self) -> bool {
        self.spelling == Strictness::Strict
    }

    /// The levels of the built-in English words. No other words have levels.
    pub fn steps(&self) -> Option<Steps> {
        if self.own.list().is_some() {
            None
        } else {
            Some(Steps { setting: &LEVEL, values: LEVELS })
        }
    }

    /// The level of English words, or else the name of the built-in words' language.
    fn level_or_language(&self) -> &'static str {
        self.own.built_in_language().map_or(self.level.name(), |language| language.name)
    }

    /// A short name for these options: `animals, medium`.
    pub fn summary(&self) -> String {
        let words = match &self.category {
            _ if self.own.has_own_words() => "own words".to_owned(),
            Category::Mixed => format!("{} words", self.level_or_language()),
            Category::Only(category) => format!("{category}, {}", self.level_or_language()),
        };
        if self.is_strict() { words + ", strict" } else { words }
    }

    /// What these options add to a [`crate::game::Game::score_key`].
    pub fn score_key(&self) -> String {
        let words = match &self.category {
            _ if self.own.has_own_words() => "own".to_owned(),
            Category::Mixed => self.level_or_language().to_owned(),
            Category::Only(category) => format!("{category}/{}", self.level_or_language()),
        };
        if self.is_strict() { words + "/strict" } else { words }
    }

    /// A test of whether one of a list's words can be dealt. It must have enough letters to be spelled,
    /// and a built-in one must be of the category.
    fn suitable_words<'a>(&self, list: &'a WordList) -> impl Fn(usize) -> bool + use<'a> {
        let category = match (&self.category, self.own.built_in_language()) {
            (Category::Only(category), Some(language)) => {
                built_in::category_name(language, category)
            }
            _ => None,
        };
        move |index| {
            list.letter_count(index) >= SHORTEST
                && category.is_none_or(|name| list.has_clue(index, name))
        }
    }

    /// Draws a word that was missed, or else one that has not been dealt.
    pub fn draw(
        &self,
        chance: &mut Chance,
        dealer: &mut WordDealer,
        level_of: LevelOf,
    ) -> Result<Word> {
        if let Some(word) = self.draw_missed(chance, dealer) {
            return Ok(word);
        }
        let word = match self.own.list() {
            Some(list) => {
                let index = list.draw(self.suitable_words(&list), chance, dealer);
                index.map(|index| self.word(list.word(index), list.clue(index)))
            }
            None => self.draw_built_in(chance, dealer, level_of),
        };
        match word {
            Some(word) => Ok(word),
            None if self.own.list().is_some_and(|list| !list.is_empty()) => {
                bail!("This game needs words of {SHORTEST} letters or more, and the list has none.")
            }
            None => bail!("This game's word list is not at hand. Start a new game from the menu."),
        }
    }

    fn word(&self, text: &str, clue: &str) -> Word {
        Word { text: self.lexicon().spelling.spelled_out(text).into_owned(), clue: clue.to_owned() }
    }

    fn draw_missed(&self, chance: &mut Chance, dealer: &mut WordDealer) -> Option<Word> {
        if dealer.missed.is_empty() {
            return None;
        }
        if dealer.kind != DealKind::MissedWords && !chance.percent(MISSED_SHARE) {
            return None;
        }
        // A word that is no longer in the list, or is of another category, is passed over.
        while let Some(missed) = dealer.missed.pop_front() {
            if let Some(word) = self.look_up(&missed) {
                dealer.remember(&word.text);
                return Some(word);
            }
        }
        None
    }

    /// The word with its clue, if these options can deal it.
    fn look_up(&self, text: &str) -> Option<Word> {
        if let Some(list) = self.own.list() {
            let index = list.find(text).filter(|&index| self.suitable_words(&list)(index))?;
            return Some(self.word(text, list.clue(index)));
        }
        let mut answers = self.answers(DealKind::Play).chain(self.answers(DealKind::Daily));
        let answer = answers.find(|answer| answer.word == text)?;
        Some(self.word(text, answer.category))
    }

    /// When all the built-in words have been dealt, they come round again.
    fn draw_built_in(
        &self,
        chance: &mut Chance,
        dealer: &mut WordDealer,
        level_of: LevelOf,
    ) -> Option<Word> {
        if let Some(word) = self.draw_new_answer(chance, dealer, level_of) {
            return Some(word);
        }
        for answer in self.answers(dealer.kind) {
            dealer.forget(answer.word);
        }
        self.draw_new_answer(chance, dealer, level_of)
    }

    /// When the chosen level is used up, the nearest level is next, except in self-play.
    fn draw_new_answer(
        &self,
        chance: &mut Chance,
        dealer: &mut WordDealer,
        level_of: LevelOf,
    ) -> Option<Word> {
        let mut levels = Level::ALL.to_vec();
        levels.sort_by_key(|&level| (level as u8).abs_diff(self.level as u8));
        if dealer.kind == DealKind::Selfplay {
            levels.truncate(1);
        }
        for level in levels {
            let mut pool: Vec<&Answer> = self.answers(dealer.kind).collect();
            // The daily words have no levels.
            if dealer.kind != DealKind::Daily {
                pool.retain(|answer| level_of(answer) == Some(level));
            }
            if let Some(index) = dealer.draw_new(pool.len(), |index| Some(pool[index].word), chance)
            {
                return Some(self.word(pool[index].word, pool[index].category));
            }
        }
        None
    }

    /// The built-in words of the chosen category.
    fn answers(&self, kind: DealKind) -> impl Iterator<Item = &'static Answer> {
        let all: &[Answer] = if kind == DealKind::Daily { &answers::DAILY } else { &answers::ALL };
        all.iter().filter(|answer| match &self.category {
            Category::Mixed => true,
            Category::Only(category) => answer.category == category,
        })
    }
}
