//! Takes a list from its bytes to its words.

use std::path::Path;

use super::builder::ListBuilder;
use super::columns::Columns;
use super::directives::Directives;
use super::doubts::{Evidence, doubts};
use super::header::{Heading, header_rows, heading_count};
use super::row::{Row, column_count};
use super::rows::{LONGEST_LINE, Rows};
use super::separator::Separator;
use super::shape::{ClueColumn, Corrections, Shape, WordColumns};
use super::{json, markdown};
use crate::error::{Error, Result, bail};
use crate::files::{Limit, NotText, Text, USUAL_COUNTRY, read_bytes};
use crate::prose::{list, with_commas};
use crate::stop::Stop;
use crate::words::dictionary;
use crate::words::language::LanguageChoice;
use crate::words::list::{WORDS_PER_LOOK, WordList};
use crate::words::skipped::Reason;

/// The shape is guessed from this many rows, or from fewer that hold this many cells.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_CELLS: usize = 10_000;

/// A file is refused once it has more unplayable entries than this, and more of them than words.
const MOST_UNPLAYABLE: usize = 100_000;
/// Markdown and JSON take far more memory than their text does, so their files must be smaller.
const MOST_MEBIBYTES_OF_MARKUP: usize = 16;

/// A list, and how it was read.
pub struct Reading {
    pub list: WordList,
    pub shape: Shape,
    /// The first rows of the file, with any header.
    pub first_rows: Vec<Row>,
}

impl Reading {
    pub fn column_count(&self) -> usize {
        column_count(&self.first_rows)
    }
}

pub fn read_file(
    path: &Path,
    language: LanguageChoice,
    corrections: &Corrections,
    stop: &Stop,
) -> Result<Reading> {
    stop.check()?;
    match read(&read_bytes(path, Limit::WORD_LIST)?, language, corrections, stop) {
        Err(Error::Input(problem)) => bail!("{}: {problem}", path.display()),
        result => result,
    }
}

/// Reads text that was typed or pasted into a list. No line of it is taken for a header, and on a single
/// line no cell is dropped: more than a word and its clue are all words.
pub fn read_typed(text: &str, language: LanguageChoice) -> Result<Reading> {
    let mut corrections = Corrections { header_rows: Some(0), ..Corrections::default() };
    let reading = read(text.as_bytes(), language, &corrections, &Stop::never())?;
    if reading.first_rows.len() > 1 || reading.column_count() <= 2 {
        return Ok(reading);
    }
    corrections.words = Some(WordColumns::All);
    read(text.as_bytes(), language, &corrections, &Stop::never())
}

/// Reads a list. Its own `#language` line comes before the language that is `given`.
///
/// # Errors
/// If the bytes are no text, or are plainly no word list.
pub fn read(
    bytes: &[u8],
    given: LanguageChoice,
    corrections: &Corrections,
    stop: &Stop,
) -> Result<Reading> {
    read_as_saved_in(USUAL_COUNTRY, bytes, given, corrections, stop)
}

