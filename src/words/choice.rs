//! The settings that name a player's own list and its language.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::language::{CODES, Language, LanguageChoice};
use super::list::WordList;
use crate::game::{FileChoice, Setting, SettingKind};

pub const WORDS: Setting = Setting {
    key: "words",
    label: "Own word list",
    help: "Your own words: the name of a kept list, or a file",
    kind: SettingKind::File,
};

pub const LANGUAGE: Setting = Setting {
    key: "language",
    label: "Language",
    help: "The language of the built-in words, or of your own unless their list says",
    kind: SettingKind::Custom {
        allowed: "en, es, fr, de, it, pt, nl, sv, fi, da, pl, tr, el, ru, uk or he; or \"\" for none",
        read: |text| match text {
            "" | "none" => Some("".into()),
            _ => Language::named(text).map(|language| language.code.into()),
        },
        common: &CODES,
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChoice {
    pub words: FileChoice,
    pub language: LanguageChoice,
    /// The list that `words` names, or else the language's built-in one, once it has been read.
    #[serde(skip)]
    pub loaded: Option<Rc<WordList>>,
}

impl ListChoice {
    pub fn has_own_words(&self) -> bool {
        self.words != FileChoice::None
    }

    /// The language of the built-in words, if they are chosen and are not the English ones.
    pub fn built_in_language(&self) -> Option<&'static Language> {
        if self.has_own_words() || self.language.is_english() { None } else { self.language.0 }
    }

    /// The list, unless the words are the built-in English ones. One that has not been read is empty,
    /// so that a saved game can be played on after its list has gone.
    pub fn list(&self) -> Option<Rc<WordList>> {
        if !self.has_own_words() && self.built_in_language().is_none() {
            return None;
        }
        Some(self.loaded.clone().unwrap_or_else(|| Rc::new(WordList::new(self.language))))
    }

    /// Whether a word has been taken out of the player's list.
    pub fn lacks(&self, word: &str) -> bool {
        self.loaded.as_ref().is_some_and(|list| list.find(word).is_none())
    }

    /// The name under which the records keep these words. It never changes.
    pub fn name(&self) -> String {
        match &self.words {
            FileChoice::None => match self.built_in_language() {
                Some(language) => format!("built-in {}", language.name),
                None => "built-in".to_owned(),
            },
            FileChoice::Path(path) => {
                let full_path = dunce::canonicalize(path).unwrap_or_else(|_| path.clone());
                full_path.display().to_string()
            }
            FileChoice::Withheld => FileChoice::Withheld.into(),
        }
    }
}
