//! Warnings that a list's lines may have been cut into the wrong cells.

use super::Reading;
use crate::prose::quoted;
use crate::words::directives::separator_name;
use crate::words::layout::Columns;
use crate::words::rows::Row;

/// What people put between a word and its clue, and no spreadsheet does.
const DASHES: [&str; 5] = [" - ", " – ", " — ", " = ", ": "];

/// A cell with more words than this reads like a clue.
const MOST_WORDS_IN_PHRASE: usize = 3;

pub fn stray_tab(reading: &Reading) -> Option<String> {
    let line = reading.suspect_lines.stray_tab?;
    Some(format!(
        "Line {line} has a tab, which is not this list's separator. Use one separator on every \
         line."
    ))
}

/// Where nothing names the word's column, the first is taken, even if it reads like the clues.
pub fn clues_taken_for_words(reading: &Reading) -> Option<String> {
    if !has_unnamed_columns(reading) {
        return None;
    }
    let declared_names = reading.directives.columns.as_deref().unwrap_or_default();
    let names_a_clue =
        declared_names.iter().any(|name| name.starts_with("clue") || name.starts_with("hint"));
    if !names_a_clue && !reading.rows.iter().any(|row| looks_reversed(reading, row)) {
        return None;
    }

    let remedy = "If the clues come first, begin the list with #columns: clue, word; if not, with \
                  #columns: word, clue";
    Some(format!("The first column was taken for the words. {remedy}."))
}

/// Whether a row's word reads like a clue, while its clue is a single word.
fn looks_reversed(reading: &Reading, row: &Row) -> bool {
    let word = first_word(reading, row);
    let clue = reading.layout.columns.entries(row).clue;
    let is_word_wordy = word.contains(", ") || word.split(' ').count() > MOST_WORDS_IN_PHRASE;
    let is_clue_one_word = !clue.is_empty() && !clue.contains(' ');
    is_word_wordy && is_clue_one_word
}

/// A line such as `apple - a fruit` is read as one phrase, unless the list names that separator.
pub fn clue_in_word(reading: &Reading) -> Option<String> {
    if reading.directives.separator.is_some() {
        return None;
    }
    for row in reading.rows {
        let word = first_word(reading, row);
        if let Some(dash) = DASHES.into_iter().find(|dash| word.contains(dash)) {
            let line = row.line;
            return Some(format!(
                "Line {line} has \"{dash}\" in its word. If a clue follows it, begin the list with \
                 #separator: \"{dash}\"; if not, with #separator: none."
            ));
        }
    }
    None
}

/// A line such as `first come, first served` is read as a word and a clue.
pub fn comma_in_phrase(reading: &Reading) -> Option<String> {
    let is_separator_guessed =
        reading.directives.separator.is_none() && !reading.layout.has_header();
    if !is_separator_guessed || !has_unnamed_columns(reading) {
        return None;
    }

    let rows_with_clues = reading.rows.iter().filter(|row| row.cells.len() > 1).count();
    let are_clues_rare = rows_with_clues * 2 <= reading.rows.len();
    for row in reading.rows {
        let word = first_word(reading, row);
        if row.is_prose && (are_clues_rare || word.contains(' ')) {
            let problem = format!("Line {} was read as {} and a clue", row.line, quoted(word));
            let separator = separator_name(reading.separator);
            return Some(format!(
                "{problem}. If it is one phrase, begin the list with #separator: none; if not, \
                 with #separator: {separator}."
            ));
        }
    }
    None
}

pub fn every_cell_a_word(reading: &Reading) -> Option<String> {
    if !matches!(reading.layout.columns, Columns::AllWords) {
        return None;
    }
    let remedy =
        "Put one word on each line, or name the columns, as in #columns: word, clue, other";
    Some(format!("Every cell was read as a word. {remedy}."))
}

pub fn dropped_text(reading: &Reading) -> Option<String> {
    let line = reading.suspect_lines.surplus?;
    let remedy = "Put a clue with a separator in it in \"quotes\", or name every column, as in \
                  #columns: word, clue, other (or word, word, word)";
    Some(format!("Line {line} has text after its clue, which was dropped. {remedy}."))
}

fn has_unnamed_columns(reading: &Reading) -> bool {
    matches!(reading.layout.columns, Columns::Unnamed { .. })
}

/// The first word of a row, as it stands in the file.
fn first_word<'a>(reading: &Reading, row: &'a Row) -> &'a str {
    let entries = reading.layout.columns.entries(row);
    entries.words.first().copied().unwrap_or("")
}
