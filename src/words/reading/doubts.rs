//! Finds where a list may not have been read as its author meant. No doubt changes the reading.

use std::collections::BTreeSet;

use super::directives::Directives;
use super::header::{Heading, heading_count, is_word_heading, says_it_is_a_title};
use super::row::{Row, column_count};
use super::separator::Separator;
use super::shape::{ClueColumn, Corrections, Shape, WordColumns};
use crate::files::Text;
use crate::prose::{count, list, quoted};
use crate::words::clue::LONGEST_CLUE;
use crate::words::doubt::Doubt;
use crate::words::language::{LANGUAGES, Language};
use crate::words::letters::{is_capitalised, is_separator, without_accent};
use crate::words::list::{Unplayable, WordList};
use crate::words::skipped::Reason;

/// How many of a list's first words are looked at.
const SAMPLE_WORDS: usize = 200;
/// A cell with more words than this reads like a clue.
const MOST_WORDS_IN_PHRASE: usize = 3;

/// How a list was read, and what it gave.
pub struct Evidence<'a> {
    pub text: &'a Text,
    pub directives: &'a Directives,
    pub corrections: &'a Corrections,
    pub shape: &'a Shape,
    pub header: &'a [Row],
    /// The first rows below the header.
    pub rows: &'a [Row],
    /// Whether a heading says which column has the words.
    pub are_words_named: bool,
    pub list: &'a WordList,
    pub cut_clue: Option<u32>,
}

/// Nothing is doubted that the list or the player has said.
pub fn doubts(evidence: &Evidence) -> Vec<Doubt> {
    let Evidence { corrections, directives, .. } = evidence;
    let mut doubts = Vec::new();
    for warning in &directives.warnings {
        doubts.push(Doubt::of_words(warning.clone(), "do without that line"));
    }
    if corrections.encoding.is_none() && !evidence.text.is_encoding_certain() {
        let name = evidence.shape.encoding.name();
        let cause = format!("The file is not UTF-8, and was taken to be {name}");
        doubts.push(Doubt::of_shape(cause, "choose its language or its encoding", "--encoding"));
    }
    if corrections.separator.is_none()
        && let Some(cause) = separator(evidence)
    {
        doubts.push(Doubt::of_shape(cause, "change the separator", "--separator"));
    }
    if corrections.header_rows.is_none()
        && !directives.is_table()
        && let Some(cause) = header(evidence)
    {
        doubts.push(Doubt::of_shape(cause, "say where the header is", "--header"));
    }
    if corrections.words.is_none()
        && corrections.clue.is_none()
        && let Some(cause) = columns(evidence)
    {
        doubts.push(Doubt::of_shape(cause, "choose the columns", "--word-column"));
    }
    doubts.extend(lost_lines(evidence.list));
    if let Some(line) = evidence.cut_clue {
        let cause = format!("The clue on line {line} was cut to {LONGEST_CLUE} characters");
        doubts.push(Doubt::of_words(cause, "reword it"));
    }
    if let Some(cause) = odd_word(evidence) {
        doubts.push(Doubt::of_words(cause, "mend or remove it"));
    }
    if let Some(cause) = missing_language(evidence.list) {
        doubts.push(Doubt::of_language(cause, "choose the language"));
    }
    doubts
}

impl Evidence<'_> {
    /// The first word of a row, as it stands in the file.
    fn word_in<'a>(&self, row: &'a Row) -> &'a str {
        self.shape.words.cells(row).first().copied().unwrap_or("")
    }
}

