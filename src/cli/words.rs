//! `parlour words check`: what a word list yields, and each line skipped with its reason.

use std::path::Path;

use serde::Serialize;

use super::console::say;
use crate::error::{Error, Result};
use crate::prose::count;
use crate::stop::Stop;
use crate::words::{Skipped, WordList};

/// Lines are printed this many at a time, so that a long list is never held twice.
const BATCH: usize = 4096;

pub fn run(file: &Path, is_json: bool) -> Result<()> {
    let list = WordList::shared(file, &Stop::never())?;
    if is_json {
        let report = Report { words: list.words().collect(), skipped: &list.skipped };
        return say(serde_json::to_string(&report).map_err(Error::input)?);
    }
    let word = |index: usize| match list.clue(index) {
        "" => list.word(index).to_owned(),
        clue => format!("{}  ({clue})", list.word(index)),
    };
    let skipped = |skip: &Skipped| format!("skipped line {}: {}", skip.line, skip.reason);
    let skipped = list.skipped.iter().map(skipped);
    let summary = format!("{} taken, {} skipped.", count(list.len(), "word"), list.skipped.len());
    let mut lines = (0..list.len()).map(word).chain(skipped).chain([summary]).peekable();
    while lines.peek().is_some() {
        say(lines.by_ref().take(BATCH).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    words: Vec<&'a str>,
    skipped: &'a [Skipped],
}
