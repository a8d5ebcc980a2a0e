//! Four in a Row: how long `optimal` and a hint take, over whole games.

use std::time::Duration;

use parlour::error::Result;
use parlour::game::{Difficulty, Seat, Value};
use parlour::play::Review;
use parlour::stop::Stop;

use super::{deal, hint_time, kind, report_memory, report_time, timed};

const GAMES_A_SEAT: u64 = 500;

/// Each game has a new thread, and so an empty table. The hints are asked for on the rival's turns,
/// in a second playing, so that they do none of `optimal`'s work.
fn times(players: [Difficulty; 2], seat: usize, seed: u64, of_hints: bool) -> Vec<Duration> {
    let play = move || -> Result<Vec<Duration>> {
        let (mut game, mut times) =
            (deal(kind("four"), &Default::default(), players, seed)?, Vec::new());
        while let Some(turn) = game.turn() {
            let is_own = turn.index() == seat;
            if of_hints && !is_own {
                times.push(hint_time(&mut game));
            }
            let time = timed(|| game.reply(&Stop::never()));
            times.extend((is_own && !of_hints).then_some(time));
        }
        assert!(
            seat == 1 || game.position().status().value_for(Seat::First) == Some(Value::Win),
            "going first, optimal wins"
        );
        Ok(times)
    };
    std::thread::spawn(play).join().expect("no panic").expect("a game with the default settings")
}

/// The whole review of a game between two `weighted` players, with every distance and reason.
fn review_time(seed: u64) -> Result<Duration> {
    let mut game = deal(kind("four"), &Default::default(), [Difficulty::Weighted; 2], seed)?;
    while game.turn().is_some() {
        game.reply(&Stop::never())?;
    }
    Ok(timed(|| Review::complete(&mut game)))
}

pub fn run() {
    let reviews = (0..40).map(|seed| review_time(seed).expect("a game with the default settings"));
    report_time(
        "Four in a Row: slowest review to fill in",
        reviews.max().unwrap_or_default(),
        5000.0,
    );

    // A perfect rival is the only one that keeps the second seat lost, which is the most work.
    for (rival, games) in Difficulty::ALL.into_iter().zip([GAMES_A_SEAT, GAMES_A_SEAT, 50]) {
        for (what, of_hints) in [("move", false), ("hint", true)] {
            let mut all = Vec::new();
            for (seed, seat) in (0..games).flat_map(|seed| [(seed, 0), (seed, 1)]) {
                let mut players = [rival; 2];
                players[seat] = Difficulty::Optimal;
                all.extend(times(players, seat, seed, of_hints));
            }
            all.sort();
            report_time(
                &format!("Four in a Row v {rival}: 99% of {what}s"),
                all[all.len() * 99 / 100],
                150.0,
            );
            report_time(
                &format!("Four in a Row v {rival}: slowest {what}"),
                all[all.len() - 1],
                2000.0,
            );
        }
    }
    report_memory("peak memory in Four in a Row", 96.0);
}
