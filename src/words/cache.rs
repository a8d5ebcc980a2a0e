//! Reads the players' word lists, and none of them twice unless its file has changed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use super::built_in::{self, BuiltInClue};
use super::choice::{ListChoice, WORDS};
use super::language::LanguageChoice;
use super::list::WordList;
use super::reading::{Corrections, read_file};
use crate::error::{Error, Result, bail};
use crate::game::FileChoice;
use crate::stop::Stop;

#[derive(Default)]
pub struct ListCache {
    lists: HashMap<PathBuf, CachedList>,
}

struct CachedList {
    language: LanguageChoice,
    version: Option<FileVersion>,
    list: Rc<WordList>,
}

/// A file that has the same size and time as before is taken to be unchanged.
#[derive(PartialEq)]
struct FileVersion {
    size: u64,
    modified: SystemTime,
}

impl FileVersion {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { size: metadata.len(), modified: metadata.modified().ok()? })
    }
}

impl ListCache {
    /// The list that `choice` names, or `None` for the built-in English words.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no words.
    pub fn load(
        &mut self,
        choice: &ListChoice,
        clue: BuiltInClue,
        stop: &Stop,
    ) -> Result<Option<Rc<WordList>>> {
        if let Some(language) = choice.built_in_language() {
            return Ok(Some(Rc::new(built_in::list(language, clue))));
        }
        let FileChoice::Path(path) = &choice.words else { return Ok(None) };
        let problem = match self.read(path, choice.language, stop) {
            Ok(list) if !list.is_empty() => return Ok(Some(list)),
            Ok(_) => {
                let remedy = "import it on a word game's set-up screen, to see why";
                format!("{} holds no words; {remedy}", path.display())
            }
            Err(Error::Input(problem)) => problem,
            Err(other) => return Err(other),
        };
        bail!("{} is unusable: {problem}", WORDS.key)
    }

    /// Reads a list in the given language, unless the list declares its own.
    pub fn read(
        &mut self,
        path: &Path,
        language: LanguageChoice,
        stop: &Stop,
    ) -> Result<Rc<WordList>> {
        let version = FileVersion::of(path);
        if let Some(cached) = self.lists.get(path)
            && cached.language == language
            && cached.version == version
        {
            return Ok(Rc::clone(&cached.list));
        }
        let list = Rc::new(read_file(path, language, &Corrections::default(), stop)?.list);
        let cached = CachedList { language, version, list: Rc::clone(&list) };
        self.lists.insert(path.to_owned(), cached);
        Ok(list)
    }
}
