//! Where a list may not have been read as its author meant. No doubt changes the reading: each
//! becomes a warning that names the remedy.

use std::collections::BTreeSet;

use super::directives::{Directives, separator_name};
use super::language::{LANGUAGES, Language};
use super::layout::{Columns, Layout};
use super::letters::{is_separator, without_accent};
use super::rows::Row;
use super::skipped::{Reason, Skipped};
use crate::prose::{count, list, quoted};

/// What people put between a word and its clue, and no spreadsheet does.
const DASHES: [&str; 5] = [" - ", " – ", " — ", " = ", ": "];
pub const LONGEST_CLUE: usize = 120;
const SIDE_NAMES: [&str; 3] = ["front", "back", "question"];

/// How a list was read, for the doubts to go by.
pub struct Reading<'a> {
    pub directives: &'a Directives,
    pub separator: &'a str,
    pub layout: &'a Layout,
    /// The first rows, past any title and header.
    pub rows: &'a [Row],
    /// The first words.
    pub words: &'a [&'a str],
    pub word_count: usize,
    pub skipped: &'a [Skipped],
    pub has_language: bool,
    /// The first line that had more cells than were used, and the first whose clue was not kept whole.
    pub surplus: Option<u32>,
    pub cut_clue: Option<u32>,
    /// See [`Layout::doubtful_header`].
    pub doubtful_header: Option<u32>,
    /// The first line with a tab inside it, where that is not the separator.
    pub stray_tab: Option<u32>,
}

