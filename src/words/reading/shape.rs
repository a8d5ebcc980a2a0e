//! How a file's bytes become a table, and where in that table the words are.

use encoding_rs::{Encoding, UTF_8};

use super::row::Row;
use super::separator::Separator;
use crate::words::language::LanguageChoice;

#[derive(Clone, Debug)]
pub struct Shape {
    pub encoding: &'static Encoding,
    pub separator: Separator,
    /// How many rows at the top are a title or a header, and so hold no words.
    pub header_rows: usize,
    pub words: WordColumns,
    pub clue: ClueColumn,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            encoding: UTF_8,
            separator: Separator::None,
            header_rows: 0,
            words: WordColumns::These(vec![0]),
            clue: ClueColumn::None,
        }
    }
}

/// Columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordColumns {
    These(Vec<usize>),
    /// Every cell is a word, as in `apple, pear, plum, fig`.
    All,
}

impl WordColumns {
    pub fn has(&self, column: usize) -> bool {
        match self {
            Self::These(columns) => columns.contains(&column),
            Self::All => true,
        }
    }

    /// A row's cells that hold words. It need not fill several columns, but a gap in the only one is
    /// given as it is, to be reported.
    pub fn cells<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let mut cells: Vec<&str> = match self {
            Self::These(columns) => columns.iter().map(|&column| row.cell(column)).collect(),
            Self::All => row.cells.iter().map(String::as_str).collect(),
        };
        if cells.len() > 1 {
            cells.retain(|cell| !cell.is_empty());
        }
        cells
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueColumn {
    None,
    At(usize),
}

impl ClueColumn {
    pub fn cell(self, row: &Row) -> &str {
        match self {
            Self::None => "",
            Self::At(column) => row.cell(column),
        }
    }
}

/// What the player has said about a file. Whatever is left out is guessed, from what is said here.
#[derive(Clone, Debug, Default)]
pub struct Corrections {
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    pub header_rows: Option<usize>,
    pub words: Option<WordColumns>,
    pub clue: Option<ClueColumn>,
    pub language: Option<LanguageChoice>,
    pub mendings: Vec<Mending>,
}

/// A cell that could not be played, and the text to read in its place. Empty text leaves it out.
#[derive(Clone, Debug)]
pub struct Mending {
    pub line: u32,
    pub cell: String,
    pub text: String,
}

impl Corrections {
    /// What is to be read in place of a cell. A mending may itself have been mended.
    pub fn mending_of(&self, line: u32, cell: &str) -> Option<&str> {
        let mut mended = None;
        for mending in self.mendings.iter().filter(|mending| mending.line == line) {
            if mending.cell == mended.unwrap_or(cell) {
                mended = Some(mending.text.as_str());
            }
        }
        mended
    }
}
