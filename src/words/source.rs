//! Where a word game gets its words: the settings that it shares, and the draw.

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;

use super::answers::{self, Answer, LEVELS};
use super::{Lexicon, WordList};
use crate::game::{Dealer, MoveError, Setting, SettingError, SettingKind, Settings};

const MIXED: &str = "mixed";

pub const CATEGORY: Setting = Setting {
    key: "category",
    label: "Category",
    help: "What the words are about",
    kind: SettingKind::Choice(&[
        MIXED,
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
    default: |_| MIXED,
};

pub const LEVEL: Setting = Setting {
    key: "level",
    label: "Words",
    help: "How hard the words are",
    kind: SettingKind::Choice(&LEVELS),
    default: |_| "medium",
};

pub const WORDS: Setting = Setting {
    key: "words",
    label: "Own word list",
    help: "A file of your own words, used in place of the category and level",
    kind: SettingKind::File,
    default: |_| "",
};

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// Its category, or its clue in the player's list. It may be empty.
    pub clue: String,
}

/// The answers of one level, gathered once a draw has needed them.
type Pool = OnceCell<Vec<&'static Answer>>;

#[derive(Clone, Debug)]
pub enum Source {
    BuiltIn { category: String, level: usize, pools: Rc<[Pool; LEVELS.len()]> },
    Own(Rc<WordList>),
}

impl Source {
    pub fn new(values: &Settings) -> Result<Self, SettingError> {
        let path = values.get(WORDS.key);
        if path.is_empty() {
            let level = LEVELS.iter().position(|level| *level == values.get(LEVEL.key));
            let category = values.get(CATEGORY.key).to_owned();
            return Ok(Self::BuiltIn { category, level: level.unwrap_or(1), pools: Rc::default() });
        }
        if path == Settings::NO_SUCH_FILE {
            return Ok(Self::Own(Rc::default()));
        }
        let unusable =
            |why: String| SettingError { key: WORDS.key, problem: format!("is unusable: {why}") };
        let list = WordList::load(Path::new(path)).map_err(|error| unusable(error.to_string()))?;
        if list.is_empty() {
            return Err(unusable(format!(
                "{path} holds no words; `parlour words check` tells why"
            )));
        }
        Ok(Self::Own(Rc::new(list)))
    }

    pub fn lexicon(&self) -> Lexicon {
        match self {
            Self::BuiltIn { .. } => Lexicon::Dictionary,
            Self::Own(list) => Lexicon::Own(Rc::clone(list)),
        }
    }

    /// The words in a few words: `medium animals`.
    pub fn summary(&self) -> String {
        match self {
            Self::BuiltIn { category, level, .. } if category == MIXED => {
                format!("{} words", LEVELS[*level])
            }
            Self::BuiltIn { category, level, .. } => format!("{category}, {}", LEVELS[*level]),
            Self::Own(_) => "own words".to_owned(),
        }
    }

    /// Draws a word that has not been dealt. When the level is used up, the nearest level is next;
    /// when the whole category is, its words come round again.
    pub fn draw(&self, dealer: &mut Dealer) -> Result<Word, MoveError> {
        let word = self.draw_new(dealer).or_else(|| {
            self.forget_all(dealer);
            self.draw_new(dealer)
        });
        word.ok_or_else(|| {
            MoveError::new("This game's word list is not at hand. Start a new game from the menu.")
        })
    }

    fn forget_all(&self, dealer: &mut Dealer) {
        let words: Vec<&str> = match self {
            Self::BuiltIn { category, .. } => {
                answers_in(category).map(|answer| answer.word).collect()
            }
            Self::Own(list) => list.words().collect(),
        };
        for word in words {
            dealer.forget(word);
        }
    }

    fn draw_new(&self, dealer: &mut Dealer) -> Option<Word> {
        let word = |text: &str, clue: &str| Word { text: text.to_owned(), clue: clue.to_owned() };
        match self {
            Self::Own(list) => {
                let index = dealer.draw_new(list.len(), |index| list.word(index))?;
                Some(word(list.word(index), list.clue(index)))
            }
            Self::BuiltIn { category, level, pools } => {
                let mut levels = [0, 1, 2];
                levels.sort_by_key(|other| level.abs_diff(*other));
                levels.into_iter().find_map(|level| {
                    let pool = pools[level].get_or_init(|| {
                        answers_in(category).filter(|answer| answer.level == level).collect()
                    });
                    let answer = pool[dealer.draw_new(pool.len(), |index| pool[index].word)?];
                    Some(word(answer.word, answer.category))
                })
            }
        }
    }
}

fn answers_in(category: &str) -> impl Iterator<Item = &'static Answer> {
    let mixed = category == MIXED;
    answers::ALL.iter().filter(move |answer| mixed || answer.category == category)
}
