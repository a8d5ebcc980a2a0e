//! Cuts a word list into rows of cells, whether it was typed or exported from a spreadsheet.

use std::borrow::Cow;

fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b'|')
}

/// A quote that has not closed within this many bytes is a stray one.
const LONGEST_QUOTE: usize = 1000;
/// No sheet of words has more columns; a longer line is a list of words, and goes on as a new row.
const WIDEST_ROW: usize = 256;

#[derive(Debug)]
pub struct Row<'a> {
    /// Counted from 1.
    pub line: u32,
    /// Trimmed and unquoted, with none empty at the end.
    pub cells: Vec<Cow<'a, str>>,
    /// Whether a blank line or a rule such as `-----` comes just before it.
    pub after_gap: bool,
}

/// The rows that hold anything: blank lines, rules and comments are passed over.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let mut rest = text;
    let mut line = 1;
    std::iter::from_fn(move || {
        let mut after_gap = false;
        while !rest.is_empty() {
            let (cells, length) = row(rest);
            let number = line;
            line += rest[..length].bytes().filter(|&byte| byte == b'\n').count() as u32;
            rest = &rest[length..];
            match cells.as_slice() {
                [first, ..] if is_comment(first) => {}
                cells if cells.iter().all(|c| c.bytes().all(|b| b"-=_*\x1a".contains(&b))) => {
                    after_gap = true;
                }
                _ => return Some(Row { line: number, cells, after_gap }),
            }
        }
        None
    })
}

/// Excel may open an export with `sep=;`, and a list copied from a chat may be in a code fence.
fn is_comment(cell: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| cell.starts_with(mark)) || cell == "sep="
}

/// The first row of `text`, and how many bytes it takes. Its delimiter is the first one met.
fn row(text: &str) -> (Vec<Cow<'_, str>>, usize) {
    let mut cells = Vec::new();
    let mut rest = text;
    let mut delimiter = None;
    while cells.len() < WIDEST_ROW {
        let ends_cell =
            |byte: u8| byte == b'\n' || delimiter.map_or(is_delimiter(byte), |d| byte == d);
        let (quoted, tail) = unquote(rest).map_or((None, rest), |(cell, tail)| (Some(cell), tail));
        let (plain, tail) = tail.split_at(tail.bytes().position(ends_cell).unwrap_or(tail.len()));
        cells.push(
            quoted.map_or(plain.trim().into(), |cell| (cell + plain).trim().to_owned().into()),
        );
        delimiter = tail.bytes().next().filter(|&byte| byte != b'\n');
        rest = tail.get(1..).unwrap_or_default();
        if delimiter.is_none() {
            break;
        }
    }
    while cells.last().is_some_and(|cell: &Cow<str>| cell.is_empty()) {
        cells.pop();
    }
    (cells, text.len() - rest.len())
}

/// The contents of a cell in double quotes, and the text after it.
fn unquote(text: &str) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix(['"', '“'])?;
    let mut cell = String::new();
    let mut chars = inside.chars();
    while cell.len() < LONGEST_QUOTE {
        match chars.next()? {
            '"' if chars.as_str().starts_with('"') => cell.extend(chars.next()),
            '"' | '”' => {
                let after = chars.as_str();
                let closes = after.trim_start_matches(' ').bytes().next();
                let closes = closes.is_none_or(|byte| byte == b'\n' || is_delimiter(byte));
                return (closes || !cell.contains('\n')).then_some((cell, after));
            }
            c => cell.push(c),
        }
    }
    None
}
