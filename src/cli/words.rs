//! `parlour words`: checks a word list, and adds, lists and removes the kept ones.

use std::path::Path;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::arguments::{ShapeFlags, WordsCommand};
use super::console::{say, warn};
use super::invocation::Invocation;
use crate::error::{Error, Result, bail};
use crate::game::Settings;
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::words::reading::{ClueColumn, Corrections, Reading, WordColumns, read_file};
use crate::words::{
    Doubt, LANGUAGE, LanguageChoice, Library, ListChoice, ListFile, Skipped, WordList,
};

/// Lines are printed this many at a time, so that a long list is never held twice.
const LINES_PER_BATCH: usize = 4096;
/// How many of its first words are shown when a list is added.
const WORDS_SHOWN: usize = 5;

pub fn run(invocation: &Invocation, command: WordsCommand, is_json: bool) -> Result<()> {
    let library = &invocation.flags.library;
    match command {
        WordsCommand::Check { file, shape } => {
            let kept = if file.exists() { None } else { library.path_of(&file.to_string_lossy()) };
            let list = read(&kept.unwrap_or(file), &shape)?.list;
            if is_json { print_as_json(&list) } else { print_as_text(&list) }
        }
        WordsCommand::Add { file, name, shape } => add(library, &file, name, &shape, is_json),
        WordsCommand::List => print_kept(library, is_json),
        WordsCommand::Remove { name } => {
            let Some(kept) = library.find(&name) else {
                bail!("there is no list called {}; `parlour words list` names them", quoted(&name));
            };
            let place = invocation.first_players_session()?.remove_list(&kept)?;
            warn(format!(
                "{} is removed, and its file is now {}",
                quoted(&kept.name),
                place.display()
            ));
            if is_json { print_kept(library, true) } else { Ok(()) }
        }
    }
}

fn read(file: &Path, flags: &ShapeFlags) -> Result<Reading> {
    let language = LANGUAGE.read(flags.language.as_deref().unwrap_or_default())?;
    let language = Settings::only(&LANGUAGE, language).typed::<ListChoice>().language;
    let mut corrections = Corrections {
        encoding: flags.encoding,
        separator: flags.separator.clone(),
        header_rows: if flags.header == Some(false) { Some(0) } else { None },
        words: flags.word_column.clone(),
        clue: flags.clue_column,
        ..Corrections::default()
    };
    let mut reading = read_file(file, language, &corrections, &Stop::never())?;
    // Any title above the header is still found by the guess.
    if flags.header == Some(true) {
        corrections.header_rows = Some(reading.shape.header_rows.max(1));
        reading = read_file(file, language, &corrections, &Stop::never())?;
    }
    check_columns(flags, &reading)?;
    Ok(reading)
}

/// Refuses a column that the file does not have, and one that is given for both words and clues.
fn check_columns(flags: &ShapeFlags, reading: &Reading) -> Result<()> {
    let mut given = Vec::new();
    if let Some(WordColumns::These(columns)) = &flags.word_column {
        given.extend(columns);
    }
    if let Some(ClueColumn::At(column)) = &flags.clue_column {
        if reading.shape.words.has(*column) {
            bail!(
                "column {} cannot hold both the words and the clues; give --word-column too, with another",
                column + 1
            );
        }
        given.push(column);
    }
    if let Some(&column) = given.into_iter().find(|&&column| column >= reading.column_count()) {
        let columns = count(reading.column_count(), "column");
        let separator = &reading.shape.separator;
        bail!(
            "there is no column {}: with the separator {separator}, the file has {columns}",
            column + 1
        );
    }
    Ok(())
}

fn add(
    library: &Library,
    file: &Path,
    name: String,
    flags: &ShapeFlags,
    is_json: bool,
) -> Result<()> {
    library.check_name(&name, None)?;
    let list = read(file, flags)?.list;
    if list.is_empty() {
        let remedy = "`parlour words check` tells why, and takes the same flags";
        bail!("{} holds no words; {remedy}", file.display());
    }
    let kept = library.add(&ListFile::of(name, &list))?;
    if is_json {
        return say(json!({
            "name": kept.name,
            "words": list.len(),
            "file": kept.path.to_string_lossy(),
            "skipped": list.skipped,
            "warnings": list.warnings(),
            "reading": list.reading,
        }));
    }

    for Doubt { cause, remedy, flag, .. } in &list.doubts {
        let way = match flag {
            Some(flag) => format!("remove the list, and add it again with {flag}"),
            None => "import the file on a word game's set-up screen".to_owned(),
        };
        warn(format!("warning: {cause}. To {remedy}, {way}."));
    }
    say(&list.reading)?;
    say_each((0..list.len().min(WORDS_SHOWN)).map(|index| format!("  {}", list.describe(index))))?;
    say(format!(
        "{} has {}. It is kept as {}",
        quoted(&kept.name),
        count(list.len(), "word"),
        kept.path.display()
    ))
}

fn print_kept(library: &Library, is_json: bool) -> Result<()> {
    let mut objects = Vec::new();
    let mut lines = Vec::new();
    for kept in library.all() {
        let reading = read_file(
            &kept.path,
            LanguageChoice::default(),
            &Corrections::default(),
            &Stop::never(),
        );
        let words =
            reading.inspect_err(|problem| warn(problem)).map_or(0, |reading| reading.list.len());
        lines.push(format!("{}: {}", kept.name, count(words, "word")));
        objects.push(json!({"name": kept.name, "words": words}));
    }
    if is_json {
        say(json!({"lists": objects}))
    } else if lines.is_empty() {
        say(
            "No list is kept yet. Type one on a word game's set-up screen, or use `parlour words add`.",
        )
    } else {
        say(lines.join("\n"))
    }
}

fn print_as_text(list: &WordList) -> Result<()> {
    say_each((0..list.len()).map(|index| list.describe(index)))?;
    say_each(list.skipped.iter().map(|skip| format!("skipped line {}: {skip}", skip.line)))?;
    say(&list.reading)?;
    say_each(list.doubts.iter().map(|warning| format!("Warning: {warning}")))?;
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
        warnings: &list.warnings(),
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
        let pairs = (0..list.len()).map(|index| (list.word(index), list.written_clue(index)));
        serializer.collect_map(pairs.filter(|(_, clue)| !clue.is_empty()))
    }
}
