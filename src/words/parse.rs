//! Reads the text of a list into its words, and says how.

use std::collections::{BTreeSet, HashSet};

use super::directives::{Directives, separator_name};
use super::doubts::{self, LONGEST_CLUE, Reading, SuspectLines};
use super::language::LanguageChoice;
use super::layout::{Columns, Layout, NamedColumns};
use super::list::{WORDS_PER_LOOK, WordList};
use super::rows::{Row, Rows, likeliest_separator};
use super::skipped::{Reason, Skipped};
use super::spelling::Spelling;
use super::{dictionary, letters};
use crate::files::Text;
use crate::game::fingerprint;
use crate::prose::{is_control, joined, list};
use crate::stop::{Stop, Stoppable};

/// How many rows and words the warnings and the summary are based on.
const SAMPLE_SIZE: usize = 200;
/// How many words are searched for letters beyond a to z.
const LETTER_SAMPLE_WORDS: usize = 1000;
/// A glyph can carry any number of marks, so a word's bytes are limited as well as its glyphs.
const MOST_WORD_BYTES: usize = 16 * letters::LONGEST;

/// Reads a list. Its own `#language` line comes before the language that is `given`.
pub fn parse(text: &Text, given: LanguageChoice, stop: &Stop) -> Stoppable<WordList> {
    let directives = Directives::of(&text.body);
    let language = if directives.language.is_none() { given } else { directives.language };
    let separator = match &directives.separator {
        Some(separator) => separator.clone(),
        None => likeliest_separator(&text.body).to_string(),
    };
    let is_html = directives.html.unwrap_or(false);
    let rows = Rows::new(&text.body, &separator, is_html);
    let first_rows: Vec<Row> = rows.iter().take(SAMPLE_SIZE).collect();
    let layout = Layout::of(&first_rows, &directives);

    let mut builder = ListBuilder::new(language);
    builder.add_rows(&rows, &layout, stop)?;
    let ListBuilder { mut list, mut suspect_lines, .. } = builder;

    if directives.columns.is_none() {
        suspect_lines.doubtful_header = layout.doubtful_header(&first_rows);
    }
    if separator != "\t" {
        suspect_lines.stray_tab = first_line_with_tab(&text.body);
    }
    let first_words: Vec<&str> = list.words().take(SAMPLE_SIZE).collect();
    let reading = Reading {
        directives: &directives,
        separator: &separator,
        layout: &layout,
        rows: &without_title_and_header(first_rows, &layout),
        words: &first_words,
        word_count: list.len(),
        skipped: &list.skipped,
        has_language: !language.is_none(),
        suspect_lines,
    };
    let warnings = warnings(text, &reading);
    let summary = summary(text, language, &reading);

    list.warnings = warnings;
    list.reading = summary;
    list.unusual_letters = unusual_letters(&list);
    Ok(list)
}

/// A list while its rows are being added.
struct ListBuilder {
    list: WordList,
    spelling: Spelling,
    /// The fingerprint of each word so far, which takes less room than the word.
    seen: HashSet<u64>,
    suspect_lines: SuspectLines,
}

impl ListBuilder {
    fn new(language: LanguageChoice) -> Self {
        Self {
            list: WordList::new(language),
            spelling: Spelling { language, is_strict: false },
            seen: HashSet::new(),
            suspect_lines: SuspectLines::default(),
        }
    }

    fn add_rows(&mut self, rows: &Rows, layout: &Layout, stop: &Stop) -> Stoppable<()> {
        for (index, row) in rows.iter().enumerate() {
            if (index + 1).is_multiple_of(WORDS_PER_LOOK) {
                stop.check()?;
            }
            if index < layout.title_rows {
                self.skip(row.line, Reason::Title);
            } else if layout.is_header(&row) {
                self.skip(row.line, Reason::Header);
            } else {
                self.add_row(&row, &layout.columns);
            }
        }
        Ok(())
    }

    fn add_row(&mut self, row: &Row, columns: &Columns) {
        let entries = columns.entries(row);
        let clue = Clue::of(entries.clue, self.spelling);
        if entries.has_surplus && self.suspect_lines.surplus.is_none() {
            self.suspect_lines.surplus = Some(row.line);
        }
        if !clue.is_whole && self.suspect_lines.cut_clue.is_none() {
            self.suspect_lines.cut_clue = Some(row.line);
        }

        for cell in entries.words {
            let word = self.spelling.lower_case(without_decoration(cell));
            self.add_word(&word, &clue.text, row.line);
        }
    }

    /// Adds a word to the list, or else notes why it was skipped.
    fn add_word(&mut self, word: &str, clue: &str, line: u32) {
        if let Some(stray) = letters::stray(word) {
            let reason = Reason::for_character(stray);
            self.list.skipped.push(Skipped { line, reason, character: Some(stray) });
            return;
        }

        let length = letters::measure(&self.spelling.spelled_out(word));
        if length.glyphs > letters::LONGEST || word.len() > MOST_WORD_BYTES {
            self.skip(line, Reason::TooLong);
        } else if length.letters < letters::SHORTEST {
            self.skip(line, Reason::TooShort);
        } else if self.spelling.blocks(word) {
            self.skip(line, Reason::Blocked);
        } else if self.seen.insert(fingerprint(word)) {
            self.list.push(word, clue);
        } else {
            self.skip(line, Reason::Duplicate);
        }
    }

