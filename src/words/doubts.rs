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
        let tab = "has a tab, which is not this list's separator. Use one separator on every line.";
        let header = "was taken for a header, so some text is unused. If it is none, begin the \
                      list with #columns: word, clue.";
        let cut =
            format!("was cut short, or is on the blocklist. Reword it, in at most {LONGEST_CLUE}");
        let doubts = [
            self.losses(),
            self.stray_tab.map(|line| format!("Line {line} {tab}")),
            self.doubtful_header.map(|line| format!("Line {line} {header}")),
            self.column_order(),
            self.clue_in_word(),
            self.comma_in_phrase(),
            self.dropped_cells(),
            self.cut_clue.map(|line| format!("The clue on line {line} {cut} characters.")),
            self.not_words(),
            self.lost_letters(),
            self.language(),
        ];
        self.directives.warnings.iter().cloned().chain(doubts.into_iter().flatten()).collect()
    }

    /// Each of the first rows, and its first word as it stands in the file.
    fn cells(&self) -> impl Iterator<Item = (&Row, &str)> {
        let word = |row| self.layout.entries(row).words.first().copied().unwrap_or("");
        self.rows.iter().map(move |row| (row, word(row)))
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
        let is_clue = |name: &String| name.starts_with("clue") || name.starts_with("hint");
        let is_doubtful = self.cells().any(|cell| is_wordy(&cell))
            || self.directives.columns.iter().flatten().any(is_clue);
        let remedy = "If the clues come first, begin the list with #columns: clue, word; if not, \
                      with #columns: word, clue";
        (is_doubtful && matches!(self.layout.columns, Columns::Unnamed { .. }))
            .then(|| format!("The first column was taken for the words. {remedy}."))
    }

    fn clue_in_word(&self) -> Option<String> {
        let dash = |(row, cell): (&Row, &str)| {
            Some((row.line, *DASHES.iter().find(|dash| cell.contains(**dash))?))
        };
        let (line, dash) =
            self.cells().find_map(dash).filter(|_| self.directives.separator.is_none())?;
        Some(format!(
            "Line {line} has \"{dash}\" in its word. If a clue follows it, begin the list with \
             #separator: \"{dash}\"; if not, with #separator: none."
        ))
    }

    fn comma_in_phrase(&self) -> Option<String> {
        let is_guess = self.directives.separator.is_none() && !self.layout.has_header();
        let is_rare =
            self.rows.iter().filter(|row| row.cells.len() > 1).count() * 2 <= self.rows.len();
        let (row, word) =
            self.cells().find(|(row, word)| row.is_prose && (is_rare || word.contains(' ')))?;
        let (line, word, name) = (row.line, quoted(word), separator_name(self.separator));
        (is_guess && matches!(self.layout.columns, Columns::Unnamed { .. })).then(|| {
            format!(
                "Line {line} was read as {word} and a clue. If it is one phrase, begin the list \
             with #separator: none; if not, with #separator: {name}."
            )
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
        let line = self.surplus?;
        Some(format!("Line {line} has text after its clue, which was dropped. {remedy}."))
    }

    /// Titles, headers and headings, where it is not clear that they are.
    fn not_words(&self) -> Option<String> {
        if self.layout.is_title_guessed {
            let remedy = "Begin it with # if it is one; if not, move it down";
            return Some(format!("The first line was taken for a title. {remedy}."));
        }
        let is_side = |cell: &String| {
            let name = cell.to_lowercase();
            let names_it = |l: &Language| l.name.eq_ignore_ascii_case(cell) || l.own_name == name;
            SIDE_NAMES.contains(&name.as_str()) || LANGUAGES.iter().any(names_it)
        };
        let is_capital = |cell: &String| cell.starts_with(char::is_uppercase);
        let is_header = |Row { cells, .. }: &&Row| {
            let stands_out = self.rows.len() > 2
                && !self.rows[1..].iter().flat_map(|row| &row.cells).any(is_capital);
            let names_sides = cells.len() > 1 && cells.iter().any(is_side);
            names_sides && cells.iter().all(is_side)
                || (names_sides || stands_out) && cells.iter().all(is_capital)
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
        let otherwise = if header.is_some() { "; if not, move it down" } else { "" };
        let remedy = format!("Begin a line with # if it is a heading{otherwise}");
        Some(format!("Line {}, {}, was read as a word. {remedy}.", row.line, quoted(&row.cells[0])))
    }

    fn lost_letters(&self) -> Option<String> {
        let is_twin =
            |word: &&&str| word.strip_suffix("'s").is_some_and(|base| self.words.contains(&base));
        if let Some(word) = self.words.iter().find(is_twin) {
            let remedy = "Leave such forms out, if that is not meant";
            return Some(format!("{} will be set as a word of its own. {remedy}.", quoted(word)));
        }
        let is_maimed = |word: &&&str| word.ends_with('?') && !word.contains([' ', '¿']);
        let word = quoted(self.words.iter().find(is_maimed)?);
        Some(format!("{word} may have lost a letter when the file was saved. Save it as UTF-8."))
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
        let found: Vec<_> = LANGUAGES.iter().filter(fits).filter_map(matters).collect();
        let codes = list(found.iter().map(|(language, _)| language.code), "or");
        let (_, letter) = found.first().filter(|_| !self.has_language)?;
        let remedy = format!("Begin the list with #language: {codes}");
        Some(format!("With no language, {letter} is not played as its language has it. {remedy}."))
    }
}
