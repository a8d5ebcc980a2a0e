//! A tournament's standings in words, as JSON and as CSV.

use serde_json::{Value as Json, json};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use crate::arena::tournament::{Results, Standing, Standings, verdict};
use crate::cli::spreadsheet;
use crate::error::Result;
use crate::prose::count;

/// The columns are the fields of a standing's JSON, in order.
const CSV_HEADER: &str = "name,rating,margin,won,drawn,lost,forfeits,place,fault";

const NAME_HEADING: &str = "Name";
const WIDEST_NAME: usize = 30;

pub fn json(standings: &Standings, planned_games: usize) -> Json {
    json!({
        "games": standings.games,
        "standings": standings.rows.iter().map(row_as_json).collect::<Vec<_>>(),
        "distinct_games": standings.distinct_games,
        "planned_games": planned_games,
        "verdict": verdict(standings),
    })
}

fn row_as_json(row: &Standing) -> Json {
    json!({
        "name": row.name,
        "rating": row.rating,
        "margin": row.margin,
        "won": row.results.won,
        "drawn": row.results.drawn,
        "lost": row.results.lost,
        "forfeits": row.forfeits,
        "place": row.place,
        "fault": row.fault,
    })
}

pub fn csv(standings: &Standings) -> Result<String> {
    let mut lines = vec![CSV_HEADER.to_owned()];
    for row in &standings.rows {
        lines.push(spreadsheet::row(&row_as_json(row))?);
    }
    Ok(lines.join("\n"))
}

pub fn in_words(title: &str, standings: &Standings, planned_games: usize) -> String {
    let mut games = count(planned_games, "game");
    if standings.games < planned_games {
        games = format!("only {} of {games}", standings.games);
    }
    let mut paragraphs = vec![
        format!("{title}: {games}, {} distinct", standings.distinct_games),
        table(standings),
        format!(
            "{}\nThe field's mean rating is 1500. A margin holds the truth 19 times in 20.\n\
             Clearly ahead is by more than both margins, and by more still the larger the field.",
            verdict(standings)
        ),
    ];
    paragraphs.extend(forfeits(standings));
    paragraphs.join("\n\n")
}

fn table(standings: &Standings) -> String {
    let widest = standings.rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
    let name_width = widest.clamp(NAME_HEADING.len(), WIDEST_NAME);
    let padded = |name: &str| name.unicode_pad(name_width, Alignment::Left, true).into_owned();

    let heading = padded(NAME_HEADING);
    let mut lines =
        vec![format!("      {heading}  Rating           Won  Drawn   Lost  Clearly ahead of")];
    for row in &standings.rows {
        let Standing { place, rating, margin, .. } = row;
        let Results { won, drawn, lost } = row.results;
        let name = padded(&row.name);
        if row.results.games() == 0 {
            lines.push(format!("      {name}  has not played yet"));
            continue;
        }
        let ahead = places_clearly_behind(row, standings);
        let line = format!(
            "{place:>4}  {name}  {rating:>4} +/- {margin:<4}{won:>7}{drawn:>7}{lost:>7}  {ahead}"
        );
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

fn places_clearly_behind(row: &Standing, standings: &Standings) -> String {
    let (Some(first), Some(last)) = (standings.first_clearly_behind(row), standings.rows.last())
    else {
        return String::new();
    };
    if first.place == last.place {
        format!("place {}", first.place)
    } else {
        format!("places {} to {}", first.place, last.place)
    }
}

fn forfeits(standings: &Standings) -> Option<String> {
    let mut lines = Vec::new();
    for row in &standings.rows {
        if let Some(fault) = &row.fault {
            lines.push(format!(
                "{} forfeited {}: it {fault}.",
                row.name,
                count(row.forfeits, "game")
            ));
        }
    }
    if lines.is_empty() {
        return None;
    }
    lines.push("`parlour grade` shows a bot's fault in full, with its remedy.".to_owned());
    Some(lines.join("\n"))
}
