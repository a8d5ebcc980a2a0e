//! `parlour stats`, and the daily challenge as JSON.

use jiff::civil::Date;
use serde_json::{Map, Value as Json, json};

use super::console::{say, warn};
use super::request::Request;
use crate::app::Display;
use crate::error::Result;
use crate::play::{Catalog, GameKind};
use crate::prose::{count, joined};
use crate::session::Session;
use crate::storage::{Counts, Course, HighScore, Records};

pub fn run(request: &Request, is_json: bool) -> Result<()> {
    print(&mut request.session_to_read()?, is_json)
}

pub fn print(session: &mut Session, is_json: bool) -> Result<()> {
    let (catalog, (records, streak)) = (session.catalog, load(session));
    if is_json {
        say(as_json(&records, streak, catalog))
    } else {
        say(as_text(&records, streak, catalog, session.config.general().sentences))
    }
}

pub fn daily(session: &mut Session, date: Date) -> Result<()> {
    let (records, streak) = load(session);
    let ids = session.catalog.iter().map(|kind| kind.info.id);
    let rounds: Map<_, _> =
        ids.map(|game| (game.to_owned(), json!(records.daily.round(date, game)))).collect();
    let total = records.daily.total(date, &session.catalog.main_games());
    let card = session.card(date, Display::detect().glyphs);
    say(json!({"date": date, "streak": streak, "rounds": rounds, "over_par": total, "card": card}))
}

/// The records, and the daily streak.
fn load(session: &mut Session) -> (Records, usize) {
    let records = session.storage.records();
    session.storage.take_notices().iter().for_each(warn);
    let streak = records.daily.streak(&(session.storage.now)(), &session.catalog.main_games());
    (records, streak)
}

fn as_json(records: &Records, streak: usize, catalog: Catalog) -> Json {
    let game = |id: &str| {
        let mut total = json!(records.total(id));
        total["against"] = json!(records.games.get(id).cloned().unwrap_or_default());
        (id.to_owned(), total)
    };
    let games: Map<_, _> = catalog.iter().map(|kind| game(kind.info.id)).collect();
    let score = |HighScore { game, variant, score, millis, name, date, .. }: &HighScore| {
        json!({
            "game": game, "variant": variant, "score": score, "millis": millis, "name": name,
            "date": date,
        })
    };
    let scores: Json = records.scores.iter().map(score).collect();
    let rating =
        |kind: &GameKind| (kind.info.id.to_owned(), json!(records.course(kind.info.id).rating()));
    let ratings: Map<_, _> = catalog.with_puzzles().into_iter().map(rating).collect();
    json!({
        "games": games, "daily_streak": streak, "puzzles": records.puzzles,
        "puzzle_ratings": ratings, "missed": records.missed, "high_scores": scores,
        "recent": records.recent,
    })
}

fn as_text(records: &Records, streak: usize, catalog: Catalog, in_sentences: bool) -> String {
    let row = |label: &str, Counts { played, won, lost, drawn, streak, best_streak: best }| {
        if in_sentences {
            let results = format!("played {played}, won {won}, drew {drawn}, lost {lost}");
            return format!("{label}: {results}; streak {streak}, best {best}.");
        }
        format!("{label:<18}{played:>7}{won:>7}{drawn:>7}{lost:>7}{streak:>8}{best:>6}")
    };
    let heading = format!("{:<18} played    won  drawn   lost  streak  best", "");
    let mut lines = if in_sentences { Vec::new() } else { vec![heading] };
    for info in catalog.iter().map(|kind| kind.info) {
        lines.push(row(info.title, records.total(info.id)));
        let opponents = records.games.get(info.id).into_iter().flatten();
        lines.extend(opponents.map(|(opponent, &counts)| row(&format!("  {opponent}"), counts)));
    }
    for table in records.score_tables() {
        let Some(kind) = catalog.find(&table[0].game) else { continue };
        lines.push(format!("\n{}: {}", kind.info.title, table[0].variant));
        let unit = kind.info.measure.unit;
        lines.extend((1..).zip(table).map(|(place, s)| {
            format!("  {place}. {:<12}{:<21}{}", count(s.score, unit), s.name, s.date)
        }));
    }
    for kind in catalog.with_puzzles() {
        let (course, title) = (records.course(kind.info.id), kind.info.title);
        let (rating, solved) = (course.rating(), records.puzzles.get(kind.info.id).unwrap_or(&0));
        if course != Course::after(0) {
            lines.push(format!("\n{title} puzzles: rated {rating}, {solved} solved unaided"));
        }
    }
    for (list, words) in &records.missed {
        lines.push(format!("\nMissed words, {list}: {}", words.join(", ")));
    }
    lines.push(format!("\nDaily streak: {}", count(streak, "day")));
    if !records.recent.is_empty() {
        let results =
            records.recent.iter().take(20).map(|played| played.result.name()[..1].to_uppercase());
        lines.push(format!("Recent results, latest first: {}", joined(results, " ")));
    }
    lines.join("\n")
}