    fn skip(&mut self, line: u32, reason: Reason) {
        self.list.skipped.push(Skipped { line, reason, character: None });
    }
}

/// A clue as it is shown.
struct Clue {
    text: String,
    /// Whether the text is all that the list gave.
    is_whole: bool,
}

impl Clue {
    fn of(cell: &str, spelling: Spelling) -> Self {
        if cell.is_empty() {
            return Self { text: String::new(), is_whole: true };
        }
        if spelling.blocks(&cell.to_lowercase()) {
            return Self { text: String::new(), is_whole: false };
        }

        let mut text = joined(cell.split_whitespace(), " ");
        text.retain(|c| !is_control(c));
        match text.char_indices().nth(LONGEST_CLUE) {
            Some((cut, _)) => Self { text: text[..cut].to_owned(), is_whole: false },
            None => Self { text, is_whole: true },
        }
    }
}

/// The word in `1. apple`, `- apple`, `'apple'` or `apple # a comment`.
fn without_decoration(cell: &str) -> &str {
    let word = without_bullet(without_comment(cell)).trim();
    let unquoted = word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    unquoted.unwrap_or(word)
}

fn without_comment(cell: &str) -> &str {
    // On text as short as a word, this is quicker than setting up `str::find`.
    match cell.as_bytes().windows(2).position(|pair| pair == b" #") {
        Some(start) => &cell[..start],
        None => cell,
    }
}

/// The cell without the number or the bullet that an item of a typed list begins with.
fn without_bullet(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = after_number.len() < cell.len();
    if has_number {
        after_number.strip_prefix(['.', ')']).unwrap_or(cell)
    } else {
        cell.strip_prefix(['-', '*', '•']).unwrap_or(cell)
    }
}

/// The number of the first line that has a tab inside it, and is not a comment.
fn first_line_with_tab(text: &str) -> Option<u32> {
    let index =
        text.lines().position(|line| line.trim().contains('\t') && !line.starts_with('#'))?;
    Some(index as u32 + 1)
}

fn without_title_and_header(rows: Vec<Row>, layout: &Layout) -> Vec<Row> {
    rows.into_iter().skip(layout.title_rows).filter(|row| !layout.is_header(row)).collect()
}

/// The letters beyond a to z that are played in the list's first words, each once and in order.
fn unusual_letters(list: &WordList) -> Vec<char> {
    let mut found = BTreeSet::new();
    for c in list.words().take(LETTER_SAMPLE_WORDS).flat_map(str::chars) {
        if !c.is_ascii() && c.is_alphabetic() && !letters::is_combining_mark(c) {
            found.insert(c);
        }
    }
    if let LanguageChoice(Some(language)) = list.language {
        found.retain(|&letter| !language.respells(letter));
    }
    found.into_iter().collect()
}

fn warnings(text: &Text, reading: &Reading) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(encoding) = text.guessed_encoding() {
        let remedy = "If any word looks wrong, save it as UTF-8";
        warnings.push(format!("The file is not UTF-8, and was taken to be {encoding}. {remedy}."));
    }
    warnings.extend(doubts::warnings(reading));
    warnings
}

/// How the file was read, in a sentence.
fn summary(text: &Text, language: LanguageChoice, reading: &Reading) -> String {
    let encoding = text.encoding_name();
    let columns = describe_columns(reading);
    let language = describe_language(language, reading.words);
    format!("Read as {encoding}; {columns}; {language}.")
}

fn describe_columns(reading: &Reading) -> String {
    if reading.rows.iter().all(|row| row.cells.len() == 1) {
        return "one word on each line".to_owned();
    }
    let order = match &reading.layout.columns {
        Columns::Named(named) => describe_named_columns(named),
        Columns::Unnamed { .. } => "a word and then its clue".to_owned(),
        Columns::AllWords => "a word in every cell".to_owned(),
    };
    format!("separator {}, {order}", separator_name(reading.separator))
}

fn describe_named_columns(columns: &NamedColumns) -> String {
    let words = list(columns.words.iter().map(|column| column + 1), "and");
    if columns.clue < columns.count {
        format!("the word in column {words} and the clue in {}", columns.clue + 1)
    } else {
        format!("the word in column {words}")
    }
}

fn describe_language(language: LanguageChoice, words: &[&str]) -> &'static str {
    if let LanguageChoice(Some(language)) = language {
        return language.name;
    }
    let foreign_words = words.iter().filter(|word| !word.contains(' ') && !dictionary::has(word));
    if foreign_words.count() * 2 > words.len() {
        "no language (most of the words are not English: see #language in the manual)"
    } else {
        "no language"
    }
}