/// Another separator may be inside a word, or a phrase may have been cut in two.
fn separator(evidence: &Evidence) -> Option<String> {
    let is_guessed = evidence.directives.separator.is_none();
    let rows_with_clues = evidence.rows.iter().filter(|row| row.cells.len() > 1).count();
    let are_clues_rare = rows_with_clues * 2 <= evidence.rows.len();

    for row in evidence.rows {
        let word = evidence.word_in(row);
        let has_other_separator = word.contains('\t')
            || (is_guessed && [" - ", " – ", " — "].iter().any(|dash| word.contains(dash)));
        if has_other_separator {
            return Some(format!("Line {} has a tab or a dash inside its word", row.line));
        }
        // Both "week 3" and "river 912" have a space before a number.
        let may_be_a_phrase =
            evidence.shape.separator.is(" ") || (row.is_prose && word.contains(' '));
        let is_cut_in_two = may_be_a_phrase && row.has_letters_in(0) && row.has_letters_in(1);
        let is_doubtful = is_cut_in_two || (row.is_prose && are_clues_rare);
        if is_guessed && !evidence.are_words_named && row.cells.len() > 1 && is_doubtful {
            return Some(format!("Line {} was cut in two after {}", row.line, quoted(word)));
        }
    }
    None
}

/// A header may have been read as a word, or a word as a header.
fn header(evidence: &Evidence) -> Option<String> {
    let (first, rest) = evidence.rows.split_first()?;
    if let Some(header) = evidence.header.last() {
        let is_plain_title = says_it_is_a_title(header.cell(0)) || first.after_gap;
        // "front" and "back" name the sides of a card, but are also a pair of words.
        let has_entry_above =
            evidence.header.iter().rev().skip(1).any(|row| row.cells.len() == header.cells.len());
        let may_be_an_entry =
            header.cell(0) == "front" || (has_entry_above && header.cells.len() > 1);
        let is_plain_header =
            !may_be_an_entry && (heading_count(header) >= 2 || is_word_heading(header.cell(0)));
        if header.is_header || is_plain_header || (header.cells.len() == 1 && is_plain_title) {
            return None;
        }
        return Some(format!(
            "Line {}, {}, was taken for a header",
            header.line,
            quoted(header.cell(0))
        ));
    }

    let has_one_heading = first.cells.len() > 1
        && first.cells.iter().any(|cell| Heading::of(cell).is_some_and(Heading::is_telling));
    let mut later_cells = rest.iter().flat_map(|row| &row.cells);
    let has_only_capitals = first.cells.iter().all(|cell| is_capitalised(cell))
        && rest.len() > 1
        && !later_cells.any(|cell| is_capitalised(cell));
    if !has_one_heading && !has_only_capitals {
        return None;
    }
    Some(format!(
        "Line {}, {}, was read as a word, and not as a header",
        first.line,
        quoted(first.cell(0))
    ))
}

/// Where no heading names the words, the wrong column may have been taken.
fn columns(evidence: &Evidence) -> Option<String> {
    let Shape { words, clue, separator, .. } = evidence.shape;
    let WordColumns::These(columns) = words else {
        return Some("Every cell was read as a word".to_owned());
    };

    let named_columns = match &evidence.directives.columns {
        Some(names) => names.len(),
        None if evidence.header.iter().any(|row| row.is_header || heading_count(row) > 0) => {
            column_count(evidence.header)
        }
        None => 0,
    };
    let is_unused = |column: &usize| {
        !words.has(*column)
            && *clue != ClueColumn::At(*column)
            && !evidence.directives.ignored.contains(column)
    };
    let has_unused_text = |row: &&Row| {
        (named_columns..row.cells.len()).filter(is_unused).any(|column| row.has_letters_in(column))
    };
    if let Some(row) = evidence.rows.iter().find(has_unused_text) {
        let place = if *separator == Separator::Json { "Entry" } else { "Line" };
        return Some(format!(
            "{place} {} has more columns than a word and a clue, which were dropped",
            row.line
        ));
    }

    let looks_reversed = |row: &Row| {
        let word = evidence.word_in(row);
        let is_wordy = (word.contains(", ") && !word.contains(", -"))
            || word.split(' ').count() > MOST_WORDS_IN_PHRASE;
        is_wordy && !clue.cell(row).is_empty() && !clue.cell(row).contains(' ')
    };
    let names_no_word = evidence.directives.columns.is_some();
    if !evidence.are_words_named && (names_no_word || evidence.rows.iter().any(looks_reversed)) {
        return Some(format!(
            "Column {} was taken for the words, but may hold the clues",
            columns.first()? + 1
        ));
    }
    None
}

