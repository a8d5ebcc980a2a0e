//! `parlour analyze`: every move of a position, with its value and its reason.

use serde_json::{Value as Json, json};

use super::console::{read_line, say, warn};
use super::request::Request;
use crate::error::{Result, bail};
use crate::game::{Rating, Value};
use crate::play::Report;
use crate::prose::count;

pub fn run(request: &Request, json: bool) -> Result<()> {
    let (kind, given) = request.game(&request.config()?)?;
    let mut analyst = (kind.analyst)(given);
    let print = |position: &str, report: &Report| {
        if json { say(as_json(position, report)) } else { say(in_words(report)) }
    };
    let position = request.flags.position();
    if position != "-" {
        return print(position, &analyst(position.trim())?);
    }
    let mut line = 0;
    let mut refused = 0_u64;
    while let Some(position) = read_line()? {
        line += 1;
        match analyst(&position) {
            _ if position.is_empty() => {}
            Ok(report) => print(&position, &report)?,
            Err(refusal) => {
                warn(format!("line {line}: {refusal}"));
                refused += 1;
            }
        }
    }
    if refused > 0 {
        bail!("{} could not be read", count(refused, "position"));
    }
    Ok(())
}

fn name(value: Option<Value>) -> &'static str {
    value.map_or("unknown", Value::name)
}

fn as_json(position: &str, Report { analysis, .. }: &Report) -> Json {
    let rating = |rating: &Rating<String>| match analysis.candidates {
        Some(_) => json!({"move": rating.mv, "why": rating.why}),
        None => {
            json!({"move": rating.mv, "value": name(rating.value), "exact": rating.value.is_some(), "why": rating.why})
        }
    };
    let moves: Json = analysis.moves.iter().map(rating).collect();
    match analysis.candidates {
        Some(candidates) => json!({"position": position, "candidates": candidates, "moves": moves}),
        None => {
            json!({"position": position, "value": name(analysis.value), "exact": analysis.value.is_some(), "moves": moves})
        }
    }
}

fn in_words(Report { analysis, diagram }: &Report) -> String {
    let verdict = match (analysis.candidates, analysis.value) {
        (Some(1), _) => "1 word fits.".to_owned(),
        (Some(candidates), _) => format!("{candidates} words fit."),
        (None, value) if analysis.moves.is_empty() => {
            format!("The game is over: a {} for the side to move.", name(value))
        }
        (None, Some(value)) => {
            format!("With best play, this is a {} for the side to move.", value.name())
        }
        (None, None) => "The search could not prove a result.".to_owned(),
    };
    let width = analysis.moves.iter().map(|rating| rating.mv.chars().count()).max().unwrap_or(0);
    let row = |rating: &Rating<String>| {
        let value = format!("{:<9}", name(rating.value));
        let value = if analysis.candidates.is_some() { "" } else { &value };
        format!("  {:>width$}  {value}{}\n", rating.mv, rating.why)
    };
    let picture = diagram.as_ref().map(|diagram| format!("{diagram}\n")).unwrap_or_default();
    format!("{picture}{verdict}\n{}", analysis.moves.iter().map(row).collect::<String>())
}
