//! The rows of a JSON file: one for each object, string or short list, however deep they lie.

use serde_json::{Map, Value};

use super::header::is_word_heading;
use super::row::Row;
use crate::error::{Result, bail};
use crate::prose::joined;

/// The keys after this many are given no column.
const MOST_COLUMNS: usize = 50;

/// If there are objects, the first row has their keys.
pub fn rows(text: &str) -> Result<Vec<Row>> {
    let mut table = Table::default();
    // There may be several values, one on each line.
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value {
            Ok(value) => table.add_all(&value),
            Err(error) => bail!("it looks like JSON, but is not whole ({error}); mend that place"),
        }
    }

    let mut rows = table.rows;
    if !table.keys.is_empty() {
        rows.insert(0, Row { is_header: true, ..Row::new(0, table.keys) });
    }
    Ok(rows)
}

#[derive(Default)]
struct Table {
    keys: Vec<String>,
    rows: Vec<Row>,
}

impl Table {
    /// Adds every entry in a value that holds them.
    fn add_all(&mut self, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.add_item(item)),
            Value::Object(fields) if has_word(fields) => self.add_object(fields),
            Value::Object(fields) if is_group(fields) => {
                for inner in fields.values().filter(|inner| holds_entries(inner)) {
                    self.add_all(inner);
                }
            }
            // This is a dictionary, whose keys are the words.
            Value::Object(fields) => {
                for (word, meaning) in fields {
                    self.add_definition(word, meaning);
                }
            }
            _ => {}
        }
    }

    fn add_item(&mut self, item: &Value) {
        match item {
            Value::Object(fields) if !has_word(fields) && has_list_of_words(fields) => {
                self.add_all(item)
            }
            Value::Object(fields) => self.add_object(fields),
            Value::Array(cells) if cells.iter().any(holds_entries) => self.add_all(item),
            Value::Array(cells) => self.add_row(cells.iter().map(as_text).collect()),
            _ => self.add_row(vec![as_text(item)]),
        }
    }

    fn add_definition(&mut self, word: &str, meaning: &Value) {
        let Value::Object(details) = meaning else {
            self.add_row(vec![word.to_owned(), as_text(meaning)]);
            return;
        };
        let mut fields = Map::from_iter([("word".to_owned(), word.into())]);
        fields.extend(details.clone());
        self.add_object(&fields);
    }

    fn add_object(&mut self, fields: &Map<String, Value>) {
        for key in fields.keys() {
            if self.keys.len() < MOST_COLUMNS && !self.keys.contains(key) {
                self.keys.push(key.clone());
            }
        }
        let cell_of = |key: &String| fields.get(key).map(as_text).unwrap_or_default();
        self.add_row(self.keys.iter().map(cell_of).collect());
    }

    fn add_row(&mut self, cells: Vec<String>) {
        let row = Row::new(self.rows.len() as u32 + 1, cells);
        if !row.cells.is_empty() {
            self.rows.push(row);
        }
    }
}

fn holds_entries(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Whether an object is one entry, such as `{"word": "plum"}`. A dictionary may have "word" too, among
/// its many keys.
fn has_word(fields: &Map<String, Value>) -> bool {
    let is_word = |(key, value): (&String, &Value)| is_word_heading(key) && value.is_string();
    fields.len() <= MOST_COLUMNS && fields.iter().any(is_word)
}

/// Whether an object is like `{"week": 1, "words": ["plum"]}`, or holds a list of objects.
fn has_list_of_words(fields: &Map<String, Value>) -> bool {
    fields.iter().any(|(key, value)| match value.as_array() {
        Some(items) => is_word_heading(key) || items.first().is_some_and(Value::is_object),
        None => false,
    })
}

/// Whether an object only sorts entries into a few lists, as `{"easy": [...], "hard": [...]}` does.
fn is_group(fields: &Map<String, Value>) -> bool {
    let has_more_entries_than_keys = |value: &Value| match value {
        Value::Array(items) => items.len() >= fields.len(),
        Value::Object(inner) => has_word(inner) || inner.len() >= fields.len(),
        _ => false,
    };
    let is_small = fields.len() <= MOST_COLUMNS;
    (is_small && has_list_of_words(fields)) || fields.values().any(has_more_entries_than_keys)
}

/// The text in a value. That of a list or an object is joined.
fn as_text(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Null => return String::new(),
        Value::String(text) => return text.trim().to_owned(),
        Value::Bool(_) | Value::Number(_) => return value.to_string(),
        Value::Array(items) => items.iter().map(as_text).collect(),
        Value::Object(fields) => fields.values().map(as_text).collect(),
    };
    joined(parts.iter().filter(|part| !part.is_empty()), "; ")
}
