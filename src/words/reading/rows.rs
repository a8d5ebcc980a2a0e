//! Cuts text into rows of cells at a separator, whether it was typed or exported from a spreadsheet.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::row::Row;

/// The csv crate needs a separator of one byte, so this stands in for any other.
const UNIT_SEPARATOR: char = '\x1f';
/// What a rule such as `-----` is made of. The last is the mark with which DOS ends a file.
const RULE_BYTES: &[u8] = b"-=_*\x1a";
/// A line of more bytes than this belongs to no word list.
pub const LONGEST_LINE: usize = 1024 * 1024;

/// After this much, a file's quotes are taken to be ordinary characters, or reading could take hours.
const MOST_SWALLOWED_BYTES: usize = 16 * LONGEST_LINE;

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
        RowReader {
            rows: self,
            csv: self.reader(true),
            record: StringRecord::new(),
            swallowed_bytes: 0,
        }
    }

    fn reader(&self, obeys_quotes: bool) -> Reader<Cursor<&str>> {
        ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .quoting(obeys_quotes)
            .delimiter(self.separator as u8)
            .from_reader(Cursor::new(&*self.text))
    }
}

/// One pass through the rows.
struct RowReader<'a> {
    rows: &'a Rows<'a>,
    csv: Reader<Cursor<&'a str>>,
    /// The cells of the record that was read last.
    record: StringRecord,
    /// How much has had to be read again, because a stray quote had swallowed it.
    swallowed_bytes: usize,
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
            let is_rule_or_separator = |byte: u8| {
                RULE_BYTES.contains(&byte)
                    || b" \t\n\"".contains(&byte)
                    || byte == self.rows.separator as u8
            };
            let is_gap = source.text.bytes().all(is_rule_or_separator);
            if source.follows_blank_line || is_gap {
                after_gap = true;
            }
            if is_gap || is_comment(source.text) {
                continue;
            }

            // Quotes can join many lines into one row. One that is too long is no word either.
            let is_too_long = source.text.len() > 2 * LONGEST_LINE;
            let cells = if is_too_long { vec![source.text.to_owned()] } else { self.cells() };
            let row = Row::new(source.line, cells);
            if !row.cells.is_empty() {
                return Some(Row {
                    after_gap,
                    is_prose: self.has_space_after_punctuation(),
                    ..row
                });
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
        let mut text = with_blank_lines.trim_start_matches('\n');
        let blank_lines = with_blank_lines.len() - text.len();
        let line = position.line() + blank_lines as u64;

        if self.record.iter().any(|cell| has_swallowed_lines(cell, text)) {
            // The record is cut back to its first line, and reading goes on from the second.
            let first_line = text.lines().next()?;
            self.record = first_line.split(self.rows.separator).collect();
            let bytes_read = blank_lines + first_line.len() + "\n".len();
            position.set_byte(position.byte() + bytes_read as u64);
            position.set_line(line + 1);
            self.swallowed_bytes += text.len();
            if self.swallowed_bytes > MOST_SWALLOWED_BYTES {
                self.csv = self.rows.reader(false);
            }
            self.csv.seek(position).ok()?;
            text = first_line;
        }
        Some(RecordSource { line: line as u32, text, follows_blank_line: blank_lines > 0 })
    }

    fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = self.record.iter().map(|cell| self.plain_text(cell)).collect();
        // People line columns up with any number of spaces.
        if self.rows.separator == ' ' {
            cells.retain(|cell| !cell.is_empty());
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

/// Excel may open an export with `sep=;`, and a list copied from a chat may be in a code fence. A
/// spreadsheet that saves a list again may put a comment in quotes.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let text = line.strip_prefix('"').unwrap_or(line);
    ["#", "//", "```", "sep="].iter().any(|mark| text.starts_with(mark))
        && !is_numbered_header(line)
}

/// A spreadsheet may head its column of numbers with `#`, as in `#,word,clue` or `#,word`.
fn is_numbered_header(line: &str) -> bool {
    const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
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
