//! A player's own word list: what it yields, and why any line was skipped.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use serde::{Serialize, Serializer};

use super::layout::Layout;
use super::rows::rows;
use super::{blocklist, letters};
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::fingerprint;
use crate::prose::{is_control, joined};
use crate::stop::{Stop, Stoppable};

const LONGEST_CLUE: usize = 120;
/// How many words are gone through between one look at a [`Stop`] and the next.
const WORDS_PER_LOOK: usize = 4096;

/// A file's size, and when it was last changed.
type Stamp = Option<(u64, SystemTime)>;

thread_local! {
    /// The lists that have been read, so that none is read twice unless its file changes.
    static READ: RefCell<HashMap<PathBuf, (Stamp, Rc<WordList>)>> = RefCell::default();
}

/// All words and clues lie in one string, so that a million of them stay small.
#[derive(Debug, Default)]
pub struct WordList {
    text: String,
    entries: Vec<Entry>,
    /// Each word's [`letters::signature`].
    signatures: Vec<u32>,
    rare_letters: Vec<char>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    word_bytes: u16,
    clue_bytes: u16,
    letters: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    pub line: u32,
    #[serde(serialize_with = "in_words")]
    pub reason: Reason,
}

fn in_words<S: Serializer>(reason: &Reason, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(reason)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("looks like a title (if it is a word, move it down)")]
    Title,
    #[error("is a header row")]
    Header,
    #[error("contains a digit")]
    Digit,
    #[error("contains a control character")]
    Control,
    #[error("contains a symbol that is not a letter")]
    Symbol,
    #[error("has fewer than 2 letters")]
    TooShort,
    #[error("has more than {} characters", letters::LONGEST)]
    TooLong,
    #[error("repeats an earlier word")]
    Duplicate,
    #[error("is on the blocklist")]
    Blocked,
}

impl WordList {
    /// The list in a file, which every game that uses it shares.
    pub fn shared(path: &Path, stop: &Stop) -> Result<Rc<Self>> {
        let stamp = path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        if let Some((known, list)) = READ.with_borrow(|read| read.get(path).cloned())
            && known == stamp
        {
            return Ok(list);
        }
        stop.go_on()?;
        let list = Rc::new(Self::parse(&read_text(path, Limit::WORD_LIST)?.body, stop)?);
        READ.with_borrow_mut(|read| read.insert(path.to_owned(), (stamp, Rc::clone(&list))));
        Ok(list)
    }

    /// What [`WordList::shared`] last gave for a file.
    pub fn already_read(path: &Path) -> Option<Rc<Self>> {
        READ.with_borrow(|read| read.get(path).map(|(_, list)| Rc::clone(list)))
    }

    pub fn parse(text: &str, stop: &Stop) -> Stoppable<Self> {
        let layout = Layout::of(text);
        let mut list = Self::default();
        let mut seen = HashSet::new();
        for (index, row) in rows(text).enumerate() {
            if (index + 1) % WORDS_PER_LOOK == 0 {
                stop.go_on()?;
            }
            let mut skip = |reason| list.skipped.push(Skipped { line: row.line, reason });
            if index < layout.titles {
                skip(Reason::Title);
            } else if layout.is_header(&row) {
                skip(Reason::Header);
            } else {
                for (word, clue) in layout.entries(&row) {
                    if let Err(reason) = list.add(word, clue, &mut seen) {
                        list.skipped.push(Skipped { line: row.line, reason });
                    }
                }
            }
        }
        let sample = list.words().take(1000).filter(|word| !word.is_ascii());
        let letters = sample.flat_map(|word| letters::key(word).chars().collect::<Vec<_>>());
        let rare: BTreeSet<char> = letters.filter(|&c| letters::is_rare(c)).collect();
        list.rare_letters = rare.into_iter().collect();
        Ok(list)
    }

    fn add(&mut self, cell: &str, clue: &str, seen: &mut HashSet<u64>) -> Result<(), Reason> {
        let word = letters::tidy(without_decoration(cell));
        match letters::stray(&word) {
            Some(c) if c.is_numeric() => return Err(Reason::Digit),
            Some(c) if is_control(c) => return Err(Reason::Control),
            Some(_) => return Err(Reason::Symbol),
            None => {}
        }
        let (glyphs, count) = letters::measure(&word);
        if glyphs > letters::LONGEST || word.len() > 16 * letters::LONGEST {
            return Err(Reason::TooLong);
        }
        if count < 2 {
            return Err(Reason::TooShort);
        }
        if blocklist::blocks(&word) {
            return Err(Reason::Blocked);
        }
        if !seen.insert(fingerprint(&word)) {
            return Err(Reason::Duplicate);
        }
        let start = self.text.len();
        self.text.push_str(&word);
        if !clue.is_empty() && !blocklist::blocks(&clue.to_lowercase()) {
            let spaced = joined(clue.split_whitespace(), " ");
            self.text.extend(spaced.chars().filter(|&c| !is_control(c)).take(LONGEST_CLUE));
        }
        self.signatures.push(letters::signature(&word));
        self.entries.push(Entry {
            start: start as u32,
            word_bytes: word.len() as u16,
            clue_bytes: (self.text.len() - start - word.len()) as u16,
            letters: count as u8,
        });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn word(&self, index: usize) -> &str {
        let entry = self.entries[index];
        &self.text[entry.start as usize..][..entry.word_bytes.into()]
    }

    /// The word's clue, or the empty string.
    pub fn clue(&self, index: usize) -> &str {
        let Entry { start, word_bytes, clue_bytes, .. } = self.entries[index];
        &self.text[start as usize + usize::from(word_bytes)..][..clue_bytes.into()]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }

    /// The words that have `count` letters, until `stop` is due.
    pub fn with_letters(&self, count: usize, stop: &Stop) -> impl Iterator<Item = &str> {
        let fits = move |&index: &usize| usize::from(self.entries[index].letters) == count;
        let goes_on = |index: &usize| !(index + 1).is_multiple_of(WORDS_PER_LOOK) || !stop.is_due();
        (0..self.len()).take_while(goes_on).filter(fits).map(|index| self.word(index))
    }

    /// Every word that has the same letters as `word`, and seldom any other.
    pub fn likely_anagrams(&self, word: &str) -> impl Iterator<Item = &str> {
        let wanted = letters::signature(word);
        let signatures = self.signatures.iter().enumerate();
        signatures.filter(move |&(_, &other)| other == wanted).map(|(index, _)| self.word(index))
    }

    /// Letters in the list that belong to no known script.
    pub fn rare_letters(&self) -> &[char] {
        &self.rare_letters
    }
}

/// The word in `1. apple`, `- apple`, `'apple'` or `apple # a comment`.
fn without_decoration(cell: &str) -> &str {
    let comment = cell.as_bytes().windows(2).position(|pair| pair == b" #");
    let cell = &cell[..comment.unwrap_or(cell.len())];
    let unnumbered = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let marker: &[char] =
        if unnumbered.len() < cell.len() { &['.', ')'] } else { &['-', '*', '•'] };
    let word = unnumbered.strip_prefix(marker).unwrap_or(cell).trim();
    word.strip_prefix('\'').and_then(|w| w.strip_suffix('\'')).unwrap_or(word)
}
