//! `parlour stats`, and the daily challenge as JSON.

use jiff::civil::Date;
use serde_json::{Map, Value as Json, json};

use super::console::{say, warn_of_notices};
use super::invocation::Invocation;
use crate::app::Display;
use crate::error::Result;
use crate::play::purposes::{card, course};
use crate::play::{Catalog, results_by_opponent};
use crate::prose::{count, joined};
use crate::session::Session;
use crate::storage::{Counts, HighScore, Records};

const RECENT_RESULTS_SHOWN: usize = 20;

pub fn run(invocation: &Invocation, is_json: bool) -> Result<()> {
    print(&mut invocation.session_to_read()?, is_json)
}

pub fn print(session: &mut Session, is_json: bool) -> Result<()> {
    let records = session.storage.records();
    warn_of_notices(session);
    let streak = session.daily_streak(&records);
    if is_json {
        say(as_json(&records, streak, session.catalog))
    } else {
        say(as_text(&records, streak, session.catalog, session.config.general().sentences))
    }
}

pub fn print_day_as_json(session: &mut Session, date: Date) -> Result<()> {
    let records = session.storage.records_around(date);
    warn_of_notices(session);
    let mut rounds = Map::new();
    for info in session.catalog.infos() {
        rounds.insert(info.id.to_owned(), json!(records.daily.round(date, info.id)));
    }
    say(json!({
        "date": date,
        "streak": session.daily_streak(&records),
        "rounds": rounds,
        "over_par": card::total(&records.daily, date, &session.catalog.main_games()),
        "card": session.card(date, Display::detect().glyphs),
    }))
}

fn as_json(records: &Records, streak: usize, catalog: Catalog) -> Json {
    let mut games = Map::new();
    for info in catalog.infos() {
        let mut total = json!(records.total(info.id));
        total["against"] = json!(records.games.get(info.id).cloned().unwrap_or_default());
        if let Some(steps) = records.steps.get(info.id) {
            total["steps"] = json!(steps);
        }
        if let Some(course) = records.courses.get(info.id) {
            total["themes"] = json!(course.themes);
        }
        games.insert(info.id.to_owned(), total);
    }
    let mut ratings = Map::new();
    for kind in catalog.board_games() {
        let rating = course::rating(&course::of(records, kind.info.id));
        ratings.insert(kind.info.id.to_owned(), json!(rating));
    }
    let high_scores: Vec<Json> = records.scores.iter().map(high_score_as_json).collect();
    json!({
        "games": games,
        "daily_streak": streak,
        "puzzles": records.puzzles,
        "puzzle_ratings": ratings,
        "missed": records.missed,
        "high_scores": high_scores,
        "recent": records.recent,
    })
}

fn high_score_as_json(entry: &HighScore) -> Json {
    json!({
        "game": entry.game,
        "variant": entry.variant,
        "score": entry.score,
        "millis": entry.millis,
        "name": entry.name,
        "date": entry.date,
    })
}

fn as_text(records: &Records, streak: usize, catalog: Catalog, in_sentences: bool) -> String {
    let mut lines = result_lines(records, catalog, in_sentences);
    lines.extend(high_score_lines(records, catalog));
    for kind in catalog.board_games() {
        let course = course::of(records, kind.info.id);
        if course::has_begun(&course) {
            let rating = course::rating(&course);
            let solved = records.puzzles.get(kind.info.id).unwrap_or(&0);
            let title = kind.info.title;
            lines.push(format!("\n{title} puzzles: rated {rating}, {solved} solved unaided"));
            lines.extend(course::weak_themes_in_words(&course));
        }
    }
    for (list, words) in &records.missed {
        lines.push(format!("\nMissed words, {list}: {}", words.join(", ")));
    }
    lines.push(format!("\nDaily streak: {}", count(streak, "day")));
    if !records.recent.is_empty() {
        let latest = records.recent.iter().take(RECENT_RESULTS_SHOWN);
        let initials = joined(latest.map(|played| played.result.initial()), " ");
        lines.push(format!("Recent results, latest first: {initials}"));
    }
    lines.join("\n")
}

/// A line for each game, and under it one for each opponent.
fn result_lines(records: &Records, catalog: Catalog, in_sentences: bool) -> Vec<String> {
    let line = if in_sentences { counts_as_sentence } else { counts_as_row };
    let mut lines = Vec::new();
    if !in_sentences {
        lines.push(format!("{:<18} played    won  drawn   lost  streak  best", ""));
    }
    for kind in catalog.iter() {
        lines.push(line(kind.info.title, records.total(kind.info.id)));
        for results in results_by_opponent(kind, records) {
            lines.push(line(&format!("  {}", results.name), results.counts));
        }
    }
    lines
}

fn counts_as_row(label: &str, counts: Counts) -> String {
    let Counts { played, won, lost, drawn, streak, best_streak } = counts;
    format!("{label:<18}{played:>7}{won:>7}{drawn:>7}{lost:>7}{streak:>8}{best_streak:>6}")
}

fn counts_as_sentence(label: &str, counts: Counts) -> String {
    let Counts { played, won, lost, drawn, streak, best_streak } = counts;
    let results = format!("played {played}, won {won}, drew {drawn}, lost {lost}");
    format!("{label}: {results}; streak {streak}, best {best_streak}.")
}

fn high_score_lines(records: &Records, catalog: Catalog) -> Vec<String> {
    let mut lines = Vec::new();
    for table in records.score_tables() {
        let Some(kind) = catalog.find(&table[0].game) else { continue };
        lines.push(format!("\n{}: {}", kind.info.title, table[0].variant));
        for (index, entry) in table.iter().enumerate() {
            let score = count(entry.score, kind.info.measure.unit);
            lines.push(format!("  {}. {score:<12}{:<21}{}", index + 1, entry.name, entry.date));
        }
    }
    lines
}
