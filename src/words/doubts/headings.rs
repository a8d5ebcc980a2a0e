//! Warnings that a word may have been taken for a title or a header, or the other way round.

use super::Reading;
use crate::prose::quoted;
use crate::words::language::LANGUAGES;
use crate::words::letters::is_capitalised;
use crate::words::rows::Row;

/// What the sides of a flash card are called, when they are not named after their languages.
const SIDE_NAMES: [&str; 3] = ["front", "back", "question"];

pub fn entry_taken_for_header(reading: &Reading) -> Option<String> {
    let line = reading.suspect_lines.doubtful_header?;
    Some(format!(
        "Line {line} was taken for a header, so some text is unused. If it is none, begin the list \
         with #columns: word, clue."
    ))
}

pub fn guessed_title(reading: &Reading) -> Option<String> {
    if !reading.layout.is_title_guessed {
        return None;
    }
    let remedy = "Begin it with # if it is one; if not, move it down";
    Some(format!("The first line was taken for a title. {remedy}."))
}

/// A header of unknown names is read as a word, and so are the headings of a list's sections.
pub fn heading_taken_for_word(reading: &Reading) -> Option<String> {
    if reading.directives.is_table() {
        return None;
    }
    let remedy = "Begin a line with # if it is a heading";

    let (first, rest) = reading.rows.split_first()?;
    if !reading.layout.has_header() && looks_like_header(first, rest) {
        return Some(format!("{}. {remedy}; if not, move it down.", read_as_word(first)));
    }

    let headings = section_headings(reading.rows);
    if headings.len() > 1 {
        return Some(format!("{}. {remedy}.", read_as_word(headings[0])));
    }
    None
}

fn read_as_word(row: &Row) -> String {
    format!("Line {}, {}, was read as a word", row.line, quoted(row.first_cell()))
}

/// Whether the `first` row names the sides of flash cards, or is the only row with capitals.
fn looks_like_header(first: &Row, rest: &[Row]) -> bool {
    let cells = &first.cells;
    let names_a_side = cells.len() > 1 && cells.iter().any(|cell| is_side_name(cell));
    if names_a_side && cells.iter().all(|cell| is_side_name(cell)) {
        return true;
    }

    let is_all_capitalised = cells.iter().all(|cell| is_capitalised(cell));
    let mut later_cells = rest.iter().flat_map(|row| &row.cells);
    let is_rest_lower_case = rest.len() > 1 && !later_cells.any(|cell| is_capitalised(cell));
    is_all_capitalised && (names_a_side || is_rest_lower_case)
}

fn is_side_name(cell: &str) -> bool {
    let name = cell.to_lowercase();
    let names_a_language = LANGUAGES
        .iter()
        .any(|language| language.name.eq_ignore_ascii_case(cell) || language.own_name == name);
    names_a_language || SIDE_NAMES.contains(&name.as_str())
}

/// The rows that open a section with one cell in capitals, above a row that is not in capitals.
fn section_headings(rows: &[Row]) -> Vec<&Row> {
    let mut headings = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let Some(next) = rows.get(index + 1) else { break };
        let opens_section = index == 0 || row.after_gap;
        if opens_section && row.cells.len() == 1 && is_in_capitals(row) && !is_in_capitals(next) {
            headings.push(row);
        }
    }
    headings
}

fn is_in_capitals(row: &Row) -> bool {
    row.first_cell().chars().all(|c| c.is_uppercase() || c == ' ')
}
