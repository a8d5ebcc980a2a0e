//! Tells which cells of a row are words, and which is their clue.

use crate::words::directives::Directives;
use crate::words::language::LANGUAGES;
use crate::words::rows::Row;

const WORD_HEADINGS: [&str; 7] = ["word", "words", "term", "answer", "phrase", "entry", "solution"];
const CLUE_HEADINGS: [&str; 8] =
    ["clue", "clues", "hint", "definition", "meaning", "description", "translation", "category"];

/// Every cell of a wide list is taken for a word if more than this percentage are only letters.
const BARE_WORD_PERCENT: usize = 80;

#[derive(Debug)]
pub enum Columns {
    /// A header or a `#columns` line says what each column holds.
    Named(NamedColumns),
    /// The word comes after any empty column or row number, and its clue after it.
    Unnamed { ignored: Vec<usize> },
    /// Every cell is a word, as in `apple, pear, plum, fig`.
    AllWords,
}

/// The columns of the words and of the clue, counted from 0.
#[derive(Clone, Debug)]
pub struct NamedColumns {
    /// There is at least one column of words.
    pub words: Vec<usize>,
    /// Unless it has a heading, the clue is in the column after the last word.
    pub clue: usize,
    pub has_clue_heading: bool,
    /// How many columns have a name.
    pub count: usize,
}

/// What one row gives to the list.
pub struct Entries<'a> {
    pub words: Vec<&'a str>,
    /// The clue that the words share, which may be empty.
    pub clue: &'a str,
    /// Whether any other text of the row was left out.
    pub has_surplus: bool,
}

impl Columns {
    /// Tells what unnamed columns hold from the first `rows` below any title.
    pub(super) fn guess(rows: &[Row], directives: &Directives) -> Self {
        if !directives.is_table() && is_all_words(rows) {
            Self::AllWords
        } else {
            Self::Unnamed { ignored: directives.ignored.clone() }
        }
    }

    pub fn entries<'a>(&self, row: &'a Row) -> Entries<'a> {
        match self {
            Self::Named(named) => named.entries(row),
            Self::Unnamed { ignored } => word_and_then_clue(row, ignored),
            Self::AllWords => {
                let cells = row.cells.iter().map(String::as_str);
                let words = cells.filter(|cell| !cell.is_empty()).collect();
                Entries { words, clue: "", has_surplus: false }
            }
        }
    }
}

impl NamedColumns {
    /// Reads the lower-case names of the columns. Returns `None` unless one is a heading for words.
    pub(super) fn of(names: &[String]) -> Option<Self> {
        let names: Vec<&str> =
            names.iter().map(|name| name.trim_end_matches([':', '*']).trim()).collect();
        let headings = Headings::among(&names)?;

        let words: Vec<usize> =
            (0..names.len()).filter(|&column| names[column] == headings.word).collect();
        let after_words = words.last()? + 1;
        let named_clue = names.iter().position(|&name| Some(name) == headings.clue);
        Some(Self {
            words,
            clue: named_clue.unwrap_or(after_words),
            has_clue_heading: named_clue.is_some(),
            count: names.len(),
        })
    }

    fn entries<'a>(&self, row: &'a Row) -> Entries<'a> {
        let mut words: Vec<&str> = self.words.iter().map(|&column| row.cell(column)).collect();
        // A row need not fill several columns of words. A gap in the only one is to be reported.
        if words.len() > 1 {
            words.retain(|word| !word.is_empty());
        }

        let mut unnamed_columns = self.count..row.cells.len();
        let has_surplus =
            unnamed_columns.any(|column| column != self.clue && has_letters(row.cell(column)));
        Entries { words, clue: row.cell(self.clue), has_surplus }
    }
}

/// The names that a list gives to its columns of words and of clues.
struct Headings {
    word: &'static str,
    clue: Option<&'static str>,
}

impl Headings {
    /// In a language other than English, a heading only counts if the other of its pair is there.
    fn among(names: &[&str]) -> Option<Self> {
        for language in &LANGUAGES {
            if names.contains(&language.word_heading) && names.contains(&language.clue_heading) {
                return Some(Self {
                    word: language.word_heading,
                    clue: Some(language.clue_heading),
                });
            }
        }
        let word = WORD_HEADINGS.into_iter().find(|heading| names.contains(heading))?;
        let clue = CLUE_HEADINGS.into_iter().find(|heading| names.contains(heading));
        Some(Self { word, clue })
    }
}

/// Takes the first cell that has letters for the word, and the next cell for its clue.
fn word_and_then_clue<'a>(row: &'a Row, ignored: &[usize]) -> Entries<'a> {
    let columns = (0..row.cells.len()).filter(|column| !ignored.contains(column));
    let cells = columns.map(|column| row.cell(column));
    let cells_before_word = cells.clone().position(has_letters).unwrap_or(0);

    let mut rest = cells.skip(cells_before_word);
    let word = rest.next().unwrap_or("");
    let clue = rest.next().unwrap_or("");
    let has_surplus = rest.any(has_letters);
    Entries { words: vec![word], clue, has_surplus }
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether the rows are too wide to be a word and a clue each, and are nearly all bare words.
fn is_all_words(rows: &[Row]) -> bool {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_wide = widest > 3 || (widest == 3 && rows.len() == 1);

    let mut cell_count = 0;
    let mut bare_word_count = 0;
    for cell in rows.iter().flat_map(|row| &row.cells) {
        cell_count += 1;
        if !cell.is_empty() && cell.chars().all(char::is_alphabetic) {
            bare_word_count += 1;
        }
    }
    is_wide && bare_word_count * 100 > cell_count * BARE_WORD_PERCENT
}
