//! A list in the recommended form, which says all about itself and so is never guessed at.

use super::language::LanguageChoice;
use super::list::{Entry, WordList};
use super::spelling::Strictness;
use crate::prose::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListFile {
    pub name: String,
    pub language: LanguageChoice,
    pub strictness: Strictness,
    pub entries: Vec<Entry>,
}

impl ListFile {
    /// A list spells strictly unless it is told otherwise.
    pub fn new(name: String, language: LanguageChoice) -> Self {
        Self { name, language, strictness: Strictness::Strict, entries: Vec::new() }
    }

    /// The words that can be played, of a list that has been read.
    pub fn of(name: String, list: &WordList) -> Self {
        let empty = Self::new(name, list.language);
        Self {
            strictness: list.strictness.unwrap_or(empty.strictness),
            entries: list.entries(),
            ..empty
        }
    }

    pub fn text(&self) -> String {
        let mut text = format!("#name: {}\n", cell(&self.name));
        if !self.language.is_none() {
            text += &format!("#language: {}\n", self.language.code());
        }
        text += &format!("#spelling: {}\n#separator: comma\nword,clue\n", self.strictness.name());
        for Entry { word, clue } in &self.entries {
            text += &cell(word);
            if !clue.is_empty() {
                text += &format!(",{}", cell(clue));
            }
            text.push('\n');
        }
        text
    }
}

/// Text as a cell of CSV. A space goes before a sign that would begin a comment, or a spreadsheet's
/// formula. Reading drops that space again.
fn cell(text: &str) -> String {
    let text = printable(text.trim());
    let begins_with_sign =
        text.starts_with(['#', '/', '`', '=', '+', '-', '@']) || text.starts_with("sep=");
    if !begins_with_sign && !text.contains([',', ';', '"']) {
        return text.into_owned();
    }
    let space = if begins_with_sign { " " } else { "" };
    format!("\"{space}{}\"", text.replace('"', "\"\""))
}
