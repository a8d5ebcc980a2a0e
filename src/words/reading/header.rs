//! Guesses how many rows at the top of a list are a title or a header.

use super::row::Row;
use crate::words::language::{LANGUAGES, Language};
use crate::words::letters::{self, is_capitalised};

/// How many rows are looked at to find a header.
const HEADER_SEARCH_ROWS: usize = 6;

/// These are in the order in which they are preferred.
const WORD_HEADINGS: &[&str] = &[
    "word",
    "words",
    "term",
    "headword",
    "lemma",
    "expression",
    "vocabulary",
    "answer",
    "phrase",
    "entry",
    "solution",
    "front",
];
const CLUE_HEADINGS: &[&str] = &[
    "clue",
    "clues",
    "hint",
    "definition",
    "meaning",
    "description",
    "translation",
    "question",
    "back",
    "category",
    "sentence",
    "example",
];
/// The names of columns that hold neither words nor clues.
const OTHER_HEADINGS: &[&str] = &[
    "#",
    "id",
    "no",
    "nr",
    "number",
    "index",
    "rank",
    "count",
    "frequency",
    "freq",
    "week",
    "unit",
    "lesson",
    "level",
    "tags",
    "pos",
];

/// This is greater than the rank of any known name.
const INEXACT_RANK: usize = 100;

const TITLE_WORDS: [&str; 6] = ["words", "list", "wordlist", "spelling", "spellings", "vocabulary"];

/// What a column's name says that it holds. Of two that hold the same, the lesser rank is preferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Word { rank: usize },
    Clue { rank: usize },
    Language(&'static Language),
    Other,
}

impl Heading {
    /// A name such as `german word` counts by its last part, but gives way to any that is exact.
    pub fn of(cell: &str) -> Option<Self> {
        let name = letters::tidy(cell.trim_end_matches([':', '*', '.']));
        if let Some(exact) = Self::named(&name) {
            return Some(exact);
        }
        let (first, last) = name.split_once([' ', '_'])?;
        let is_english = WORD_HEADINGS.contains(&last) || CLUE_HEADINGS.contains(&last);
        // "The word" is an entry, and no heading.
        if !is_english || ["the", "a", "an", "to"].contains(&first) {
            return None;
        }
        match Self::named(last)? {
            Self::Word { rank } => Some(Self::Word { rank: rank + INEXACT_RANK }),
            Self::Clue { rank } => Some(Self::Clue { rank: rank + INEXACT_RANK }),
            Self::Language(_) | Self::Other => None,
        }
    }

    /// Whether the name is one that a header of words and clues would have, just as it is.
    pub fn is_telling(self) -> bool {
        match self {
            Self::Word { rank } | Self::Clue { rank } => rank < INEXACT_RANK,
            Self::Language(_) => true,
            Self::Other => false,
        }
    }

    fn named(name: &str) -> Option<Self> {
        let word_headings =
            WORD_HEADINGS.iter().chain(LANGUAGES.iter().map(|known| &known.word_heading));
        let clue_headings =
            CLUE_HEADINGS.iter().chain(LANGUAGES.iter().map(|known| &known.clue_heading));
        let is_name = |heading: &&str| *heading == name;

        if let Some(rank) = word_headings.into_iter().position(is_name) {
            Some(Self::Word { rank })
        } else if let Some(rank) = clue_headings.into_iter().position(is_name) {
            Some(Self::Clue { rank })
        } else if OTHER_HEADINGS.iter().any(is_name) {
            Some(Self::Other)
        } else {
            // A code, such as "it" or "he", is more often a word.
            let is_code = name.chars().count() <= 2 || name.contains('-');
            if is_code { None } else { Language::named(name).map(Self::Language) }
        }
    }
}

pub fn is_word_heading(cell: &str) -> bool {
    matches!(Heading::of(cell), Some(Heading::Word { .. }))
}

/// How many of a row's cells are known names of columns.
pub fn heading_count(row: &Row) -> usize {
    row.cells.iter().filter(|cell| Heading::of(cell).is_some()).count()
}

/// How many of a list's first `rows` come before its words.
pub fn header_rows(rows: &[Row]) -> usize {
    for (index, row) in rows.iter().enumerate().take(HEADER_SEARCH_ROWS) {
        let is_below_only_titles = rows[..index].iter().all(|above| above.cells.len() == 1);
        let is_found = if !is_below_only_titles {
            says_word(row) && heading_count(row) >= 2
        } else if index == 0 || row.cells.len() > 1 || (index == 1 && has_title(rows)) {
            is_header(row, &rows[index + 1..])
        } else {
            false
        };
        if is_found {
            return index + 1;
        }
    }
    if has_title(rows) { 1 } else { 0 }
}

/// One cell that says "answer" or "term" may be a word of the list. A header has two such names, or
/// says "word", or has text above a column of numbers.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let heads_numbers = |column: usize| {
        let has_number = |other: &Row| {
            other.cell(column).starts_with(|c: char| c.is_ascii_digit())
                && !other.has_letters_in(column)
        };
        row.has_letters_in(column) && below.len() > 1 && below.iter().all(has_number)
    };
    row.is_header
        || heading_count(row) >= 2
        || says_word(row)
        || (row.cells.len() > 1 && (0..row.cells.len()).any(heads_numbers))
}

fn says_word(row: &Row) -> bool {
    row.cells
        .iter()
        .any(|cell| ["word", "words"].contains(&&*letters::tidy(cell.trim_end_matches([':', '*']))))
}

/// Whether the first row differs from the rest as a title does. A phrase among words does not.
fn has_title(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let [text] = first.cells.as_slice() else { return false };
    let rest = &rows[1..];

    let is_phrase = text.contains(' ');
    let has_only_capital =
        is_capitalised(text) && !rest.iter().any(|row| is_capitalised(row.cell(0)));
    let has_only_gap =
        second.after_gap && rest.len() > 1 && !rest[1..].iter().any(|row| row.after_gap);
    let is_only_phrase = !rest.iter().any(|row| row.cell(0).contains(' '));
    let is_only_single_cell = rest.iter().all(|row| row.cells.len() > 1);
    let is_unlike_rest = (has_only_capital && is_only_phrase) || is_only_single_cell;

    says_it_is_a_title(text)
        || (has_only_gap && (is_phrase || has_only_capital))
        || (is_phrase && is_unlike_rest)
}

/// Whether a line is like `Animals:` or `Spelling list for week 3`.
pub fn says_it_is_a_title(text: &str) -> bool {
    let is_title_word = |word: &str| TITLE_WORDS.contains(&word.to_lowercase().as_str());
    text.ends_with(':') || (text.contains(' ') && text.split(' ').any(is_title_word))
}
