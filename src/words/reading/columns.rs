//! Guesses which columns of a list hold its words, and which their clue.

use super::header::Heading;
use super::row::{Row, column_count};
use super::shape::{ClueColumn, WordColumns};
use crate::files::USUAL_COUNTRY;
use crate::words::language::LanguageChoice;

/// Every cell of a wide list is taken for a word if more than this percentage are only letters.
const BARE_WORD_PERCENT: usize = 80;

/// What the guess goes by.
pub struct Columns<'a> {
    /// The first rows below any header.
    pub rows: &'a [Row],
    /// What each column's name says, as far as the columns have names.
    pub headings: Vec<Option<Heading>>,
    /// The columns that are Anki's own.
    pub ignored: &'a [usize],
    /// Whether the file is known to have one entry in each row.
    pub is_table: bool,
    pub language: LanguageChoice,
}

impl Columns<'_> {
    /// The columns that are named as the words, or else the first that has text and no other use.
    pub fn words(&self) -> WordColumns {
        let named = self.named_as_words();
        if !named.is_empty() {
            return WordColumns::These(named);
        }
        if !self.is_table && self.is_all_words() {
            return WordColumns::All;
        }
        let may_hold_words = |&column: &usize| {
            let rows_with_letters = self.rows.iter().filter(|row| row.has_letters_in(column));
            let is_clue = matches!(self.heading(column), Some(Heading::Clue { .. }));
            !is_clue && rows_with_letters.count() * 2 >= self.rows.len()
        };
        WordColumns::These(vec![self.usable().find(may_hold_words).unwrap_or(0)])
    }

    pub fn named_as_words(&self) -> Vec<usize> {
        let ranks = self.headings.iter().filter_map(|heading| match heading {
            Some(Heading::Word { rank }) => Some(*rank),
            _ => None,
        });
        let wanted = match (ranks.min(), self.language.0) {
            (Some(rank), _) => Heading::Word { rank },
            (None, Some(language)) => Heading::Language(language),
            (None, None) => return Vec::new(),
        };
        (0..self.headings.len()).filter(|&column| self.heading(column) == Some(wanted)).collect()
    }

    /// The column that is named as the clue, or else the next after the words, or else one before them.
    pub fn clue(&self, words: &WordColumns) -> ClueColumn {
        let WordColumns::These(word_columns) = words else { return ClueColumn::None };
        let others: Vec<usize> = self.usable().filter(|&column| !words.has(column)).collect();

        let rank_of = |column: usize| match self.heading(column) {
            Some(Heading::Clue { rank }) => Some(rank),
            Some(Heading::Language(_)) => Some(usize::MAX),
            _ => None,
        };
        let named = others.iter().filter_map(|&column| Some((rank_of(column)?, column))).min();
        if let Some((_, column)) = named {
            return ClueColumn::At(column);
        }

        let last_word = word_columns.iter().copied().max().unwrap_or(0);
        let has_text = |column: usize| self.rows.iter().any(|row| !row.cell(column).is_empty());
        let has_letters = |column: usize| self.rows.iter().any(|row| row.has_letters_in(column));
        let after = others.iter().find(|&&column| column > last_word && has_text(column));
        let before = others.iter().rfind(|&&column| column < last_word && has_letters(column));
        match after.or(before) {
            Some(&column) => ClueColumn::At(column),
            // A clue may still turn up further down.
            None if column_count(self.rows) <= last_word + 1 => ClueColumn::At(last_word + 1),
            None => ClueColumn::None,
        }
    }

    /// The language that the words' column is named after, if it is.
    pub fn language_of(&self, words: &WordColumns) -> LanguageChoice {
        for column in (0..self.headings.len()).filter(|&column| words.has(column)) {
            if let Some(Heading::Language(language)) = self.heading(column) {
                return LanguageChoice(Some(language));
            }
        }
        LanguageChoice(None)
    }

    /// The country of a language that any column is named after, if it has an encoding of its own.
    pub fn unusual_country(&self) -> Option<&'static str> {
        for heading in self.headings.iter().flatten() {
            if let Heading::Language(language) = heading
                && language.country != USUAL_COUNTRY
            {
                return Some(language.country);
            }
        }
        None
    }

    fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.get(column).copied().flatten()
    }

    /// The columns that could hold a word or a clue.
    fn usable(&self) -> impl Iterator<Item = usize> {
        (0..column_count(self.rows)).filter(|column| {
            !self.ignored.contains(column) && self.heading(*column) != Some(Heading::Other)
        })
    }

    /// Whether the rows are too wide to be a word and a clue each, and are nearly all bare words.
    fn is_all_words(&self) -> bool {
        let widest = column_count(self.rows);
        let is_wide = widest > 3 || (widest == 3 && self.rows.len() == 1);

        let cells: Vec<&String> = self.rows.iter().flat_map(|row| &row.cells).collect();
        let is_bare_word = |cell: &str| !cell.is_empty() && cell.chars().all(char::is_alphabetic);
        let bare_words = cells.iter().filter(|cell| is_bare_word(cell)).count();
        is_wide && bare_words * 100 > cells.len() * BARE_WORD_PERCENT
    }
}
