//! `parlour selfplay`: the computer against itself, as a table or as JSON.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::Request;
use super::console::say;
use crate::ai::Tally;
use crate::error::{Error, Result};
use crate::game::match_config::{self, DIFFICULTY, OPPONENT};
use crate::game::{Chance, Dealer, Difficulty, Info, Seat, Seats, Settings};
use crate::prose::{count, plural, quoted};

pub fn run(request: &Request) -> Result<()> {
    let (cabinet, given) = request.game(&request.config()?)?;
    let players =
        players(request.arguments.get("players"), cabinet.info(), &cabinet.complete(&given))?;
    let games = request.arguments.get("games").unwrap_or(1);
    let mut dealer = Dealer::new(request.arguments.get("seed").unwrap_or_else(Chance::fresh_seed));
    let mut bar = ProgressBar::new(games);
    let tally = cabinet.selfplay(&given, &players, games, &mut dealer, &mut |done| bar.show(done));
    drop(bar);
    if request.wants_json() {
        say(as_json(cabinet.info(), players.len(), &tally?))
    } else {
        say(as_table(cabinet.info(), &players, &tally?))
    }
}

/// Without the flag, the seats are filled as the game's settings would fill them.
fn players(flag: Option<String>, info: &Info, values: &Settings) -> Result<Vec<Difficulty>> {
    let Some(flag) = flag else {
        return Ok(vec![
            match_config::difficulty(values);
            if values.get(OPPONENT.key) == "none" { 1 } else { 2 }
        ]);
    };
    let read = |name: &str| {
        let unknown = || {
            Error::Input(format!(
                "--players cannot include {}; use {}",
                quoted(name),
                DIFFICULTY.kind.allowed()
            ))
        };
        Difficulty::named(name).ok_or_else(unknown)
    };
    let players: Vec<Difficulty> = flag.split(',').map(read).collect::<Result<_>>()?;
    match (players.len(), info.seats) {
        (2, _) | (1, Seats::OneOrTwo | Seats::OneAtATime) => Ok(players),
        (_, seats) => {
            let how_many = if seats == Seats::Two { "two" } else { "one or two" };
            Err(Error::Input(format!(
                "{} needs {how_many} players, as in --players optimal,random",
                info.title
            )))
        }
    }
}

fn as_json(info: &Info, seats: usize, tally: &Tally) -> Json {
    let Tally { games, wins: [first, second], draws, .. } = *tally;
    if seats == 2 {
        let margin =
            [first, second, draws].map(|n| tally.rate(n).1).into_iter().fold(0.0, f64::max);
        return json!({"games": games, "first_wins": first, "second_wins": second, "draws": draws, "margin": margin});
    }
    let mean = format!("mean_{}", plural(info.measure.unit));
    json!({"games": games, "solved": first, mean: tally.mean_score(Seat::First).0, "margin": tally.rate(first).1})
}

fn as_table(info: &Info, players: &[Difficulty], tally: &Tally) -> String {
    let row = |label: String, number: u64| {
        let (share, margin) = tally.rate(number);
        format!("{label:<24}{number:>10}{:>9.2}% +/- {:.2}\n", share * 100.0, margin * 100.0)
    };
    let rows = match players {
        [first, second] => {
            row(format!("{first} (first) wins"), tally.wins[0])
                + &row(format!("{second} (second) wins"), tally.wins[1])
                + &row("draws".into(), tally.draws)
        }
        _ => {
            let (mean, margin) = tally.mean_score(Seat::First);
            let label = format!("mean {}", plural(info.measure.unit));
            row(format!("{} solved", players[0]), tally.wins[0])
                + &format!("{label:<34}{mean:>9.3}  +/- {margin:.3}\n")
        }
    };
    format!(
        "{}, {}\n\n{rows}\nThe margins of error are at 95% confidence.",
        info.title,
        count(tally.games, "game")
    )
}

/// Shown on a terminal once a run has lasted half a second, and wiped when it is dropped.
struct ProgressBar {
    total: u64,
    /// When to draw next; never, if standard error is not a terminal.
    due: Option<Instant>,
    drawn: bool,
}

impl ProgressBar {
    const WIDTH: usize = 30;

    fn new(total: u64) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + Duration::from_millis(500));
        Self { total, due, drawn: false }
    }

    fn show(&mut self, done: u64) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let share = done as f64 / self.total as f64;
            let bar = "#".repeat((share * Self::WIDTH as f64) as usize);
            _ = write!(io::stderr(), "\r[{bar:-<0$}] {1:3.0}%", Self::WIDTH, share * 100.0);
            self.due = Some(Instant::now() + Duration::from_millis(100));
            self.drawn = true;
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.drawn {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(Self::WIDTH + 7));
        }
    }
}