/// The `country` guides the guess at the encoding, unless the list's language points to another.
fn read_as_saved_in(
    country: &str,
    bytes: &[u8],
    given: LanguageChoice,
    corrections: &Corrections,
    stop: &Stop,
) -> Result<Reading> {
    let decode = |language: LanguageChoice| match (corrections.encoding, language.0) {
        (Some(encoding), _) => Text::decode_as(bytes, encoding),
        (None, Some(language)) if language.country != USUAL_COUNTRY => {
            Text::decode_from(bytes, language.country)
        }
        (None, _) => Text::decode_from(bytes, country),
    };
    let mut text = decode(given).map_err(not_text)?;
    let directives = Directives::of(&text.body);
    let declared = if directives.language.is_none() { given } else { directives.language };
    let language = corrections.language.unwrap_or(declared);
    if language != given && !text.is_encoding_certain() {
        text = decode(language).map_err(not_text)?;
    }

    let said_separator = corrections.separator.clone().or_else(|| directives.separator.clone());
    let separator = said_separator.unwrap_or_else(|| Separator::guess(&text.body));
    let table = Table::of(&text.body, &separator, directives.html.unwrap_or(false))?;
    let first_rows = table.sample();

    let header_rows =
        corrections.header_rows.unwrap_or_else(|| header_rows_of(&first_rows, &directives));
    let (header, rows) = first_rows.split_at(header_rows.min(first_rows.len()));
    let names = directives.columns.as_ref().or(header.last().map(|row| &row.cells));
    let columns = Columns {
        rows,
        headings: names.into_iter().flatten().map(|name| Heading::of(name)).collect(),
        ignored: &directives.ignored,
        is_table: directives.is_table() || header.last().is_some_and(|row| row.cells.len() > 1),
        language,
    };
    // A header such as "Polski" tells of the encoding too, so the file is read once more.
    if country == USUAL_COUNTRY
        && !text.is_encoding_certain()
        && let Some(named_country) = columns.unusual_country()
    {
        return read_as_saved_in(named_country, bytes, given, corrections, stop);
    }

    let words = corrections.words.clone().unwrap_or_else(|| columns.words());
    // A number after a space is a count, and no clue.
    let has_two_words = |row: &Row| row.has_letters_in(0) && row.has_letters_in(1);
    let has_counts = separator.is(" ") && !rows.iter().any(has_two_words);
    let guessed_clue = if has_counts { ClueColumn::None } else { columns.clue(&words) };
    let clue = corrections.clue.unwrap_or(guessed_clue);
    let shape = Shape { encoding: text.encoding(), separator, header_rows, words, clue };

    let is_language_known = corrections.language.is_some() || !language.is_none();
    let mut builder = ListBuilder::new(if is_language_known {
        language
    } else {
        columns.language_of(&shape.words)
    });

    add_rows(&mut builder, &table, &shape, header.last(), corrections, stop)?;

    let doubts = doubts(&Evidence {
        text: &text,
        directives: &directives,
        corrections,
        shape: &shape,
        header,
        rows,
        are_words_named: !columns.named_as_words().is_empty(),
        list: &builder.list,
        cut_clue: builder.cut_clue,
    });
    let mut list = builder.list;
    list.count_letters();
    list.strictness = directives.strictness;
    list.reading = summary(&shape, rows, &list);
    list.doubts = doubts;
    Ok(Reading { list, shape, first_rows })
}

fn not_text(_: NotText) -> Error {
    Error::input(
        "it is not text, or is UTF-16 with no byte order mark; save it as CSV or as UTF-8 text, or \
         copy its words and paste them into a new list",
    )
}

/// A list that declares its columns has no title, and has a header only if that names two of them.
fn header_rows_of(rows: &[Row], directives: &Directives) -> usize {
    if !directives.is_table() {
        header_rows(rows)
    } else if rows.first().is_some_and(|row| heading_count(row) >= 2) {
        1
    } else {
        0
    }
}

/// A file's rows, which can be gone through any number of times.
enum Table<'a> {
    Lines(Rows<'a>),
    Listed(Vec<Row>),
}

impl<'a> Table<'a> {
    fn of(text: &'a str, separator: &Separator, is_html: bool) -> Result<Self> {
        let is_markup = matches!(separator, Separator::Markdown | Separator::Json);
        if is_markup && text.len() > MOST_MEBIBYTES_OF_MARKUP << 20 {
            bail!(
                "a list in {separator} may have at most {MOST_MEBIBYTES_OF_MARKUP} MiB; shorten it"
            );
        }
        if text.len() > LONGEST_LINE && !text.contains(char::is_alphabetic) {
            bail!("it has no letters, so it is no word list; check the path");
        }
        if !is_markup && let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
            bail!("line {} is longer than 1 MiB; put each word on a line of its own", index + 1);
        }
        Ok(match separator {
            Separator::None => Self::Lines(Rows::new(text, "", is_html)),
            Separator::Text(separator) => Self::Lines(Rows::new(text, separator, is_html)),
            Separator::Markdown => Self::Listed(markdown::rows(text)),
            Separator::Json => Self::Listed(json::rows(text)?),
        })
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Row> + '_> {
        match self {
            Self::Lines(rows) => Box::new(rows.iter()),
            Self::Listed(rows) => Box::new(rows.iter().cloned()),
        }
    }

    fn sample(&self) -> Vec<Row> {
        let mut sample = Vec::new();
        let mut cells = 0;
        for row in self.rows().take(SAMPLE_ROWS) {
            cells += row.cells.len();
            sample.push(row);
            if cells > SAMPLE_CELLS {
                break;
            }
        }
        sample
    }
}

