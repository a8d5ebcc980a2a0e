//! `parlour analyze`: every move of a position, with its value and its reason.

use serde_json::{Value as Json, json};

use super::console::{read_line, say, warn};
use super::invocation::Invocation;
use crate::ai::{Detail, Distance, MoveDetails, Report, Traps, Wanted};
use crate::error::{Result, bail};
use crate::game::{Difficulty, Value, Weight};
use crate::play::Analyst;
use crate::prose::{count, joined};
use crate::stop::Stop;
use crate::words::ListCache;

#[derive(Clone, Copy)]
enum Format {
    Json,
    Words { has_diagram: bool },
}

#[derive(Clone, Copy)]
pub struct Options {
    pub is_only_best: bool,
    pub has_distances: bool,
    pub is_json: bool,
}

pub fn run(invocation: &Invocation, options: Options) -> Result<()> {
    let Options { is_only_best, has_distances, is_json } = options;
    let config = invocation.config()?;
    let kind = invocation.kind()?;
    if has_distances && !kind.is_board_game() {
        bail!("the length of {} depends on luck; leave out --distance", kind.info.title);
    }
    let given = invocation.given(&config)?;
    // The settings are not checked here, since each position may yet decide some of them.
    let mut variant = kind.game.fill_in(&given);
    kind.game.read_list(&mut variant, &mut ListCache::default(), &Stop::never())?;

    let detail = if is_only_best {
        Detail::BestMove
    } else if variant.players.difficulty == Difficulty::Weighted {
        Detail::Weights
    } else {
        Detail::EveryMove
    };
    let mut analyst = kind.game.analyst(&variant, given, Wanted { detail, has_distances });
    let has_diagram = !config.general().sentences;
    let format = if is_json { Format::Json } else { Format::Words { has_diagram } };
    match invocation.flags.position().unwrap_or_default() {
        "-" => analyze_each_line(&mut analyst, format),
        position => print(position, &analyst(position.trim())?, format),
    }
}

/// A line that cannot be read is reported, and does not stop the others.
fn analyze_each_line(analyst: &mut Analyst, format: Format) -> Result<()> {
    let mut line_number = 0;
    let mut refused: u64 = 0;
    while let Some(position) = read_line()? {
        line_number += 1;
        if position.is_empty() {
            continue;
        }
        match analyst(&position) {
            Ok(report) => print(&position, &report, format)?,
            Err(refusal) => {
                warn(format!("line {line_number}: {refusal}"));
                refused += 1;
            }
        }
    }
    if refused > 0 {
        bail!("{} could not be read", count(refused, "position"));
    }
    Ok(())
}

fn print(position: &str, report: &Report, format: Format) -> Result<()> {
    match format {
        Format::Json => say(as_json(position, report)),
        Format::Words { has_diagram } => say(in_words(report, has_diagram)),
    }
}

fn value_name(value: Option<Value>) -> &'static str {
    value.map_or("unknown", Value::name)
}

/// A game of hidden answers has candidates in place of values.
fn as_json(position: &str, report: &Report) -> Json {
    let moves: Vec<Json> =
        report.moves.iter().map(|details| move_as_json(details, report)).collect();
    if let Some(candidates) = report.candidates {
        return json!({"position": position, "candidates": candidates, "moves": moves});
    }
    let mut object = json!({
        "position": position,
        "value": value_name(report.value),
        "exact": report.value.is_some(),
        "moves": moves,
    });
    if let Some(distance) = report.distance {
        object["distance"] = json!(distance);
    }
    if let Some(line) = &report.line {
        object["line"] = json!(line);
    }
    if let Some(nodes) = report.nodes {
        object["nodes"] = json!(nodes);
    }
    object
}

fn move_as_json(details: &MoveDetails<String>, report: &Report) -> Json {
    let rating = &details.rating;
    let mut object = json!({"move": rating.mv});
    let name = report.name(&rating.mv);
    if name != rating.mv {
        object["name"] = json!(name);
    }
    if report.candidates.is_none() {
        object["value"] = json!(value_name(rating.value));
        object["exact"] = json!(rating.value.is_some());
    }
    if let Some(distance) = details.distance.and_then(Distance::if_exact) {
        object["distance"] = json!(distance);
    }
    object["why"] = json!(details.why());
    if let Some(traps) = details.traps {
        object["replies"] = json!(traps.replies);
        object["losing_replies"] = json!(traps.losing);
    }
    if let Some(weight) = &details.weight {
        object["weight"] = json!(weight.weight);
        object["rule"] = json!(weight.rule);
    }
    object
}

fn in_words(report: &Report, has_diagram: bool) -> String {
    let mut lines = Vec::new();
    if has_diagram && let Some(diagram) = &report.diagram {
        lines.push(diagram.clone());
    }
    lines.push(verdict(report));

    let names = report.moves.iter().map(|details| report.name(&details.rating.mv));
    let name_width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    lines.extend(report.moves.iter().map(|details| move_line(details, report, name_width)));
    if let Some(best_line) = best_line(report) {
        lines.push(best_line);
    }
    lines.extend(weight_lines(report, name_width));
    lines.join("\n") + "\n"
}

fn verdict(report: &Report) -> String {
    match (report.candidates, report.value) {
        (Some(1), _) => "1 word fits.".to_owned(),
        (Some(candidates), _) => format!("{candidates} words fit."),
        (None, value) if report.moves.is_empty() => {
            format!("The game is over: a {} for the side to move.", value_name(value))
        }
        (None, Some(value)) => {
            let result = format!("With best play, this is a {} for the side to move", value.name());
            match report.distance {
                Some(moves) => {
                    format!("{result}, and the two sides make {}.", count(moves, "more move"))
                }
                None => format!("{result}."),
            }
        }
        (None, None) => "The search could not prove a result.".to_owned(),
    }
}

fn move_line(details: &MoveDetails<String>, report: &Report, name_width: usize) -> String {
    let rating = &details.rating;
    let mut line = format!("  {:>name_width$}  ", report.name(&rating.mv));
    if report.candidates.is_none() {
        line += &format!("{:<9}", value_name(rating.value));
    }
    if let Some(distance) = details.distance {
        line += &format!("ends in {:<5}", distance.to_string());
    }
    line += &details.why();
    if rating.value == Some(Value::Loss)
        && let Some(Traps { replies, losing }) = details.traps
        && losing > 0
    {
        line += &format!("; {losing} of {replies} replies would throw that away");
    }
    line
}

fn best_line(report: &Report) -> Option<String> {
    let line = report.line.as_ref().filter(|line| !line.is_empty())?;
    let moves = joined(line.iter().map(|mv| report.name(mv)), " ");
    Some(match report.nodes? {
        0 => format!("The best line: {moves}. No search was needed."),
        nodes => format!("The best line: {moves}. {} searched.", count(nodes, "node")),
    })
}

fn weight_lines(report: &Report, name_width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for details in &report.moves {
        let Some(Weight { mv, weight, rule, is_first_choice }) = &details.weight else { continue };
        let star = if *is_first_choice { '*' } else { ' ' };
        lines.push(format!("{star} {:>name_width$}  {weight:>4}  {rule}", report.name(mv)));
    }
    if !lines.is_empty() {
        lines.insert(0, "\nThe weights and rules of weighted, with * on its choice:".to_owned());
    }
    lines
}
