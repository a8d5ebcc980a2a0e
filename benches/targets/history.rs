//! Whether a long history makes storage slower: after many games, and after years of daily rounds.

use std::path::Path;
use std::time::Duration;

use jiff::ToSpan;
use parlour::catalog::GAMES;
use parlour::config::Config;
use parlour::error::{Error, Result};
use parlour::game::{Difficulty, Settings};
use parlour::play::Match;
use parlour::session::{Controller, Session};
use parlour::stop::Stop;
use parlour::storage::Storage;

use super::{deal_regular, kind, timed};

const SAMPLES: usize = 101;

pub fn run() -> Result<()> {
    after_many_games()?;
    for years in [0, 3, 10] {
        after_daily_rounds(years)?;
    }
    Ok(())
}

fn open(folder: &Path) -> Session {
    Session::new(GAMES, Config::default(), Storage::at(Some(folder.to_owned())), None)
}

fn median_millis(mut time: impl FnMut() -> Duration) -> f64 {
    let mut times: Vec<Duration> = (0..SAMPLES).map(|_| time()).collect();
    times.sort();
    times[SAMPLES / 2].as_secs_f64() * 1000.0
}

fn new_game() -> Result<Match> {
    deal_regular(kind("matchsticks"), &Settings::default(), 1)
}

fn finished_game() -> Result<Match> {
    let mut game = new_game()?;
    while game.ending().is_none() {
        game.play_as(Difficulty::Optimal, &Stop::never())?;
    }
    Ok(game)
}

fn after_many_games() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut session = open(folder.path());
    let mut unfinished = new_game()?;
    unfinished.play("1").map_err(Error::input)?;
    let mut played = 0;
    for total in [10, 10_000] {
        while played < total {
            session.keep(&finished_game()?);
            played += 1;
        }
        let save = median_millis(|| timed(|| session.keep(&unfinished)));
        let start = median_millis(|| timed(|| open(folder.path()).saves()));
        println!(
            "after {total} games, storage takes {start:.3} ms at start-up and {save:.3} ms for a move"
        );
    }
    Ok(())
}

/// The records are written as format 2 kept them, with every day in the one file.
fn after_daily_rounds(years: i32) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let today = Storage::at(None).today();
    let mut text = "format = 2\n[daily]\n".to_owned();
    for days_ago in (1..=years * 365).rev() {
        let date = today - days_ago.days();
        text += &format!("[daily.{date}]\noffset = 0\n");
        for info in GAMES.infos() {
            let round = "won = true\nscore = 3\npar = 3\nassisted = false";
            text += &format!("[daily.{date}.rounds.{}]\n{round}\n", info.id);
        }
    }
    std::fs::write(folder.path().join("records.toml"), text)?;

    let upgrade = timed(|| open(folder.path())).as_secs_f64() * 1000.0;
    let mut session = open(folder.path());
    let count = median_millis(|| {
        let mut controller = Controller::new(finished_game().expect("a game"), false);
        timed(|| controller.save_changes(&mut session))
    });
    println!(
        "after {years} years of daily rounds, counting a game takes {count:.1} ms, \
         and the first start after upgrading {upgrade:.0} ms"
    );
    Ok(())
}
