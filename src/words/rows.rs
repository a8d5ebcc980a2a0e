//! Cuts a word list into rows of cells, whether it was typed or exported from a spreadsheet.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{ReaderBuilder, StringRecord};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// Stands in for a separator that is not one byte, as the csv crate needs.
const UNIT_SEPARATOR: char = '\x1f';
/// How many lines the separator is chosen by.
const SAMPLE: usize = 200;

#[derive(Debug)]
pub struct Row {
    /// Counted from 1.
    pub line: u32,
    /// Trimmed and unquoted, with none empty at the end.
    pub cells: Vec<String>,
    /// Whether a blank line or a rule such as `-----` comes just before it.
    pub after_gap: bool,
    /// Whether a space follows its first comma or semicolon, as it does in a sentence.
    pub is_prose: bool,
}

pub struct Rows<'a> {
    text: Cow<'a, str>,
    separator: char,
    is_html: bool,
}

impl<'a> Rows<'a> {
    /// An empty `separator` is none.
    pub fn new(text: &'a str, separator: &str, is_html: bool) -> Self {
        let (text, separator) = match separator.as_bytes() {
            [] => (text.into(), UNIT_SEPARATOR),
            &[byte] => (text.into(), byte.into()),
            _ => (text.replace(separator, &UNIT_SEPARATOR.to_string()).into(), UNIT_SEPARATOR),
        };
        Self { text, separator, is_html }
    }

    /// Those that hold anything: blank lines, rules and comments are passed over.
    pub fn iter(&self) -> impl Iterator<Item = Row> {
        rows(&self.text, self.separator, self.is_html)
    }
}

fn rows(text: &str, separator: char, is_html: bool) -> impl Iterator<Item = Row> {
    let plain = move |cell: &str| match is_html {
        true => nanohtml2text::html2text(cell).trim().to_owned(),
        false => unquoted(cell).to_owned(),
    };
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(Cursor::new(text));
    let mut record = StringRecord::new();
    std::iter::from_fn(move || {
        let mut after_gap = false;
        while reader.read_record(&mut record).ok()? {
            // The reader counts the blank lines before a record as part of it.
            let mut start = record.position()?.clone();
            let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let blank_lines = source.len() - source.trim_start_matches('\n').len();
            let line = start.line() + blank_lines as u64;
            after_gap |= blank_lines > 0;
            if record.iter().any(|cell| has_swallowed_lines(cell, source)) {
                let own_line = source[blank_lines..].lines().next()?;
                let next = start.byte() + (blank_lines + own_line.len() + 1) as u64;
                record = own_line.split(separator).collect();
                reader.seek(start.set_byte(next).set_line(line + 1).clone()).ok()?;
            }
            let mut cells: Vec<String> = record.iter().map(plain).collect();
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1));
            if cells.iter().all(|cell| cell.bytes().all(|byte| b"-=_*\x1a".contains(&byte))) {
                after_gap = true;
            } else if !is_comment(&cells[0]) || is_numbered_header(source.trim_start()) {
                let is_prose =
                    ",;".contains(separator) && cells.len() > 1 && record[1].starts_with(' ');
                return Some(Row { line: line as u32, cells, after_gap, is_prose });
            }
        }
        None
    })
}

/// Whether a cell has several lines only because a stray quote opened it.
fn has_swallowed_lines(cell: &str, source: &str) -> bool {
    cell.contains('\n') && !source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// The separator that the most lines have. Of two, a tab is meant, or else the one that comes first.
pub fn likeliest_separator(text: &str) -> char {
    let lines = text.lines().filter(|line| !is_comment(line.trim())).take(SAMPLE);
    let firsts: Vec<char> = lines
        .filter_map(|line| {
            let mut unquoted = line.split('"').step_by(2).flat_map(str::chars);
            line.contains('\t').then_some('\t').or(unquoted.find(|c| SEPARATORS.contains(c)))
        })
        .collect();
    let votes = |separator: &char| firsts.iter().filter(|&first| first == separator).count();
    let commonest = SEPARATORS.into_iter().rev().max_by_key(votes);
    commonest.filter(|separator| votes(separator) > 0).unwrap_or(',')
}

/// Excel may open an export with `sep=;`, and a list copied from a chat may be in a code fence.
fn is_comment(cell: &str) -> bool {
    ["#", "//", "```", "sep="].iter().any(|mark| cell.starts_with(mark))
}

/// A spreadsheet may head its column of numbers with `#`.
fn is_numbered_header(line: &str) -> bool {
    let rest = line.strip_prefix('#').and_then(|rest| rest.strip_prefix(SEPARATORS));
    rest.is_some_and(|rest| rest.contains(SEPARATORS) || rest.trim().eq_ignore_ascii_case("word"))
}

/// A cell without the quotes that CSV does not know: curly ones, or those after a space.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.filter(|inside| !inside.contains(['"', '“'])).map_or(cell, str::trim)
}
