//! A JSON object as a row of CSV, in which no cell is a formula.

use serde_json::Value as Json;

use crate::error::{Error, Result};
use crate::prose::{joined, printable};

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn row(object: &Json) -> Result<String> {
    // Text is quoted, so that a spreadsheet that also splits at semicolons starts no cell inside one.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(cells(object)).map_err(Error::input)?;
    let row = writer.into_inner().map_err(Error::input)?;
    Ok(String::from_utf8_lossy(&row).trim_end().to_owned())
}

/// Each field of an object has a cell of its own, and the items of a list share one.
fn cells(value: &Json) -> Vec<String> {
    match value {
        Json::Object(fields) => fields.values().flat_map(cells).collect(),
        Json::Array(items) => vec![joined(items.iter().flat_map(cells), "; ")],
        Json::String(text) => vec![without_formula(&printable(&text.replace('\n', " ")))],
        Json::Null => vec![String::new()],
        Json::Bool(_) | Json::Number(_) => vec![value.to_string()],
    }
}

/// An apostrophe makes a spreadsheet take a cell for text, whatever it begins with.
fn without_formula(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text.to_owned() }
}
