//! Finds where a list may not have been read as its author meant. No doubt changes the reading:
//! each becomes a warning that names the remedy.

mod columns;
mod headings;
mod reading;
mod words;

pub use reading::{LONGEST_CLUE, Reading, SuspectLines};

/// Every warning about a list's text, in the order in which they are shown. Of two checks that are
/// joined by `or_else`, only the first to find something gives its warning.
pub fn warnings(reading: &Reading) -> Vec<String> {
    let doubts = [
        words::skipped_lines(reading),
        columns::stray_tab(reading),
        headings::entry_taken_for_header(reading),
        columns::clues_taken_for_words(reading),
        columns::clue_in_word(reading),
        columns::comma_in_phrase(reading),
        columns::every_cell_a_word(reading).or_else(|| columns::dropped_text(reading)),
        words::cut_clue(reading),
        headings::guessed_title(reading).or_else(|| headings::heading_taken_for_word(reading)),
        words::possessive(reading).or_else(|| words::lost_letter(reading)),
        words::missing_language(reading),
    ];
    let mut warnings = reading.directives.warnings.clone();
    warnings.extend(doubts.into_iter().flatten());
    warnings
}
