//! Reads the players' word lists, and none of them twice unless its file has changed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use super::choice::{ListChoice, WORDS};
use super::language::LanguageChoice;
use super::list::WordList;
use super::parse::parse;
use crate::error::{Error, Result, bail};
use crate::files::{Limit, read_text};
use crate::game::FileChoice;
use crate::stop::Stop;

/// Reads a list in the given language, unless the list declares its own.
pub fn read_list(path: &Path, language: LanguageChoice, stop: &Stop) -> Result<WordList> {
    stop.check()?;
    let text = read_text(path, Limit::WORD_LIST)?;
    Ok(parse(&text, language, stop)?)
}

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
    /// The list that `choice` names, or `None` if it names no file.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no words.
    pub fn load(&mut self, choice: &ListChoice, stop: &Stop) -> Result<Option<Rc<WordList>>> {
        let FileChoice::Path(path) = &choice.words else { return Ok(None) };
        let problem = match self.read(path, choice.language, stop) {
            Ok(list) if !list.is_empty() => return Ok(Some(list)),
            Ok(_) => format!("{} holds no words; `parlour words check` tells why", path.display()),
            Err(Error::Input(problem)) => problem,
            Err(other) => return Err(other),
        };
        bail!("{} is unusable: {problem}", WORDS.key)
    }

    fn read(&mut self, path: &Path, language: LanguageChoice, stop: &Stop) -> Result<Rc<WordList>> {
        let version = FileVersion::of(path);
        if let Some(cached) = self.lists.get(path)
            && cached.language == language
            && cached.version == version
        {
            return Ok(Rc::clone(&cached.list));
        }
        let list = Rc::new(read_list(path, language, stop)?);
        let cached = CachedList { language, version, list: Rc::clone(&list) };
        self.lists.insert(path.to_owned(), cached);
        Ok(list)
    }
}
