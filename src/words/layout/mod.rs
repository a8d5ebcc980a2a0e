//! Finds where a list's words are: below any title and header, and in which column. That goes by
//! the list's directives, or else by its first rows.

mod columns;
mod title;

use columns::has_letters;
pub use columns::{Columns, NamedColumns};
use title::{Title, opening_title};

use super::directives::Directives;
use super::letters;
use super::rows::Row;

/// How many rows are looked at to find a title, and to tell what the columns hold.
const SAMPLE_ROWS: usize = 20;
/// How many rows are looked at to find a header.
const HEADER_SEARCH_ROWS: usize = 6;

#[derive(Debug)]
pub struct Layout {
    /// How many rows come before the words and their header.
    pub title_rows: usize,
    /// Whether the title was only taken for one by its looks.
    pub is_title_guessed: bool,
    header: Option<Header>,
    pub columns: Columns,
}

/// A row that names the columns.
#[derive(Debug)]
struct Header {
    /// The row's place among the rows, counted from 0.
    index: usize,
    line: u32,
    /// The row's cells, as [`letters::tidy`] spells them.
    names: Vec<String>,
    columns: NamedColumns,
}

impl Layout {
    /// Works out the layout from the first `rows` of a list.
    pub fn of(rows: &[Row], directives: &Directives) -> Self {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let title = if directives.is_table() { None } else { opening_title(sample) };
        let title_rows = if title.is_some() { 1 } else { 0 };
        let declared = directives.columns.as_deref().and_then(NamedColumns::of);

        if let Some(header) = find_header(sample, title_rows, directives) {
            let named = declared.unwrap_or_else(|| header.columns.clone());
            return Self {
                title_rows: header.index,
                is_title_guessed: false,
                header: Some(header),
                columns: Columns::Named(named),
            };
        }

        let columns = match declared {
            Some(named) => Columns::Named(named),
            None => Columns::guess(&sample[title_rows..], directives),
        };
        Self { title_rows, is_title_guessed: title == Some(Title::Guessed), header: None, columns }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Whether a row is the header, or repeats it, as happens where two lists have been joined.
    pub fn is_header(&self, row: &Row) -> bool {
        let Some(header) = &self.header else { return false };
        if row.line == header.line {
            return true;
        }
        let tidy_cells = row.cells.iter().map(|cell| letters::tidy(cell));
        header.names.len() > 1 && tidy_cells.eq(header.names.iter().map(String::as_str))
    }

    /// The line of a header that may really be an entry, since taking it for a header leaves some
    /// text unused. `rows` are the first rows of the list.
    pub fn doubtful_header(&self, rows: &[Row]) -> Option<u32> {
        let header = self.header.as_ref()?;
        let Columns::Named(columns) = &self.columns else { return None };
        let width = header.names.len();

        let rows_above = &rows[..header.index];
        let has_entry_above = width > 1 && rows_above.iter().any(|row| row.cells.len() == width);

        let has_words_last = columns.words[0] > 0 && columns.clue >= width;
        let row_below = rows.get(header.index + 1);
        let has_text_before_words =
            has_words_last && row_below.is_some_and(|row| has_letters(row.first_cell()));

        if has_entry_above || has_text_before_words { Some(header.line) } else { None }
    }
}

fn find_header(rows: &[Row], title_rows: usize, directives: &Directives) -> Option<Header> {
    for (index, row) in rows.iter().enumerate().take(HEADER_SEARCH_ROWS) {
        let names: Vec<String> =
            row.cells.iter().map(|cell| letters::tidy(cell).into_owned()).collect();
        let Some(columns) = NamedColumns::of(&names) else { continue };

        let is_header = if directives.is_table() {
            columns.has_clue_heading && index == 0
        } else {
            // "Answer" or "term" by itself is a word of the list. So is any word heading further
            // down, unless a clue heading stands beside it.
            let is_ordinary_word = names.len() == 1 && !names[0].starts_with("word");
            let is_at_top = index <= title_rows;
            columns.has_clue_heading || (is_at_top && !is_ordinary_word)
        };
        if is_header {
            return Some(Header { index, line: row.line, names, columns });
        }
    }
    None
}
