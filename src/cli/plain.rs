//! Whole games line by line, for a screen reader or a pipe.

use std::io::{self, IsTerminal};
use std::time::Instant;

use jiff::civil::Date;

use super::console::{read_line, say, warn};
use crate::error::Result;
use crate::game::{MoveError, Seat, Value};
use crate::play::{Review, Table};
use crate::prose::count;
use crate::session::Session;

const COMMANDS: &str = "Commands: /hint /undo /redo /help /quit";

/// Plays a game until it ends or the player leaves. Returns whether it ended.
pub fn play(mut table: Box<dyn Table>, session: &mut Session) -> Result<bool> {
    say(format!(
        "{}: {}\n{}\n{COMMANDS}",
        table.cabinet().info().title,
        table.variant(),
        table.rules()
    ))?;
    table.brief().map_or(Ok(()), say)?;
    let mut shown = None;
    while let Some(seat) = table.status().turn() {
        let before = table.plies();
        if table.is_computer_turn() {
            table.reply();
        } else {
            if shown.replace(before) != Some(before) {
                show(table.as_ref())?;
            }
            if !take_line(table.as_mut(), seat)? {
                keep(table.as_ref(), session);
                return say_goodbye(table.as_ref()).map(|()| false);
            }
        }
        // Stored before it is told, so that a closed pipe loses nothing.
        let honour = keep(table.as_ref(), session);
        (before..table.plies()).try_for_each(|ply| say(table.sentence(ply)))?;
        honour.map_or(Ok(()), say)?;
    }
    conclude(table.as_mut()).map(|()| true)
}

fn keep(table: &(dyn Table + 'static), session: &mut Session) -> Option<String> {
    let honour = session.keep(table);
    session.store.take_notices().iter().for_each(warn);
    honour
}

fn show(table: &(dyn Table + 'static)) -> Result<()> {
    if let Some(handover) = table.handover() {
        // Blank lines push the first player's answers out of sight.
        let gap = if table.plies() > 0 && io::stdout().is_terminal() { 200 } else { 0 };
        say("\n".repeat(gap) + &handover)?;
    }
    say(format!("\n{}", table.describe(table.plies())).trim_end())
}

/// Asks for one line, and acts on it. Returns false if the player has left.
fn take_line(table: &mut (dyn Table + 'static), seat: Seat) -> Result<bool> {
    let time = table
        .time_left()
        .map(|left| format!(" ({} left)", count(left.as_secs_f32().ceil() as u64, "second")));
    say(format!("{}. {}{}:", table.whose_turn(seat), table.prompt(), time.unwrap_or_default()))?;
    let asked = Instant::now();
    let unseen = table.asks_for_secret() && io::stdin().is_terminal();
    let line = if unseen { rpassword::read_password().ok() } else { read_line()? };
    let expired = table.pass_time(asked.elapsed());
    let Some(line) = line else { return Ok(false) };
    if expired || line.is_empty() {
        return Ok(true);
    }
    // "help" may be a good guess, so a command without its slash is only one if it is no move.
    let Err(refusal) = table.play(&line) else { return Ok(true) };
    let prompt = table.prompt();
    let is_offered =
        |word: &str| prompt.split([' ', ',']).any(|offer| offer.strip_prefix('/') == Some(word));
    let answer = match line.trim_start_matches('/').to_lowercase().as_str() {
        "quit" | "exit" => return Ok(false),
        "help" | "rules" | "?" => Ok(format!("{}\n{COMMANDS}", table.rules())),
        "hint" => Ok(format!("Hint: {}", table.hint())),
        "undo" => table.undo().map(|()| "Undone.".to_owned()),
        "redo" => table.redo().map(|()| "Redone.".to_owned()),
        word if is_offered(word) && table.play(&format!("/{word}")).is_ok() => return Ok(true),
        _ => Err(refusal),
    };
    say(answer.unwrap_or_else(|MoveError(reason)| reason)).map(|()| true)
}

fn say_goodbye(table: &dyn Table) -> Result<()> {
    let game = table.cabinet().info().id;
    say(if table.has_begun() {
        format!("To go on later: parlour play {game} --plain --continue")
    } else {
        "Goodbye.".into()
    })
}

fn conclude(table: &mut (dyn Table + 'static)) -> Result<()> {
    let mut lines = vec![table.describe(table.plies())];
    lines.retain(|line| !line.is_empty());
    lines.extend(table.headline());
    lines.extend(table.aftermath());
    if table.ceiling() == Some(Value::Loss) {
        lines.push("--first changes the seat, and --difficulty the opponent.".to_owned());
    }
    let review = Review::of(table);
    if let Some(better) = review.turning_point.and_then(|ply| review.better(ply)) {
        lines.retain(|line| *line != review.summary);
        lines.push(format!("{} {better}", review.summary));
    }
    say(format!("\n{}", lines.join("\n")))
}

/// The rounds of a day that are still to be scored, or all of them as practice; then the card.
pub fn daily(session: &mut Session, date: Date) -> Result<()> {
    let catalog = session.catalog;
    let calendar = session.store.records().daily;
    let today = (session.store.now)().date();
    let open: Vec<_> =
        catalog.iter().filter(|cabinet| calendar.is_open(date, cabinet.info().id, today)).collect();
    let practice = open.is_empty() && date != today;
    for cabinet in if practice { catalog.iter().collect() } else { open } {
        if !play(session.daily(cabinet, date)?, session)? {
            return Ok(());
        }
        say("")?;
    }
    session.card(date).map_or(Ok(()), say)
}
