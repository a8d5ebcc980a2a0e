//! Reads the text of a list into its words, and says how.

use std::collections::{BTreeSet, HashSet};

use super::directives::{Directives, separator_name};
use super::doubts::{LONGEST_CLUE, Reading};
use super::language::LanguageChoice;
use super::layout::{Columns, Layout};
use super::list::{WORDS_PER_LOOK, WordList};
use super::rows::{Row, Rows, likeliest_separator};
use super::skipped::{Reason, Skipped};
use super::spelling::Spelling;
use super::{dictionary, letters};
use crate::files::Text;
use crate::game::fingerprint;
use crate::prose::{is_control, joined, list};
use crate::stop::{Stop, Stoppable};

/// How many rows and words the doubts look at.
const SAMPLE: usize = 200;

/// The list's own language comes before the one that is `given`.
pub fn parse(text: &Text, given: LanguageChoice, stop: &Stop) -> Stoppable<WordList> {
    let directives = Directives::of(&text.body);
    let language = LanguageChoice(directives.language.0.or(given.0));
    let separator =
        directives.separator.clone().unwrap_or_else(|| likeliest_separator(&text.body).into());
    let rows = Rows::new(&text.body, &separator, directives.html == Some(true));
    let mut sample: Vec<Row> = rows.iter().take(SAMPLE).collect();
    let layout = Layout::of(&sample, &directives);
    let spelling = Spelling { language, is_strict: false };

    let (mut list, mut seen) = (WordList::new(language), HashSet::new());
    let (mut surplus, mut cut_clue) = (None, None);
    for (index, row) in rows.iter().enumerate() {
        if (index + 1) % WORDS_PER_LOOK == 0 {
            stop.go_on()?;
        }
        let skipped = |reason, character| Skipped { line: row.line, reason, character };
        if index < layout.titles || layout.is_header(&row) {
            let reason = if index < layout.titles { Reason::Title } else { Reason::Header };
            list.skipped.push(skipped(reason, None));
            continue;
        }
        let entries = layout.entries(&row);
        let (clue, is_whole) = clue_of(entries.clue, spelling);
        surplus = surplus.or(entries.has_surplus.then_some(row.line));
        cut_clue = cut_clue.or((!is_whole).then_some(row.line));
        for cell in entries.words {
            let word = spelling.lower_case(without_decoration(cell));
            match fault_of(&word, spelling) {
                Some((reason, character)) => list.skipped.push(skipped(reason, character)),
                None if seen.insert(fingerprint(&word)) => list.push(&word, &clue),
                None => list.skipped.push(skipped(Reason::Duplicate, None)),
            }
        }
    }

    let doubtful_header = layout.doubtful_header(&sample).filter(|_| directives.columns.is_none());
    let has_tab = |(_, line): &(u32, &str)| line.trim().contains('\t') && !line.starts_with('#');
    let mut lines = (1..).zip(text.body.lines()).filter(|_| separator != "\t");
    let stray_tab = lines.find(has_tab).map(|(line, _)| line);
    sample.drain(..layout.titles.min(sample.len()));
    sample.retain(|row| !layout.is_header(row));
    let words: Vec<&str> = list.words().take(SAMPLE).collect();
    let reading = Reading {
        directives: &directives,
        separator: &separator,
        layout: &layout,
        rows: &sample,
        words: &words,
        word_count: list.len(),
        skipped: &list.skipped,
        has_language: !language.is_none(),
        surplus,
        cut_clue,
        doubtful_header,
        stray_tab,
    };
    let remedy = "If any word looks wrong, save it as UTF-8";
    let doubt = |name| format!("The file is not UTF-8, and was taken to be {name}. {remedy}.");
    let encoding = text.guessed_encoding().map(doubt);
    let warnings = encoding.into_iter().chain(reading.warnings()).collect();
    let summary = summary(text, language, &reading);
    let letters =
        list.words().take(1000).flat_map(str::chars).filter(|c| !c.is_ascii() && c.is_alphabetic());
    let letters = BTreeSet::from_iter(letters.filter(|&c| !letters::is_combining_mark(c)));
    list.unusual_letters =
        letters.into_iter().filter(|&c| !language.0.is_some_and(|l| l.respells(c))).collect();
    (list.warnings, list.reading) = (warnings, summary);
    Ok(list)
}

fn fault_of(word: &str, spelling: Spelling) -> Option<(Reason, Option<char>)> {
    if let Some(stray) = letters::stray(word) {
        return Some((Reason::for_character(stray), Some(stray)));
    }
    let reason = match letters::measure(&spelling.spelled_out(word)) {
        (glyphs, _) if glyphs > letters::LONGEST || word.len() > 16 * letters::LONGEST => {
            Reason::TooLong
        }
        (_, ..2) => Reason::TooShort,
        _ if spelling.blocks(word) => Reason::Blocked,
        _ => return None,
    };
    Some((reason, None))
}

/// The clue as it is shown, and whether that is all of it.
fn clue_of(cell: &str, spelling: Spelling) -> (String, bool) {
    if cell.is_empty() || spelling.blocks(&cell.to_lowercase()) {
        return (String::new(), cell.is_empty());
    }
    let spaced = joined(cell.split_whitespace(), " ");
    let mut chars = spaced.chars().filter(|&c| !is_control(c));
    (chars.by_ref().take(LONGEST_CLUE).collect(), chars.next().is_none())
}

/// The word in `1. apple`, `- apple`, `'apple'` or `apple # a comment`.
fn without_decoration(cell: &str) -> &str {
    let comment = cell.as_bytes().windows(2).position(|pair| pair == b" #");
    let cell = &cell[..comment.unwrap_or(cell.len())];
    let unnumbered = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let marker: &[char] =
        if unnumbered.len() < cell.len() { &['.', ')'] } else { &['-', '*', '•'] };
    let word = unnumbered.strip_prefix(marker).unwrap_or(cell).trim();
    word.strip_prefix('\'').and_then(|w| w.strip_suffix('\'')).unwrap_or(word)
}

/// How the file was read, in a sentence or two.
fn summary(text: &Text, language: LanguageChoice, reading: &Reading) -> String {
    let order = match &reading.layout.columns {
        Columns::Named { words, clue, count } => {
            let words = list(words.iter().map(|at| at + 1), "and");
            match clue.filter(|clue| clue < count) {
                Some(at) => &format!("the word in column {words} and the clue in {}", at + 1),
                None => &format!("the word in column {words}"),
            }
        }
        Columns::Unnamed { .. } => "a word and then its clue",
        Columns::AllWords => "a word in every cell",
    };
    let columns = match reading.rows.iter().all(|row| row.cells.len() == 1) {
        true => "one word on each line",
        false => &format!("separator {}, {order}", separator_name(reading.separator)),
    };
    let is_foreign = |word: &&&str| !word.contains(' ') && !dictionary::has(word);
    let name = match language.0 {
        Some(language) => language.name,
        None if reading.words.iter().filter(is_foreign).count() * 2 > reading.words.len() => {
            "no language (most of the words are not English: see #language in the manual)"
        }
        None => "no language",
    };
    format!("Read as {}; {columns}; {name}.", text.encoding_name())
}
