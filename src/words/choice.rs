//! The settings that name a player's list and its language, and the lists that have been read.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::language::{CODES, Language, LanguageChoice};
use super::list::WordList;
use super::parse::parse;
use crate::error::{Error, Result, bail};
use crate::files::{Limit, read_text};
use crate::game::{FileChoice, Setting, SettingKind};
use crate::stop::Stop;

pub const WORDS: Setting = Setting {
    key: "words",
    label: "Own word list",
    help: "A file of your own words, with or without clues",
    kind: SettingKind::File,
};

pub const LANGUAGE: Setting = Setting {
    key: "language",
    label: "Language",
    help: "The language of your own words, unless their list says",
    kind: SettingKind::Custom {
        allowed: "en, es, fr, de, it, pt, nl, sv, fi, da, pl, tr, el, ru, uk or he; or \"\" for none",
        read: |text| match text {
            "" | "none" => Some("".into()),
            _ => Language::named(text).map(|language| language.code.into()),
        },
        common: &CODES,
    },
};

/// A file's size, and when it was last changed.
type Stamp = Option<(u64, SystemTime)>;
/// A file, and the code of the language that it was read in.
type Key = (PathBuf, &'static str);

thread_local! {
    /// The lists that have been read, so that none is read twice unless its file changes.
    static READ: RefCell<HashMap<Key, (Stamp, Rc<WordList>)>> = RefCell::default();
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChoice {
    pub words: FileChoice,
    pub language: LanguageChoice,
}

/// The list in a file, which every game that uses it shares.
pub fn read_list(path: &Path, language: LanguageChoice, stop: &Stop) -> Result<Rc<WordList>> {
    let stamp = path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
    let key = (path.to_owned(), language.code());
    if let Some((known, list)) = READ.with_borrow(|read| read.get(&key).cloned())
        && known == stamp
    {
        return Ok(list);
    }
    stop.go_on()?;
    let list = Rc::new(parse(&read_text(path, Limit::WORD_LIST)?, language, stop)?);
    READ.with_borrow_mut(|read| {
        read.retain(|(other, _), _| other != path);
        read.insert(key, (stamp, Rc::clone(&list)));
    });
    Ok(list)
}

impl ListChoice {
    /// Reads the player's list, if there is one and it has not been read yet.
    pub fn load(&self, stop: &Stop) -> Result<()> {
        let FileChoice::Path(path) = &self.words else { return Ok(()) };
        let problem = match read_list(path, self.language, stop) {
            Ok(list) if !list.is_empty() => return Ok(()),
            Ok(_) => format!("{} holds no words; `parlour words check` tells why", path.display()),
            Err(Error::Input(problem)) => problem,
            Err(other) => return Err(other),
        };
        bail!("{} is unusable: {problem}", WORDS.key)
    }

    /// The player's list, if there is one. It is empty until [`ListChoice::load`] has read it, and
    /// a game is played on without it.
    pub fn list(&self) -> Option<Rc<WordList>> {
        let read = match &self.words {
            FileChoice::None => return None,
            FileChoice::Path(path) => READ.with_borrow(|read| {
                read.get(&(path.clone(), self.language.code())).map(|(_, list)| Rc::clone(list))
            }),
            FileChoice::Withheld => None,
        };
        Some(read.unwrap_or_else(|| WordList::new(self.language).into()))
    }

    /// Whether a word has been taken out of the player's list.
    pub fn lacks(&self, word: &str) -> bool {
        self.list().is_some_and(|list| !list.is_empty() && list.find(word).is_none())
    }

    /// What the records call these words. It never changes.
    pub fn name(&self) -> String {
        match &self.words {
            FileChoice::None => "built-in".to_owned(),
            FileChoice::Path(path) => {
                path.canonicalize().as_ref().unwrap_or(path).display().to_string()
            }
            own => own.clone().into(),
        }
    }
}
