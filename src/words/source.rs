//! Where a word game gets its words: the settings that it shares, the draw, and the vocabulary.

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;

use super::answers::{self, LEVELS};
use super::{WordList, dictionary};
use crate::engine::{Dealer, Invalid, Kind, Refusal, Setting, Values, order_by};

const MIXED: &str = "mixed";

pub const CATEGORY: Setting = Setting {
    key: "category",
    label: "Category",
    help: "What the words are about",
    kind: Kind::Choice(&[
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
    kind: Kind::Choice(&LEVELS),
    default: |_| "medium",
};

pub const WORDS: Setting = Setting {
    key: "words",
    label: "Own word list",
    help: "A file of your own words, used in place of the category and level",
    kind: Kind::File,
    default: |_| "",
};

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// Its category, or its clue in the player's list. It may be empty.
    pub clue: String,
}

type Pool = Vec<(&'static str, &'static str)>;

#[derive(Clone, Debug)]
pub enum Source {
    /// `pools` holds each level's words with their categories, once a draw has needed them.
    BuiltIn {
        category: String,
        level: usize,
        pools: Rc<[OnceCell<Pool>; 3]>,
    },
    Own(Rc<WordList>),
}

impl Source {
    pub fn new(values: &Values) -> Result<Self, Invalid> {
        let path = values.get(WORDS.key);
        if path.is_empty() {
            let level = LEVELS.iter().position(|level| *level == values.get(LEVEL.key));
            let category = values.get(CATEGORY.key).to_owned();
            return Ok(Self::BuiltIn { category, level: level.unwrap_or(1), pools: Rc::default() });
        } else if path == Values::NO_SUCH_FILE {
            return Ok(Self::Own(Rc::default()));
        }
        let unusable =
            |why: String| Invalid { key: WORDS.key, problem: format!("is unusable: {why}") };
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
    pub fn draw(&self, dealer: &mut Dealer) -> Result<Word, Refusal> {
        let word = self.draw_new(dealer).or_else(|| {
            match self {
                Self::BuiltIn { category, .. } => shelves(category)
                    .flat_map(answers::Shelf::words)
                    .for_each(|word| dealer.forget(word)),
                Self::Own(list) => list.words().for_each(|word| dealer.forget(word)),
            }
            self.draw_new(dealer)
        });
        word.ok_or_else(|| {
            Refusal::new("This game's word list is not at hand. Start a new game from the menu.")
        })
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
                order_by(&mut levels, |other| level.abs_diff(*other) as i64);
                levels.into_iter().find_map(|level| {
                    let pool = pools[level].get_or_init(|| {
                        shelves(category)
                            .filter(|shelf| shelf.level == level)
                            .flat_map(|shelf| shelf.words().map(move |text| (text, shelf.category)))
                            .collect()
                    });
                    let (text, clue) = pool[dealer.draw_new(pool.len(), |index| pool[index].0)?];
                    Some(word(text, clue))
                })
            }
        }
    }
}

fn shelves(category: &str) -> impl Iterator<Item = answers::Shelf> {
    answers::shelves().filter(move |shelf| category == MIXED || category == shelf.category)
}

/// The words that a player can be expected to know. It does not tell which of them can be set.
#[derive(Clone, Debug)]
pub enum Lexicon {
    Dictionary,
    Own(Rc<WordList>),
}

impl Lexicon {
    /// Visits the words that have `count` letters, not counting spaces and hyphens.
    pub fn each_with_letters<'a>(&'a self, count: usize, visit: impl FnMut(&'a str)) {
        match self {
            Self::Dictionary => {
                dictionary::of_length(count).map(|word| word as &'a str).for_each(visit)
            }
            Self::Own(list) => list.with_letters(count).for_each(visit),
        }
    }

    /// Letters that these words use beyond the known scripts.
    pub fn rare_letters(&self) -> &[char] {
        match self {
            Self::Dictionary => &[],
            Self::Own(list) => list.rare_letters(),
        }
    }
}