fn lost_lines(list: &WordList) -> Option<Doubt> {
    let lost: Vec<_> = list.skipped.iter().filter(|skipped| skipped.reason.is_a_loss()).collect();
    let first = lost.first()?;
    let problem = if lost.len() > list.len() {
        "Most lines were skipped".to_owned()
    } else {
        format!(
            "{} {} skipped",
            count(lost.len(), "line"),
            if lost.len() == 1 { "was" } else { "were" }
        )
    };
    // The entry is named too, since someone who typed the list has never seen its lines.
    let entry = list.unplayable.iter().find(|unplayable| unplayable.why == **first);
    let cause = match entry {
        Some(Unplayable { entry, .. })
            if first.reason != Reason::Blocked && !entry.word.is_empty() =>
        {
            format!("{problem}: {}, on line {}, {first}", quoted(&entry.word), first.line)
        }
        _ => format!("{problem}: line {} {first}", first.line),
    };
    if first.reason == Reason::Blocked && list.language.is_none() {
        return Some(Doubt::of_language(cause, "say that it is not English"));
    }
    Some(Doubt::of_words(cause, "see and mend what is wrong"))
}

/// Something that will be played, but was probably not meant to be.
fn odd_word(evidence: &Evidence) -> Option<String> {
    let words: Vec<&str> = evidence.list.words().take(SAMPLE_WORDS).collect();
    for word in &words {
        // A spelling checker's list has forms such as `apple's` beside `apple`.
        if word.strip_suffix("'s").is_some_and(|base| words.contains(&base)) {
            return Some(format!("{} will be set as a word of its own", quoted(word)));
        }
        // A program that cannot save a letter writes a question mark, so that `café` becomes `caf?`.
        if word.ends_with('?') && !word.contains([' ', '¿']) {
            return Some(format!(
                "{} may have lost a letter when the file was saved",
                quoted(word)
            ));
        }
    }

    let is_in_capitals = |row: &Row| row.cell(0).chars().all(|c| c.is_uppercase() || c == ' ');
    let opens_section = |pair: &&[Row]| {
        pair[0].after_gap
            && pair[0].cells.len() == 1
            && pair[0].cell(0).len() > 1
            && is_in_capitals(&pair[0])
            && !is_in_capitals(&pair[1])
    };
    let heading = &evidence.rows.windows(2).find(opens_section)?[0];
    Some(format!(
        "Line {}, {}, may be a heading, but was read as a word",
        heading.line,
        quoted(heading.cell(0))
    ))
}

/// The list names no language, but its letters fit some in which that makes a difference.
fn missing_language(words: &WordList) -> Option<String> {
    if !words.language.is_none() {
        return None;
    }
    let characters = words.words().take(SAMPLE_WORDS).flat_map(str::chars);
    let letters: BTreeSet<char> = characters.filter(|&c| !is_separator(c)).collect();

    let mut names = Vec::new();
    let mut examples = Vec::new();
    for language in &LANGUAGES {
        if letters.iter().all(|&letter| language.uses(letter))
            && let Some(letter) = letters.iter().find(|&&letter| is_special_in(language, letter))
        {
            names.push(language.name);
            examples.push(letter);
        }
    }
    let letter = examples.first()?;
    Some(format!("With no language, {letter} is not played as it is in {}", list(names, "or")))
}

/// Whether a language plays a letter differently from a list that has no language.
fn is_special_in(language: &Language, letter: char) -> bool {
    let keeps_accent = language.alphabet.contains(letter) && without_accent(letter) != letter;
    keeps_accent || language.respells(letter)
}