fn add_rows(
    builder: &mut ListBuilder,
    table: &Table,
    shape: &Shape,
    header: Option<&Row>,
    corrections: &Corrections,
    stop: &Stop,
) -> Result<()> {
    for (index, row) in table.rows().enumerate() {
        if (index + 1).is_multiple_of(WORDS_PER_LOOK) {
            stop.check()?;
        }
        let is_one_cell = row.cells.len() == 1;
        // Two lists that have been joined have the header twice.
        let repeats_header = !is_one_cell && header.is_some_and(|header| header.cells == row.cells);
        if index < shape.header_rows || repeats_header {
            let is_title = is_one_cell
                && !row.is_header
                && (row.cell(0).contains(' ') || heading_count(&row) == 0);
            // The keys of JSON's objects are on no line of their own.
            if row.line > 0 {
                builder.skip(row.line, if is_title { Reason::Title } else { Reason::Header });
            }
            continue;
        }
        if is_one_cell && row.cell(0).ends_with(':') {
            builder.skip(row.line, Reason::Title);
            continue;
        }

        for cell in shape.words.cells(&row) {
            match corrections.mending_of(row.line, cell) {
                Some("") => {}
                Some(mended) => builder.add(mended, shape.clue.cell(&row), row.line),
                None => builder.add(cell, shape.clue.cell(&row), row.line),
            }
        }
        let list = &builder.list;
        if list.unplayable.len() > MOST_UNPLAYABLE.max(list.len()) {
            let first = list.unplayable[0].why;
            let count = with_commas(MOST_UNPLAYABLE as u64);
            let remedy = "check the path, the separator and the word column";
            bail!(
                "over {count} of its entries are no words (line {} {first}); {remedy}",
                first.line
            );
        }
    }
    Ok(())
}

/// How the file was read, in a sentence.
fn summary(shape: &Shape, rows: &[Row], list: &WordList) -> String {
    let columns = describe_columns(shape, column_count(rows));
    format!("Read as {}; {columns}; {}.", shape.encoding.name(), describe_language(list))
}

fn describe_columns(shape: &Shape, column_count: usize) -> String {
    let form = match &shape.separator {
        Separator::Markdown => "a Markdown table".to_owned(),
        Separator::Json => "JSON".to_owned(),
        _ if column_count <= 1 => return "one word on each line".to_owned(),
        separator => format!("separator {separator}"),
    };
    let WordColumns::These(columns) = &shape.words else {
        return format!("{form}, a word in every cell");
    };
    let words = list(columns.iter().map(|column| column + 1), "and");
    match shape.clue {
        ClueColumn::At(clue) if clue < column_count => {
            format!("{form}, the word in column {words} and the clue in {}", clue + 1)
        }
        _ => format!("{form}, the word in column {words}"),
    }
}

fn describe_language(list: &WordList) -> &'static str {
    if !list.language.is_none() {
        return list.language.name();
    }
    let sample = list.words().take(SAMPLE_ROWS);
    let foreign_words = sample.filter(|word| !word.contains(' ') && !dictionary::has(word));
    if foreign_words.count() * 2 > list.len().min(SAMPLE_ROWS) {
        "no language (most of the words are not English: give one with --language)"
    } else {
        "no language"
    }
}
