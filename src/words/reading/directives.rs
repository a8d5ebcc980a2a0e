//! The lines at the top of a list that say how to read it, in the form that Anki's exports have.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::separator::Separator;
use crate::files::{Text, USUAL_COUNTRY};
use crate::prose::{joined, nearest, quoted};
use crate::words::language::{LANGUAGES, Language, LanguageChoice};
use crate::words::spelling::Strictness;

/// How many lines at the top of a list are searched for directives.
const MOST_LINES: usize = 100;
/// How much of a file is read, where only its directives are wanted.
const MOST_BYTES: u64 = 8192;

/// What may stand between the names in a `#columns` line.
const COLUMN_NAME_SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

#[derive(Debug, Default)]
pub struct Directives {
    pub name: Option<String>,
    pub language: LanguageChoice,
    pub strictness: Option<Strictness>,
    pub separator: Option<Separator>,
    /// The names of the columns, in lower case.
    pub columns: Option<Vec<String>>,
    /// Whether cells hold HTML. Only Anki's exports say so.
    pub html: Option<bool>,
    /// The columns that are Anki's own, counted from 0.
    pub ignored: Vec<usize>,
    /// A warning for each directive that could not be obeyed, with its remedy.
    pub warnings: Vec<String>,
}

impl Directives {
    /// Reads only the top of a file. A pipe is left alone, since it can be read just once.
    pub fn of_file(path: &Path) -> Self {
        let mut bytes = Vec::new();
        if path.is_file()
            && let Ok(file) = File::open(path)
        {
            _ = file.take(MOST_BYTES).read_to_end(&mut bytes);
        }
        // A character that has been cut in two would spoil the guess at the encoding.
        if bytes.len() as u64 == MOST_BYTES {
            bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        }
        let read = |country| {
            Text::decode_from(&bytes, country).map(|text| Self::of(&text.body)).unwrap_or_default()
        };
        let directives = read(USUAL_COUNTRY);
        // The name may have letters that only the language's own encoding gives rightly.
        match directives.language.0 {
            Some(language) => read(language.country),
            None => directives,
        }
    }

    /// Reads the directives at the top of a list's text.
    pub fn of(text: &str) -> Self {
        let mut directives = Self::default();
        for line in text.lines().take(MOST_LINES).map(str::trim) {
            if line.is_empty() {
                continue;
            }
            if !can_precede_words(line) {
                break;
            }

            // A spreadsheet that saves the list again pads these lines, and may put them in quotes.
            let line = without_csv_quotes(without_padding(line));
            let Some((key, value)) = key_and_value(&line) else { continue };
            let key = key.trim().to_lowercase();
            let value = value.trim();
            if let Err(remedy) = directives.obey(&key, value) {
                let problem = format!("The line #{key}: {} was passed over", quoted(value));
                directives.warnings.push(format!("{problem}. {remedy}"));
            }
        }
        directives
    }

    /// Obeys one directive, or returns the remedy for what is wrong with it.
    fn obey(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "name" => self.name = Some(without_csv_quotes(value).trim().to_owned()),
            "language" => self.language = read_language(value)?,
            // A teacher's `# Spelling: week 3` is only a comment.
            "spelling" if nearest(&value.to_lowercase(), ["strict", "loose"]).is_none() => {}
            "spelling" => {
                self.strictness = Some(Strictness::named(value).ok_or("Use strict or loose")?)
            }
            "separator" | "sep" => self.separator = Some(Separator::read(value)?),
            "columns" => self.columns = Some(read_column_names(value)),
            "html" => self.html = Some(normalised(value) == "true"),
            "notetype column" | "deck column" | "tags column" | "guid column" => {
                self.ignored.push(read_column_number(value)?);
            }
            _ => {
                // Unless it is a slip for a directive, the line is an ordinary comment.
                let is_spelling = Strictness::named(value).is_some();
                let keys: &[&str] =
                    if is_spelling { &["spelling"] } else { &["language", "separator", "columns"] };
                if let Some(meant) = nearest(key, keys.iter().copied()) {
                    return Err(format!("Write #{meant}:, if that is meant"));
                }
            }
        }
        Ok(())
    }

    /// Whether the list says enough of its shape that no title or row of words need be looked for.
    pub fn is_table(&self) -> bool {
        self.columns.is_some() || self.html.is_some() || !self.ignored.is_empty()
    }
}

/// Whether a line is a directive, a comment or a code fence.
fn can_precede_words(line: &str) -> bool {
    ["#", "\"#", "sep=", "```"].iter().any(|start| line.starts_with(start))
}

/// The line without commas or semicolons at its end, unless they are its value, as in `sep=;`.
fn without_padding(line: &str) -> &str {
    let unpadded = line.trim_end_matches([',', ';']);
    let has_lost_value = unpadded.trim_end().ends_with([':', '=']);
    if has_lost_value { line } else { unpadded }
}

fn without_csv_quotes(line: &str) -> String {
    match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        // Inside quotes, CSV writes each quote twice.
        Some(inside) => inside.replace("\"\"", "\""),
        None => line.to_owned(),
    }
}

/// The two parts of `#key: value`, or of Excel's `sep=;`.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    if let Some(separator) = line.strip_prefix("sep=") {
        return Some(("sep", separator));
    }
    line.strip_prefix('#')?.split_once(':')
}

/// A value in lower case, with `\t` read as the word `tab`.
fn normalised(value: &str) -> String {
    value.to_lowercase().replace("\\t", "tab")
}

fn read_language(value: &str) -> Result<LanguageChoice, String> {
    let Some(language) = Language::named(value) else {
        let codes = LANGUAGES.iter().map(|language| language.code);
        return Err(format!("Use one of {}", joined(codes, ", ")));
    };
    Ok(LanguageChoice(Some(language)))
}

/// Reads `word, clue` or `word clue`. Only in the first form can a name be empty or have a space.
fn read_column_names(value: &str) -> Vec<String> {
    let value = normalised(value);
    if value.contains(COLUMN_NAME_SEPARATORS) {
        let names = value.split(COLUMN_NAME_SEPARATORS);
        names.map(|name| name.trim().to_owned()).collect()
    } else {
        let names = value.split(|c: char| !c.is_alphanumeric());
        names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }
}

/// Reads a column's number, which counts from 1, as an index that counts from 0.
fn read_column_number(value: &str) -> Result<usize, String> {
    match value.parse::<usize>() {
        Ok(number) if number > 0 => Ok(number - 1),
        _ => Err("Give the column's number".to_owned()),
    }
}
