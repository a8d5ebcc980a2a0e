//! One row of a list's table.

#[derive(Clone, Debug)]
pub struct Row {
    /// The line on which the row begins, counted from 1. In JSON, it is the number of the entry.
    pub line: u32,
    /// The cells are trimmed and unquoted.
    pub cells: Vec<String>,
    /// Whether a blank line or a rule such as `-----` comes just before the row.
    pub after_gap: bool,
    /// Whether a space follows the row's first comma or semicolon, as it does in a sentence.
    pub is_prose: bool,
    /// Whether the file's own form makes this row a header, as Markdown's and JSON's can.
    pub is_header: bool,
}

impl Row {
    /// The empty cells at the end are dropped.
    pub fn new(line: u32, mut cells: Vec<String>) -> Self {
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        Self { line, cells, after_gap: false, is_prose: false, is_header: false }
    }

    /// The text in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        match self.cells.get(column) {
            Some(cell) => cell,
            None => "",
        }
    }

    pub fn has_letters_in(&self, column: usize) -> bool {
        self.cell(column).contains(char::is_alphabetic)
    }
}

/// How many cells the widest of the rows has.
pub fn column_count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
