//! `parlour words check`: what a word list yields, how it was read, and each line that was skipped.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::console::say;
use crate::error::{Error, Result};
use crate::game::Settings;
use crate::prose::count;
use crate::stop::Stop;
use crate::words::{LANGUAGE, ListChoice, Skipped, WordList, read_list};

/// Lines are printed this many at a time, so that a long list is never held twice.
const LINES_PER_BATCH: usize = 4096;

pub fn run(file: &Path, language: &str, is_json: bool) -> Result<()> {
    let choice: ListChoice = Settings::only(&LANGUAGE, LANGUAGE.read(language)?).typed();
    let list = read_list(file, choice.language, &Stop::never())?;
    if is_json { print_as_json(&list) } else { print_as_text(&list) }
}

fn print_as_text(list: &WordList) -> Result<()> {
    say_each((0..list.len()).map(|index| list.entry(index)))?;
    say_each(list.skipped.iter().map(|skip| format!("skipped line {}: {skip}", skip.line)))?;
    say(&list.reading)?;
    say_each(list.warnings.iter().map(|warning| format!("Warning: {warning}")))?;
    say(format!("{} taken, {} skipped.", count(list.len(), "word"), list.skipped.len()))
}

fn say_each(mut lines: impl Iterator<Item = String>) -> Result<()> {
    loop {
        let batch: Vec<String> = lines.by_ref().take(LINES_PER_BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        say(batch.join("\n"))?;
    }
}

fn print_as_json(list: &WordList) -> Result<()> {
    let report = Report {
        words: list.words().collect(),
        skipped: &list.skipped,
        clues: Clues(list),
        warnings: &list.warnings,
        reading: &list.reading,
    };
    say(serde_json::to_string(&report).map_err(Error::input)?)
}

#[derive(Serialize)]
struct Report<'a> {
    words: Vec<&'a str>,
    skipped: &'a [Skipped],
    clues: Clues<'a>,
    warnings: &'a [String],
    reading: &'a str,
}

/// The words that have clues, as a JSON object that is written straight from the list.
struct Clues<'a>(&'a WordList);

impl Serialize for Clues<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(list) = self;
        let pairs = (0..list.len()).map(|index| (list.word(index), list.clue(index)));
        serializer.collect_map(pairs.filter(|(_, clue)| !clue.is_empty()))
    }
}
