//! Where a word game gets its words: the settings that it shares, and the draw.

use serde::{Deserialize, Serialize};

use super::answers::{self, Answer, Level};
use super::{Lexicon, WordList};
use crate::error::{Error, Result, bail};
use crate::game::{Dealer, FileChoice, Setting, SettingKind};
use crate::stop::Stop;

pub const CATEGORY: Setting = Setting {
    key: "category",
    label: "Category",
    help: "What the words are about",
    kind: SettingKind::Choice(&[
        "mixed",
        "animals",
        "birds",
        "body",
        "cities",
        "clothes",
        "countries",
        "food",
        "fruit",
        "home",
        "jobs",
        "music",
        "nature",
        "plants",
        "science",
        "sports",
        "transport",
    ]),
};

pub const LEVEL: Setting = Setting {
    key: "level",
    label: "Words",
    help: "How hard the words are",
    kind: SettingKind::Choice(&["easy", "medium", "hard"]),
};

pub const WORDS: Setting = Setting {
    key: "words",
    label: "Own word list",
    help: "A file of your own words, used in place of the category and level",
    kind: SettingKind::File,
};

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
    pub words: FileChoice,
}

impl Source {
    /// Reads the player's list, if there is one and it has not been read yet.
    pub fn load(&self, stop: &Stop) -> Result<()> {
        let FileChoice::Path(path) = &self.words else { return Ok(()) };
        let problem = match WordList::shared(path, stop) {
            Ok(list) if !list.is_empty() => return Ok(()),
            Ok(_) => format!("{} holds no words; `parlour words check` tells why", path.display()),
            Err(Error::Input(problem)) => problem,
            Err(other) => return Err(other),
        };
        bail!("{} is unusable: {problem}", WORDS.key)
    }

    /// A player's list is empty until [`Source::load`] has read it. A game is played on without it.
    pub fn lexicon(&self) -> Lexicon {
        match &self.words {
            FileChoice::None => Lexicon::Dictionary,
            FileChoice::Path(path) => {
                Lexicon::Own(WordList::already_read(path).unwrap_or_default())
            }
            FileChoice::Withheld => Lexicon::Own(Default::default()),
        }
    }

    /// The words in a few words: `animals, medium`.
    pub fn summary(&self) -> String {
        match &self.category {
            _ if self.words != FileChoice::None => "own words".to_owned(),
            Category::Mixed => format!("{} words", self.level.name()),
            Category::Only(category) => format!("{category}, {}", self.level.name()),
        }
    }

    /// This part of a [`crate::game::Game::score_key`].
    pub fn score_key(&self) -> String {
        match &self.category {
            _ if self.words != FileChoice::None => "own".to_owned(),
            Category::Mixed => self.level.name().to_owned(),
            Category::Only(category) => format!("{category}/{}", self.level.name()),
        }
    }

    /// Draws a word that has not been dealt. When the level is used up, the nearest level is next;
    /// when the whole category is, its words come round again.
    pub fn draw(&self, dealer: &mut Dealer) -> Result<Word> {
        let word = self.draw_new(dealer).or_else(|| {
            match self.lexicon() {
                Lexicon::Dictionary => self.answers().for_each(|answer| dealer.forget(answer.word)),
                Lexicon::Own(list) => list.words().for_each(|word| dealer.forget(word)),
            }
            self.draw_new(dealer)
        });
        let remedy = "Start a new game from the menu.";
        Ok(word.ok_or_else(|| format!("This game's word list is not at hand. {remedy}"))?)
    }

    fn draw_new(&self, dealer: &mut Dealer) -> Option<Word> {
        let word = |text: &str, clue: &str| Word { text: text.to_owned(), clue: clue.to_owned() };
        if let Lexicon::Own(list) = self.lexicon() {
            let index = dealer.draw_new(list.len(), |index| list.word(index))?;
            return Some(word(list.word(index), list.clue(index)));
        }
        let mut levels = Level::ALL;
        levels.sort_by_key(|&level| (level as u8).abs_diff(self.level as u8));
        levels.into_iter().find_map(|level| {
            let pool: Vec<_> = self.answers().filter(|answer| answer.level == level).collect();
            let answer = pool[dealer.draw_new(pool.len(), |index| pool[index].word)?];
            Some(word(answer.word, answer.category))
        })
    }

    fn answers(&self) -> impl Iterator<Item = &'static Answer> {
        answers::ALL.iter().filter(|answer| match &self.category {
            Category::Mixed => true,
            Category::Only(category) => answer.category == category,
        })
    }
}
