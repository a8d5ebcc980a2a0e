//! Cuts a word list into rows of cells, whether it was typed or exported from a spreadsheet.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{Reader, ReaderBuilder, StringRecord};

/// The separators that a list can have without saying so.
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// The csv crate needs a separator of one byte, so this stands in for any other.
const UNIT_SEPARATOR: char = '\x1f';
/// How many lines the separator is chosen by.
const SAMPLE_LINES: usize = 200;
/// What a rule such as `-----` is made of. The last is the mark with which DOS ends a file.
const RULE_BYTES: &[u8] = b"-=_*\x1a";

#[derive(Debug)]
pub struct Row {
    /// The line on which the row begins, counted from 1.
    pub line: u32,
    /// The cells are trimmed and unquoted. There is at least one, and the last is not empty.
    pub cells: Vec<String>,
    /// Whether a blank line or a rule such as `-----` comes just before the row.
    pub after_gap: bool,
    /// Whether a space follows the row's first comma or semicolon, as it does in a sentence.
    pub is_prose: bool,
}

impl Row {
    pub fn first_cell(&self) -> &str {
        self.cell(0)
    }

    /// The text in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        match self.cells.get(column) {
            Some(cell) => cell,
            None => "",
        }
    }
}

/// The text of a list, whose rows can be read any number of times.
pub struct Rows<'a> {
    text: Cow<'a, str>,
    separator: char,
    is_html: bool,
}

impl<'a> Rows<'a> {
    /// With an empty `separator`, each row is one cell.
    pub fn new(text: &'a str, separator: &str, is_html: bool) -> Self {
        match *separator.as_bytes() {
            [] => Self { text: Cow::Borrowed(text), separator: UNIT_SEPARATOR, is_html },
            [byte] => Self { text: Cow::Borrowed(text), separator: char::from(byte), is_html },
            _ => {
                let text = text.replace(separator, &UNIT_SEPARATOR.to_string());
                Self { text: Cow::Owned(text), separator: UNIT_SEPARATOR, is_html }
            }
        }
    }

    /// The rows that hold anything: blank lines, rules and comments are passed over.
    pub fn iter(&self) -> impl Iterator<Item = Row> {
        let csv = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator as u8)
            .from_reader(Cursor::new(&*self.text));
        RowReader { rows: self, csv, record: StringRecord::new() }
    }
}

/// One pass through the rows.
struct RowReader<'a> {
    rows: &'a Rows<'a>,
    csv: Reader<Cursor<&'a str>>,
    /// The cells of the record that was read last.
    record: StringRecord,
}

/// Where a record stands in the text.
struct RecordSource<'a> {
    line: u32,
    /// The record as it is written, with its quotes and separators.
    text: &'a str,
    follows_blank_line: bool,
}

impl Iterator for RowReader<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut after_gap = false;
        loop {
            let source = self.read_record()?;
            let cells = self.cells();
            if source.follows_blank_line {
                after_gap = true;
            }

            if is_blank_or_rule(&cells) {
                after_gap = true;
            } else if !is_comment(&cells[0]) || is_numbered_header(source.text.trim_start()) {
                let is_prose = cells.len() > 1 && self.has_space_after_punctuation();
                return Some(Row { line: source.line, cells, after_gap, is_prose });
            }
        }
    }
}

impl<'a> RowReader<'a> {
    /// Reads the next record into `self.record`. Returns `None` at the end of the text.
    fn read_record(&mut self) -> Option<RecordSource<'a>> {
        let has_record = self.csv.read_record(&mut self.record).ok()?;
        if !has_record {
            return None;
        }

        // The csv crate counts the blank lines before a record as part of it.
        let mut position = self.record.position()?.clone();
        let end = self.csv.position().byte() as usize;
        let with_blank_lines = self.rows.text.get(position.byte() as usize..end)?;
        let text = with_blank_lines.trim_start_matches('\n');
        let blank_lines = with_blank_lines.len() - text.len();
        let line = position.line() + blank_lines as u64;

        if self.record.iter().any(|cell| has_swallowed_lines(cell, text)) {
            // The record is cut back to its first line, and reading goes on from the second.
            let first_line = text.lines().next()?;
            self.record = first_line.split(self.rows.separator).collect();
            let bytes_read = blank_lines + first_line.len() + "\n".len();
            position.set_byte(position.byte() + bytes_read as u64);
            position.set_line(line + 1);
            self.csv.seek(position).ok()?;
        }
        Some(RecordSource { line: line as u32, text, follows_blank_line: blank_lines > 0 })
    }

    /// The record's cells as plain text, without the empty ones at its end.
    fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = self.record.iter().map(|cell| self.plain_text(cell)).collect();
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        cells
    }

    fn plain_text(&self, cell: &str) -> String {
        if self.rows.is_html {
            nanohtml2text::html2text(cell).trim().to_owned()
        } else {
            unquoted(cell).to_owned()
        }
    }

    /// Whether the record's first separator is a comma or a semicolon, with a space after it.
    fn has_space_after_punctuation(&self) -> bool {
        let is_punctuation = matches!(self.rows.separator, ',' | ';');
        is_punctuation && self.record.get(1).is_some_and(|second| second.starts_with(' '))
    }
}

/// Whether a cell has several lines only because a stray quote opened it.
fn has_swallowed_lines(cell: &str, source: &str) -> bool {
    if !cell.contains('\n') {
        return false;
    }
    let properly_quoted = format!("\"{}\"", cell.replace('"', "\"\""));
    !source.contains(&properly_quoted)
}

fn is_blank_or_rule(cells: &[String]) -> bool {
    cells.iter().flat_map(|cell| cell.bytes()).all(|byte| RULE_BYTES.contains(&byte))
}

/// The separator that the most lines seem to have, or a comma if none has any.
pub fn likeliest_separator(text: &str) -> char {
    let sample = text.lines().filter(|line| !is_comment(line.trim())).take(SAMPLE_LINES);
    let votes: Vec<char> = sample.filter_map(separator_of_line).collect();

    let mut likeliest = ',';
    let mut most_votes = 0;
    for separator in SEPARATORS {
        let count = votes.iter().filter(|&&vote| vote == separator).count();
        if count > most_votes {
            likeliest = separator;
            most_votes = count;
        }
    }
    likeliest
}

/// A tab if the line has one, or else its first separator that is not in quotes.
fn separator_of_line(line: &str) -> Option<char> {
    if line.contains('\t') {
        return Some('\t');
    }
    let mut is_in_quotes = false;
    for c in line.chars() {
        if c == '"' {
            is_in_quotes = !is_in_quotes;
        } else if !is_in_quotes && SEPARATORS.contains(&c) {
            return Some(c);
        }
    }
    None
}

/// Excel may open an export with `sep=;`, and a list copied from a chat may be in a code fence.
fn is_comment(cell: &str) -> bool {
    ["#", "//", "```", "sep="].iter().any(|mark| cell.starts_with(mark))
}

/// A spreadsheet may head its column of numbers with `#`, as in `#,word,clue` or `#,word`.
fn is_numbered_header(line: &str) -> bool {
    let Some(after_hash) = line.strip_prefix('#') else { return false };
    let Some(headings) = after_hash.strip_prefix(SEPARATORS) else { return false };
    headings.contains(SEPARATORS) || headings.trim().eq_ignore_ascii_case("word")
}

/// A cell without the quotes that CSV does not know: curly ones, or those after a space.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    if let Some(rest) = cell.strip_prefix(['"', '“'])
        && let Some(inside) = rest.strip_suffix(['"', '”'])
        && !inside.contains(['"', '“'])
    {
        return inside.trim();
    }
    cell
}
