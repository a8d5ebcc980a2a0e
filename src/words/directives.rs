//! The lines at the top of a list that say how to read it, in the form that Anki's exports have.

use super::language::{CODES, Language, LanguageChoice};
use crate::prose::{joined, nearest, quoted};

const NAMED_SEPARATORS: [(&str, &str); 7] = [
    ("none", ""),
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("space", " "),
    ("colon", ":"),
];

#[derive(Debug, Default)]
pub struct Directives {
    pub language: LanguageChoice,
    /// Empty for none.
    pub separator: Option<String>,
    pub columns: Option<Vec<String>>,
    /// Whether cells hold HTML. Only Anki says.
    pub html: Option<bool>,
    /// The columns that are Anki's own, counted from 0.
    pub ignored: Vec<usize>,
    /// What could not be obeyed, each with its remedy.
    pub warnings: Vec<String>,
}

/// A separator as a `#separator` line names it.
pub fn separator_name(separator: &str) -> String {
    let named = NAMED_SEPARATORS.iter().find(|(_, text)| *text == separator);
    named.map_or_else(|| quoted(separator), |(name, _)| (*name).to_owned())
}

impl Directives {
    pub fn of(text: &str) -> Self {
        let mut directives = Self::default();
        // A spreadsheet that saves the list again pads these lines too, and may put them in quotes.
        let lines = text.lines().take(100).map(str::trim).filter(|line| !line.is_empty());
        let is_at_top =
            |line: &&str| ["#", "\"#", "sep=", "```"].iter().any(|s| line.starts_with(s));
        for line in lines.take_while(is_at_top) {
            let padded = line.trim_end_matches([',', ';']);
            let line = if padded.trim_end().ends_with([':', '=']) { line } else { padded };
            let unquoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            let line = unquoted.map_or(line.to_owned(), |line| line.replace("\"\"", "\""));
            let pair = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            if let Some((key, value)) = pair.or(line.strip_prefix("sep=").map(|sep| ("sep", sep))) {
                directives.obey(&key.trim().to_lowercase(), value.trim());
            }
        }
        directives
    }

    fn obey(&mut self, key: &str, value: &str) {
        let word = value.to_lowercase().replace("\\t", "tab");
        let mut refuse = |remedy: &str| {
            self.warnings
                .push(format!("The line #{key}: {} was passed over. {remedy}.", quoted(value)));
        };
        match key {
            "language" => match Language::named(value) {
                None => refuse(&format!("Use one of {}", joined(&CODES[1..], ", "))),
                known => self.language = LanguageChoice(known),
            },
            "separator" | "sep" => {
                let named = NAMED_SEPARATORS.iter().find(|(name, _)| *name == word);
                let is_quoted = value.chars().count() > 2 && value.starts_with(['"', '“', '\'']);
                match named {
                    Some((_, text)) => self.separator = Some((*text).to_owned()),
                    None if is_quoted => {
                        self.separator = Some(value.trim_matches(['"', '“', '”', '\'']).into())
                    }
                    None if value.chars().all(char::is_alphabetic) => {
                        refuse("Use none, tab, comma, semicolon, pipe or space, or text in quotes");
                    }
                    None => self.separator = Some(value.to_owned()),
                }
            }
            "columns" => {
                let is_spaced = !word.contains(['\t', ',', ';', '|']);
                let names =
                    word.split(|c: char| "\t,;|".contains(c) || is_spaced && !c.is_alphanumeric());
                let names = names.map(str::trim).filter(|name| !is_spaced || !name.is_empty());
                self.columns = Some(names.map(str::to_owned).collect());
            }
            "html" => self.html = Some(word == "true"),
            "notetype column" | "deck column" | "tags column" | "guid column" => {
                match value.parse::<usize>() {
                    Ok(number @ 1..) => self.ignored.push(number - 1),
                    _ => refuse("Give the column's number"),
                }
            }
            _ if let Some(meant) = nearest(key, ["language", "separator", "columns"]) => {
                refuse(&format!("Write #{meant}:, if that is meant"));
            }
            _ => {}
        }
    }

    /// Whether the list says enough of its shape that no title or row of words need be looked for.
    pub fn is_table(&self) -> bool {
        self.columns.is_some() || self.html.is_some() || !self.ignored.is_empty()
    }
}
