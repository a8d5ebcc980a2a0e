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
const BATCH: usize = 4096;

pub fn run(file: &Path, language: &str, is_json: bool) -> Result<()> {
    let ListChoice { language, .. } = Settings::only(&LANGUAGE, LANGUAGE.read(language)?).typed();
    let list = read_list(file, language, &Stop::never())?;
    if is_json {
        let WordList { skipped, warnings, reading, .. } = &*list;
        let report =
            Report { words: list.words().collect(), skipped, clues: &list, warnings, reading };
        return say(serde_json::to_string(&report).map_err(Error::input)?);
    }
    let skipped = list.skipped.iter().map(|skip| format!("skipped line {}: {skip}", skip.line));
    let warnings = list.warnings.iter().map(|warning| format!("Warning: {warning}"));
    let summary = format!("{} taken, {} skipped.", count(list.len(), "word"), list.skipped.len());
    let lines = (0..list.len()).map(|index| list.entry(index)).chain(skipped);
    let mut lines = lines.chain([list.reading.clone()]).chain(warnings).chain([summary]).peekable();
    while lines.peek().is_some() {
        say(lines.by_ref().take(BATCH).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    words: Vec<&'a str>,
    skipped: &'a [Skipped],
    #[serde(serialize_with = "clues")]
    clues: &'a WordList,
    warnings: &'a [String],
    reading: &'a str,
}

fn clues<S: Serializer>(list: &&WordList, serializer: S) -> Result<S::Ok, S::Error> {
    let pairs = (0..list.len()).map(|index| (list.word(index), list.clue(index)));
    serializer.collect_map(pairs.filter(|(_, clue)| !clue.is_empty()))
}
