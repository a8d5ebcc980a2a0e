//! A player's own word list: what it yields, and why any line was skipped.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::path::Path;

use super::rows::{Row, rows};
use super::{blocklist, letters};
use crate::engine::fingerprint;
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::prose::is_control;

const WORD_HEADINGS: [&str; 7] = ["word", "words", "term", "answer", "phrase", "entry", "solution"];
const CLUE_HEADINGS: [&str; 7] =
    ["clue", "clues", "hint", "definition", "meaning", "description", "category"];
const TITLE_WORDS: [&str; 6] = ["words", "list", "wordlist", "spelling", "spellings", "vocabulary"];
/// How many rows are looked at to find a title and a header.
const SAMPLE: usize = 20;
const LONGEST_CLUE: usize = 120;

/// All words and clues lie in one string, so that a million of them stay small.
#[derive(Debug, Default)]
pub struct WordList {
    text: String,
    entries: Vec<Entry>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    Header,
    Digit,
    Control,
    Symbol,
    TooShort,
    TooLong,
    Duplicate,
    Blocked,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Title => f.write_str("looks like a title (if it is a word, move it down)"),
            Self::Header => f.write_str("is a header row"),
            Self::Digit => f.write_str("contains a digit"),
            Self::Control => f.write_str("contains a control character"),
            Self::Symbol => f.write_str("contains a symbol that is not a letter"),
            Self::TooShort => f.write_str("has fewer than 2 letters"),
            Self::TooLong => write!(f, "has more than {} characters", letters::LONGEST),
            Self::Duplicate => f.write_str("repeats an earlier word"),
            Self::Blocked => f.write_str("is on the blocklist"),
        }
    }
}

impl WordList {
    pub fn load(path: &Path) -> Result<Self> {
        Ok(Self::parse(&read_text(path, Limit::WORD_LIST)?.body))
    }

    pub fn parse(text: &str) -> Self {
        let layout = Layout::of(&rows(text).take(SAMPLE).collect::<Vec<_>>());
        let (mut list, mut seen) = (Self::default(), HashSet::new());
        for (index, row) in rows(text).enumerate() {
            let mut skip = |reason| list.skipped.push(Skipped { line: row.line, reason });
            if index < layout.titles {
                skip(Reason::Title);
            } else if layout.header.as_ref().is_some_and(|header| header.repeats_in(&row)) {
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
        list
    }

    fn add(
        &mut self,
        cell: &str,
        clue: &str,
        seen: &mut HashSet<u64>,
    ) -> std::result::Result<(), Reason> {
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
        } else if count < 2 {
            return Err(Reason::TooShort);
        } else if blocklist::blocks(&word) {
            return Err(Reason::Blocked);
        } else if !seen.insert(fingerprint(&word)) {
            return Err(Reason::Duplicate);
        }
        let start = self.text.len();
        self.text.push_str(&word);
        if !clue.is_empty() && !blocklist::blocks(&clue.to_lowercase()) {
            let spaced = clue
                .split_whitespace()
                .flat_map(|word| [' '].into_iter().chain(word.chars()))
                .skip(1);
            self.text.extend(spaced.filter(|&c| !is_control(c)).take(LONGEST_CLUE));
        }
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
        let entry = self.entries[index];
        &self.text[entry.start as usize + usize::from(entry.word_bytes)..]
            [..entry.clue_bytes.into()]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }

    pub fn with_letters(&self, count: usize) -> impl Iterator<Item = &str> {
        let fits = move |&index: &usize| usize::from(self.entries[index].letters) == count;
        (0..self.len()).filter(fits).map(|index| self.word(index))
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

/// What the first rows say about the rest.
struct Layout {
    titles: usize,
    header: Option<Header>,
    /// Whether every cell is a word, as in `apple, pear, plum, fig`.
    run_on: bool,
}

struct Header {
    line: u32,
    cells: Vec<String>,
    word: usize,
    clue: Option<usize>,
}

impl Header {
    fn of(row: &Row) -> Option<Self> {
        let cells: Vec<String> = row.cells.iter().map(|c| letters::tidy(c).into_owned()).collect();
        let column = |names: &[&str]| {
            names.iter().find_map(|name| {
                cells.iter().position(|c| c.trim_end_matches([':', '*']).trim() == *name)
            })
        };
        let (word, clue) = (column(&WORD_HEADINGS)?, column(&CLUE_HEADINGS));
        Some(Self { line: row.line, cells, word, clue })
    }

    fn repeats_in(&self, row: &Row) -> bool {
        row.line == self.line
            || self.cells.len() > 1
                && row
                    .cells
                    .iter()
                    .map(|c| letters::tidy(c))
                    .eq(self.cells.iter().map(String::as_str))
    }
}

impl Layout {
    fn of(sample: &[Row]) -> Self {
        let titles = usize::from(opens_with_title(sample));
        // Further down, "word" or "answer" is only a heading if a clue heading stands beside it.
        let header = sample.iter().take(6).enumerate().find_map(|(index, row)| {
            let header = Header::of(row)?;
            let alone = header.cells.len() == 1 && !header.cells[0].starts_with("word");
            (header.clue.is_some() || index <= titles && !alone).then_some((index, header))
        });
        if let Some((titles, header)) = header {
            return Self { titles, header: Some(header), run_on: false };
        }
        let body = &sample[titles..];
        let widest = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let cells = || body.iter().flat_map(|row| &row.cells);
        let bare_words = cells().filter(|c| !c.is_empty() && c.chars().all(char::is_alphabetic));
        let wide = widest > 3 || widest == 3 && body.len() == 1;
        Self { titles, header: None, run_on: wide && bare_words.count() * 5 > cells().count() * 4 }
    }

    /// The words of a row, each with its clue.
    fn entries<'a>(&self, row: &'a Row) -> Vec<(&'a str, &'a str)> {
        let cell = |column: usize| row.cells.get(column).map_or("", |cell| cell.as_ref());
        if self.run_on {
            return row.cells.iter().filter(|c| !c.is_empty()).map(|c| (c.as_ref(), "")).collect();
        }
        // Without a header, the word comes after any empty column or row number.
        let first_text = row
            .cells
            .iter()
            .position(|c| row.cells.len() == 1 || c.contains(char::is_alphabetic))
            .unwrap_or(0);
        let word = self.header.as_ref().map_or(first_text, |header| header.word);
        let clue = self.header.as_ref().and_then(|header| header.clue).unwrap_or(word + 1);
        vec![(cell(word), cell(clue))]
    }
}

/// Whether the first row stands apart from the rest as a title does. A phrase among words does not.
fn opens_with_title(sample: &[Row]) -> bool {
    let [first, second, others @ ..] = sample else { return false };
    let [title] = first.cells.as_slice() else { return false };
    let rest = || sample[1..].iter();
    let capital = |text: &str| text.starts_with(char::is_uppercase);
    let words = title.split_whitespace().count();
    let set_apart = second.after_gap && !others.is_empty() && !others.iter().any(|r| r.after_gap);
    let says_so =
        title.split_whitespace().any(|w| TITLE_WORDS.contains(&w.to_lowercase().as_str()));
    let only_capital = capital(title) && !rest().any(|row| capital(&row.cells[0]));
    let only_phrase = !rest().any(|row| row.cells[0].contains(' '));
    title.ends_with(':')
        || set_apart && (words > 1 || only_capital)
        || words > 1
            && (says_so || only_capital && only_phrase || rest().all(|r| r.cells.len() > 1))
}
