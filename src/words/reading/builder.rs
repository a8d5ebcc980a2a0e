//! Adds entries to a list one by one, and notes why any of them cannot be played.

use std::collections::HashMap;

use super::entries::words_in;
use crate::game::fingerprint;
use crate::words::language::LanguageChoice;
use crate::words::list::{Entry, Unplayable, WordList};
use crate::words::skipped::{Reason, Skipped};
use crate::words::spelling::Spelling;
use crate::words::{clue, letters};

/// A glyph can carry any number of marks, so a word's bytes are limited as well as its glyphs.
const MOST_WORD_BYTES: usize = 16 * letters::LONGEST;
/// No rule is tried on a cell of more bytes than this. It is too long for a word, and a clue is cut.
const MOST_CELL_BYTES: usize = 4096;

pub struct ListBuilder {
    pub list: WordList,
    spelling: Spelling,
    /// Each word's index, by its fingerprint, which takes less room than the word.
    indexes: HashMap<u64, u32>,
    /// The first line whose clue was too long.
    pub cut_clue: Option<u32>,
}

/// Why an entry would not be played, if it would not.
pub fn why_unplayable(entry: &Entry, language: LanguageChoice) -> Option<Skipped> {
    let mut builder = ListBuilder::new(language);
    builder.add(&entry.word, &entry.clue, 1);
    builder.list.unplayable.first().map(|unplayable| unplayable.why)
}

impl ListBuilder {
    pub fn new(language: LanguageChoice) -> Self {
        Self {
            list: WordList::new(language),
            spelling: Spelling::loose(language),
            indexes: HashMap::new(),
            cut_clue: None,
        }
    }

    pub fn skip(&mut self, line: u32, reason: Reason) {
        self.list.skipped.push(Skipped { line, reason, character: None });
    }

    /// Adds the words in one cell, with the clue in another.
    pub fn add(&mut self, word_cell: &str, clue_cell: &str, line: u32) {
        let cell = words_in(shortened(word_cell));
        let clue = if clue_cell.is_empty() { &cell.note } else { shortened(clue_cell) };
        let clue = if clue.is_empty() { String::new() } else { clue::tidy(clue) };
        let clue = self.fitted(clue, line);

        let mut refusal = None;
        for word in &cell.words {
            if let Err(why) = self.add_word(&letters::with_plain_apostrophes(word), &clue, line) {
                refusal = Some(why);
            }
        }
        if let Some(why) = refusal {
            self.list.skipped.push(why);
            let entry = Entry { word: shortened(word_cell).to_owned(), clue };
            self.list.unplayable.push(Unplayable { entry, why });
        }
    }

    fn add_word(&mut self, written: &str, clue: &str, line: u32) -> Result<(), Skipped> {
        let word = self.spelling.lower_case(written);
        if let Some(stray) = letters::stray(&word) {
            return Err(Skipped {
                line,
                reason: Reason::for_character(stray),
                character: Some(stray),
            });
        }
        // One character cannot be guessed or scrambled, but it can be paired with its clue.
        let fewest_letters = if clue.is_empty() { letters::SHORTEST } else { 1 };
        if let Some(reason) = self.reason_to_skip(&word, fewest_letters) {
            return Err(Skipped { line, reason, character: None });
        }

        let next_index = self.list.len() as u32;
        let index = *self.indexes.entry(fingerprint(&word)).or_insert(next_index);
        if index != next_index {
            self.add_second_clue(index as usize, clue, line);
            return Ok(());
        }

        let has_both_cases = written != word && written.contains(char::is_lowercase);
        if has_both_cases {
            self.list.push(&word, &letters::tidy_with_capitals(written), clue);
        } else {
            self.list.push(&word, &word, clue);
        }
        Ok(())
    }

    fn reason_to_skip(&self, word: &str, fewest_letters: usize) -> Option<Reason> {
        let length = letters::measure(&self.spelling.spelled_out(word));
        if length.letters == 0 {
            Some(Reason::Missing)
        } else if length.glyphs > letters::LONGEST || word.len() > MOST_WORD_BYTES {
            Some(Reason::TooLong)
        } else if length.letters < fewest_letters {
            Some(Reason::TooShort)
        } else if self.spelling.blocks(word) {
            Some(Reason::Blocked)
        } else {
            None
        }
    }

    /// A word that is given twice keeps both clues.
    fn add_second_clue(&mut self, index: usize, clue: &str, line: u32) {
        let earlier = self.list.written_clue(index);
        let is_new =
            !clue.is_empty() && earlier != clue && !earlier.split("; ").any(|part| part == clue);
        if !is_new {
            self.skip(line, Reason::Duplicate);
            return;
        }
        let both = if earlier.is_empty() { clue.to_owned() } else { format!("{earlier}; {clue}") };
        let both = self.fitted(both, line);
        if both != self.list.written_clue(index) {
            self.list.set_clue(index, &both);
        }
    }

    fn fitted(&mut self, mut clue: String, line: u32) -> String {
        if clue::cut_short(&mut clue) && self.cut_clue.is_none() {
            self.cut_clue = Some(line);
        }
        clue
    }
}

fn shortened(cell: &str) -> &str {
    &cell[..cell.floor_char_boundary(MOST_CELL_BYTES)]
}
