//! A grade as JSON, and as a row of a spreadsheet.

use serde_json::{Value as Json, json};

use crate::arena::{Grade, Mark};
use crate::error::{Error, Result};
use crate::prose::{joined, printable};

/// The columns are the fields of the JSON, in order.
pub const CSV_HEADER: &str = "bot,positions,exhaustive,answered,missed_wins,missed_blocks,blunders,\
                              beaten_first,beaten_second,verdict,fault,detail";

pub fn json(bot: &str, grade: &Grade) -> Json {
    let earned = Mark::ALL.into_iter().filter(|&mark| grade.has_earned(mark));
    json!({
        "bot": bot,
        "positions": grade.positions,
        "exhaustive": grade.is_exhaustive,
        "answered": grade.answered,
        "missed_wins": grade.missed_wins.count,
        "missed_blocks": grade.missed_blocks.count,
        "blunders": grade.blunders.count,
        "beaten_by": {"first": grade.beaten_by.first, "second": grade.beaten_by.second},
        "verdict": earned.map(Mark::name).collect::<Vec<_>>(),
        "fault": grade.fault.as_ref().map(|fault| fault.kind),
        "detail": grade.fault.as_ref().map(ToString::to_string),
    })
}

pub fn csv_row(bot: &str, grade: &Grade) -> Result<String> {
    // Text is quoted, so that a spreadsheet that also splits at semicolons starts no cell inside one.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let cells = cells(&json(bot, grade)).into_iter().map(without_formula);
    writer.write_record(cells).map_err(Error::input)?;
    let row = writer.into_inner().map_err(Error::input)?;
    Ok(String::from_utf8_lossy(&row).trim_end().to_owned())
}

/// Each field of an object has a cell of its own, and the items of a list share one.
fn cells(value: &Json) -> Vec<String> {
    match value {
        Json::Object(fields) => fields.values().flat_map(cells).collect(),
        Json::Array(items) => vec![joined(items.iter().flat_map(cells), "; ")],
        Json::String(text) => vec![printable(&text.replace('\n', " ")).into_owned()],
        Json::Null => vec![String::new()],
        Json::Bool(_) | Json::Number(_) => vec![value.to_string()],
    }
}

/// An apostrophe makes a spreadsheet take a cell for text, whatever it begins with.
fn without_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