impl Reading<'_> {
    pub fn warnings(&self) -> Vec<String> {
        let doubts = [
            self.losses(),
            self.stray_tab.map(|line| {
                format!("Line {line} has a tab, which is not this list's separator. Use one separator on every line.")
            }),
            self.doubtful_header.map(|line| {
                format!("Line {line} was taken for a header, so some text is unused. If it is none, begin the list with #columns: word, clue.")
            }),
            self.column_order(),
            self.clue_in_word(),
            self.comma_in_phrase(),
            self.dropped_cells(),
            self.cut_clue.map(|line| {
                format!("The clue on line {line} was cut short, or is on the blocklist. Reword it, in at most {LONGEST_CLUE} characters.")
            }),
            self.not_words(),
            self.lost_letters(),
            self.language(),
        ];
        self.directives.warnings.iter().cloned().chain(doubts.into_iter().flatten()).collect()
    }

    /// Each first row's line, and its first word as it stands in the file.
    fn cells(&self) -> impl Iterator<Item = (&Row, &str)> {
        self.rows
            .iter()
            .map(|row| (row, self.layout.entries(row).words.first().copied().unwrap_or("")))
    }

    fn losses(&self) -> Option<String> {
        let lost = || self.skipped.iter().filter(|skip| skip.reason.is_a_loss());
        let (first, all) = (lost().next()?, lost().count());
        let remedy = match first.reason {
            Reason::Blocked if !self.has_language => {
                "If the list is not English, begin it with #language: and its code"
            }
            _ if all > self.word_count => "Put one word on each line, with any clue after a comma",
            _ => "Mend it, or leave it out",
        };
        let which = if all > self.word_count { "Most lines".into() } else { count(all, "line") };
        let verb = if which == "1 line" { "was" } else { "were" };
        Some(format!("{which} {verb} skipped: line {} {first}. {remedy}.", first.line))
    }

    /// Where nothing names the word's column, the first is taken, even if it reads like the clues.
    fn column_order(&self) -> Option<String> {
        let is_wordy = |(row, word): &(&Row, &str)| {
            let clue = self.layout.entries(row).clue;
            !clue.is_empty()
                && !clue.contains(' ')
                && (word.contains(", ") || word.split(' ').count() > 3)
        };
        let is_named = |names: &Vec<String>| {
            names.iter().any(|name| name.starts_with("clue") || name.starts_with("hint"))
        };
        let is_doubtful = self.cells().any(|cell| is_wordy(&cell))
            || self.directives.columns.as_ref().is_some_and(is_named);
        let remedy = "If the clues come first, begin the list with #columns: clue, word; if not, with #columns: word, clue";
        (is_doubtful && matches!(self.layout.columns, Columns::Unnamed { .. }))
            .then(|| format!("The first column was taken for the words. {remedy}."))
    }

    fn clue_in_word(&self) -> Option<String> {
        let dash = |(row, cell): (&Row, &str)| {
            Some((row.line, *DASHES.iter().find(|dash| cell.contains(**dash))?))
        };
        let (line, dash) =
            self.cells().find_map(dash).filter(|_| self.directives.separator.is_none())?;
        let remedy = format!("If a clue follows it, begin the list with #separator: \"{dash}\"");
        Some(format!(
            "Line {line} has \"{dash}\" in its word. {remedy}; if not, with #separator: none."
        ))
    }

    fn comma_in_phrase(&self) -> Option<String> {
        let is_guess = self.directives.separator.is_none() && !self.layout.has_header();
        let is_rare =
            self.rows.iter().filter(|row| row.cells.len() > 1).count() * 2 <= self.rows.len();
        let (row, word) =
            self.cells().find(|(row, word)| row.is_prose && (is_rare || word.contains(' ')))?;
        let name = separator_name(self.separator);
        let remedy = format!(
            "If it is one phrase, begin the list with #separator: none; if not, with #separator: {name}"
        );
        let is_doubtful = is_guess && matches!(self.layout.columns, Columns::Unnamed { .. });
        is_doubtful.then(|| {
            format!("Line {} was read as {} and a clue. {remedy}.", row.line, quoted(word))
        })
    }

    fn dropped_cells(&self) -> Option<String> {
        if let Columns::AllWords = self.layout.columns {
            let remedy =
                "Put one word on each line, or name the columns, as in #columns: word, clue, other";
            return Some(format!("Every cell was read as a word. {remedy}."));
        }
        let remedy = "Put a clue with a separator in it in \"quotes\", or name every column, as in \
                      #columns: word, clue, other (or word, word, word)";
        Some(format!(
            "Line {} has text after its clue, which was dropped. {remedy}.",
            self.surplus?
        ))
    }

    /// Titles, headers and headings, where it is not clear that they are.
    fn not_words(&self) -> Option<String> {
        if self.layout.is_title_guessed {
            return Some("The first line was taken for a title. Begin it with # if it is one; if not, move it down.".into());
        }
        let is_side = |cell: &String| {
            SIDE_NAMES.contains(&cell.to_lowercase().as_str())
                || LANGUAGES
                    .iter()
                    .any(|l| l.name.eq_ignore_ascii_case(cell) || l.own_name == cell.to_lowercase())
        };
        let is_capital = |cell: &String| cell.starts_with(char::is_uppercase);
        let is_header = |first: &&Row| {
            let stands_out = self.rows.len() > 2
                && !self.rows[1..].iter().flat_map(|row| &row.cells).any(is_capital);
            first.cells.len() > 1
                && (first.cells.iter().all(is_side)
                    || first.cells.iter().any(is_side) && first.cells.iter().all(is_capital)
                    || stands_out && first.cells.iter().all(is_capital))
        };
        let header = self.rows.first().filter(is_header).filter(|_| !self.layout.has_header());

        let is_loud = |row: &Row| row.cells[0].chars().all(|c| c.is_uppercase() || c == ' ');
        let is_heading = |(at, pair): &(usize, &[Row])| {
            (*at == 0 || pair[0].after_gap)
                && pair[0].cells.len() == 1
                && is_loud(&pair[0])
                && !is_loud(&pair[1])
        };
        let headings: Vec<_> = self.rows.windows(2).enumerate().filter(is_heading).collect();
        let heading = headings.first().filter(|_| headings.len() > 1).map(|(_, pair)| &pair[0]);
        let row = header.or(heading).filter(|_| !self.directives.is_table())?;
        let (line, cell) = (row.line, quoted(&row.cells[0]));
        Some(format!(
            "Line {line}, {cell}, was read as a word. Begin a line with # if it is a heading."
        ))
    }

    fn lost_letters(&self) -> Option<String> {
        let is_twin =
            |word: &&&str| word.strip_suffix("'s").is_some_and(|base| self.words.contains(&base));
        if let Some(word) = self.words.iter().find(is_twin) {
            return Some(format!(
                "{} will be set as a word of its own. Leave such forms out, if that is not meant.",
                quoted(word)
            ));
        }
        let word =
            self.words.iter().find(|word| word.ends_with('?') && !word.contains([' ', '¿']))?;
        Some(format!(
            "{} may have lost a letter when the file was saved. Save it as UTF-8.",
            quoted(word)
        ))
    }

    fn language(&self) -> Option<String> {
        let letters: BTreeSet<char> =
            self.words.iter().flat_map(|word| word.chars()).filter(|c| !is_separator(*c)).collect();
        let is_lost_without = |language: &Language, c: char| {
            language.respells(c) || language.alphabet.contains(c) && without_accent(c) != c
        };
        let fits = |language: &&Language| letters.iter().all(|&c| language.uses(c));
        let matters = |language: &'static Language| {
            Some((language, *letters.iter().find(|&&c| is_lost_without(language, c))?))
        };
        let found: Vec<_> = LANGUAGES
            .iter()
            .filter(fits)
            .filter_map(matters)
            .filter(|_| !self.has_language)
            .collect();
        let codes = list(found.iter().map(|(language, _)| language.code), "or");
        let letter = found.first()?.1;
        Some(format!(
            "With no language, {letter} is not played as its language has it. Begin the list with #language: {codes}."
        ))
    }
}
