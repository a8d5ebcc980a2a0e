//! `parlour analyze`: every move of a position, with its value and its reason.

use serde_json::{Value as Json, json};

use super::console::{read_line, say, warn};
use super::request::Request;
use crate::ai::{Detail, Report, Study, Traps};
use crate::error::{Result, bail};
use crate::game::{Difficulty, PlayerOptions, Value, Weight};
use crate::prose::{count, joined};

pub fn run(request: &Request, only_best: bool, json: bool) -> Result<()> {
    let config = request.config()?;
    let ((kind, given), has_grid) = (request.game(&config)?, !config.general().sentences);
    let detail = match given.typed::<PlayerOptions>().difficulty {
        _ if only_best => Detail::BestMove,
        Difficulty::Weighted => Detail::Weights,
        _ => Detail::EveryMove,
    };
    let mut analyst = (kind.analyst)(given, detail);
    let print = |position: &str, report: &Report| {
        if json { say(as_json(position, report)) } else { say(in_words(report, has_grid)) }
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

fn as_json(position: &str, report: &Report) -> Json {
    let entry = |study: &Study<String>| {
        let (value, traps, weight) = (study.rating.value, study.traps, study.weight.as_ref());
        let has_value = report.candidates.is_none();
        without_nulls(json!({
            "move": study.rating.mv,
            "name": Some(report.name(&study.rating.mv)).filter(|name| *name != study.rating.mv),
            "value": has_value.then(|| name(value)),
            "exact": has_value.then_some(value.is_some()),
            "why": study.why(),
            "replies": traps.map(|traps| traps.replies),
            "losing_replies": traps.map(|traps| traps.losing),
            "weight": weight.map(|weight| weight.weight),
            "rule": weight.map(|weight| weight.rule),
        }))
    };
    let moves: Json = report.moves.iter().map(entry).collect();
    let Report { value, line, nodes, .. } = report;
    match report.candidates {
        Some(candidates) => json!({"position": position, "candidates": candidates, "moves": moves}),
        None => without_nulls(json!({
            "position": position, "value": name(*value), "exact": value.is_some(),
            "moves": moves, "line": line, "nodes": nodes,
        })),
    }
}

fn without_nulls(mut object: Json) -> Json {
    if let Json::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn in_words(report: &Report, has_grid: bool) -> String {
    let verdict = match (report.candidates, report.value) {
        (Some(1), _) => "1 word fits.".to_owned(),
        (Some(candidates), _) => format!("{candidates} words fit."),
        (None, value) if report.moves.is_empty() => {
            format!("The game is over: a {} for the side to move.", name(value))
        }
        (None, Some(value)) => {
            format!("With best play, this is a {} for the side to move.", value.name())
        }
        (None, None) => "The search could not prove a result.".to_owned(),
    };
    let names = report.moves.iter().map(|study| report.name(&study.rating.mv));
    let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    let row = |study: &Study<String>| {
        let value = format!("{:<9}", name(study.rating.value));
        let value = if report.candidates.is_some() { "" } else { &value };
        let escapes = match (study.rating.value, study.traps) {
            (Some(Value::Loss), Some(Traps { replies, losing: losing @ 1.. })) => {
                format!("; {losing} of {replies} replies would throw that away")
            }
            _ => String::new(),
        };
        format!("  {:>width$}  {value}{}{escapes}", report.name(&study.rating.mv), study.why())
    };
    let mut lines: Vec<String> =
        report.diagram.iter().filter(|_| has_grid).cloned().chain([verdict]).collect();
    lines.extend(report.moves.iter().map(row));
    if let (Some(line @ [_, ..]), Some(nodes)) = (report.line.as_deref(), report.nodes) {
        let line = joined(line.iter().map(|mv| report.name(mv)), " ");
        lines.push(match nodes {
            0 => format!("The best line: {line}. No search was needed."),
            _ => format!("The best line: {line}. {} searched.", count(nodes, "node")),
        });
    }
    let weights: Vec<_> = report.moves.iter().flat_map(|study| &study.weight).collect();
    if !weights.is_empty() {
        lines.push("\nThe weights and rules of weighted, with * on its choice:".into());
    }
    for Weight { mv, weight, rule, is_first_choice } in weights {
        let choice = if *is_first_choice { '*' } else { ' ' };
        lines.push(format!("{choice} {:>width$}  {weight:>4}  {rule}", report.name(mv)));
    }
    lines.join("\n") + "\n"
}
