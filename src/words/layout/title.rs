//! Tells whether the first row of a list is a title.

use crate::words::letters::is_capitalised;
use crate::words::rows::Row;

const TITLE_WORDS: [&str; 6] = ["words", "list", "wordlist", "spelling", "spellings", "vocabulary"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    /// The row says that it is a title, or stands apart from the rest.
    Clear,
    /// The row only looks unlike the rest.
    Guessed,
}

/// Whether the first row differs from the rest as a title does. A phrase among words does not.
pub fn opening_title(rows: &[Row]) -> Option<Title> {
    let (first, rest) = rows.split_first()?;
    if first.cells.len() != 1 || rest.is_empty() {
        return None;
    }

    let text = first.first_cell();
    let is_phrase = text.split_whitespace().count() > 1;
    let has_only_capital =
        is_capitalised(text) && !rest.iter().any(|row| is_capitalised(row.first_cell()));

    let says_so = text.ends_with(':') || (is_phrase && has_title_word(text));
    let stands_apart = has_gap_only_at_start(rest) && (is_phrase || has_only_capital);
    if says_so || stands_apart {
        return Some(Title::Clear);
    }

    let is_only_phrase = !rest.iter().any(|row| row.first_cell().contains(' '));
    let is_only_single_cell = rest.iter().all(|row| row.cells.len() > 1);
    let is_unlike_rest = (has_only_capital && is_only_phrase) || is_only_single_cell;
    if is_phrase && is_unlike_rest { Some(Title::Guessed) } else { None }
}

fn has_title_word(text: &str) -> bool {
    text.split_whitespace().any(|word| TITLE_WORDS.contains(&word.to_lowercase().as_str()))
}

/// Whether there are several rows, with a gap before the first of them and none between them.
fn has_gap_only_at_start(rows: &[Row]) -> bool {
    let Some((first, others)) = rows.split_first() else { return false };
    first.after_gap && !others.is_empty() && !others.iter().any(|row| row.after_gap)
}
