//! Measures each speed and memory target, on one thread, and says whether it is met.
//!
//! Most targets are worst cases over many different positions, each met cold as a player meets
//! it, so this times single calls where a statistical harness would repeat one warm call.

use std::hint::black_box;
use std::time::{Duration, Instant};

use parlour::ai::{Detail, Wanted};
use parlour::catalog::GAMES;
use parlour::error::Result;
use parlour::game::{Chance, Difficulty, Player, Settings};
use parlour::play::purposes::{NewMatch, regular};
use parlour::play::{Advice, GameKind, Match, Review, Selfplay};
use parlour::stop::Stop;
use parlour::words::reading::read_file;

mod arena;
mod four;
mod history;
#[cfg(unix)]
mod waits;

const OPTIMAL: [Difficulty; 2] = [Difficulty::Optimal; 2];

fn kind(id: &str) -> &'static GameKind {
    GAMES.find(id).expect("a game in the catalog")
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The lesser of two runs, which leaves out the moments when the machine was busy elsewhere.
fn quietest(mut run: impl FnMut() -> Duration) -> Duration {
    run().min(run())
}

fn report(what: &str, measured: f64, limit: f64, unit: &str) {
    let verdict = if measured < limit { "met" } else { "MISSED" };
    println!("{what:<58}{measured:>9.2} {unit:<4}of {limit:<6}{verdict}");
}

fn report_time(what: &str, time: Duration, limit_ms: f64) {
    report(what, time.as_secs_f64() * 1000.0, limit_ms, "ms");
}

/// A process's peak memory so far in MiB, where the system tells it.
fn peak_memory(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kib: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kib / 1024.0)
}

fn report_memory(what: &str, limit: f64) {
    if let Some(peak) = peak_memory("self") {
        report(what, peak, limit, "MiB");
    }
}

/// A game between two computers.
fn deal(
    kind: &'static GameKind,
    settings: &Settings,
    players: [Difficulty; 2],
    seed: u64,
) -> Result<Match> {
    let mut config = deal_regular(kind, settings, seed)?.config().clone();
    let seats = config.roster.players.len();
    config.roster.players = players.map(Player::Computer)[..seats].to_vec();
    Match::new(config)
}

fn deal_regular(kind: &'static GameKind, settings: &Settings, seed: u64) -> Result<Match> {
    let new = NewMatch {
        kind,
        variant: kind.variant(settings)?,
        played_before: 0,
        chance: &mut Chance::new(seed),
        words: &mut Default::default(),
    };
    regular::deal(new, None)
}

/// The longer of the two hints.
fn hint_time(game: &mut Match) -> Duration {
    let mut advice = Advice::on(game);
    let nudge = timed(|| advice.nudge(&Stop::never()));
    nudge.max(timed(|| advice.tell(&Stop::never())))
}

/// Every position of such a game as a game of its own, with cold tables.
fn positions(
    kind: &'static GameKind,
    settings: &Settings,
    players: [Difficulty; 2],
    seed: u64,
) -> Result<Vec<Match>> {
    let mut game = deal(kind, settings, players, seed)?;
    let mut all = vec![game.clone()];
    while game.turn().is_some() {
        game.reply(&Stop::never())?;
        all.push(game.clone());
    }
    Ok(all)
}

/// The slowest that `optimal` moves in any of the positions.
fn slowest_move(positions: &[Match]) -> Duration {
    let time = |game: &Match| {
        let mut game = game.clone();
        timed(|| game.play_as(Difficulty::Optimal, &Stop::never()))
    };
    positions
        .iter()
        .filter(|game| game.ending().is_none())
        .map(|game| quietest(|| time(game)))
        .max()
        .unwrap_or_default()
}

fn default_games() -> Result<()> {
    for kind in GAMES.iter().filter(|kind| kind.info.id != "four") {
        let (title, mut worst) = (kind.info.title, [Duration::ZERO; 3]);
        for seed in 0..60 {
            let players = [Difficulty::ALL[seed as usize % 3], Difficulty::Optimal];
            let positions = positions(kind, &Settings::default(), players, seed)?;
            let (end, open) = positions.split_last().expect("an opening position");
            worst[0] = worst[0].max(slowest_move(open));
            worst[1] = open
                .iter()
                .map(|game| quietest(|| hint_time(&mut game.clone())))
                .fold(worst[1], Duration::max);
            worst[2] = worst[2].max(quietest(|| timed(|| Review::complete(&mut end.clone()))));
        }
        let limit = if kind.info.id == "hangman" { 10.0 } else { 1.0 };
        report_time(&format!("{title}: slowest move"), worst[0], limit);
        report_time(&format!("{title}: slowest hint"), worst[1], 16.0);
        report_time(&format!("{title}: slowest review"), worst[2], 16.0);
    }
    Ok(())
}

fn every_board() -> Result<()> {
    let sizes = (3..=8).flat_map(|columns| (3..=columns).map(move |rows| (columns, rows)));
    let rules = sizes
        .flat_map(|(columns, rows)| (3..=columns.min(6)).map(move |line| (columns, rows, line)));
    let mut worst: [(Duration, String); 2] = Default::default();
    for ((columns, rows, line), misere) in rules.flat_map(|rule| [(rule, "false"), (rule, "true")])
    {
        let (board, line) = (format!("{columns}x{rows}"), line.to_string());
        let settings =
            kind("tictactoe").info.read(&[("board", &board), ("line", &line), ("misere", misere)]);
        // The boards that are searched to the end have no budget, so they get many more games.
        let solved = columns <= 5 && (misere == "false" || columns * rows <= 16);
        for seed in 0..if !solved {
            2
        } else if rows == 5 {
            150
        } else {
            20
        } {
            let players =
                [Difficulty::ALL[seed as usize % 2], Difficulty::ALL[(seed as usize / 2 + 1) % 2]];
            let positions = positions(kind("tictactoe"), &settings, players, seed)?;
            let slowest =
                slowest_move(&positions[..positions.len().min(if solved { 8 } else { 14 })]);
            let worst = &mut worst[usize::from(solved)];
            *worst = worst.clone().max((slowest, positions[0].variant().name.clone()));
        }
    }
    for (kind, (time, variant)) in ["budgeted", "solved"].into_iter().zip(worst) {
        report_time(&format!("slowest move, {kind} boards ({variant})"), time, 150.0);
    }
    Ok(())
}

fn analyses() {
    let mut chance = Chance::new(1);
    let mut worst = (Duration::ZERO, String::new());
    for sample in 0..600 {
        let mut cells = *b"xoxoxoxoxo...............";
        cells[sample % 10..].fill(b'.');
        chance.shuffle(&mut cells);
        let position = cells.chunks(5).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/");
        let given =
            kind("tictactoe").info.read(&[("line", ["4", "4", "4", "3", "5"][sample / 120])]);
        let game = kind("tictactoe").game;
        let mut analyst = game.analyst(
            &game.fill_in(&given),
            given,
            Wanted { detail: Detail::EveryMove, has_distances: false },
        );
        worst = worst.max((timed(|| analyst(&position)), position));
    }
    report_time(&format!("slowest 5x5 analysis ({})", worst.1), worst.0, 2000.0);
}

fn million_games() -> Result<()> {
    let variant = kind("tictactoe").variant(&Settings::default())?;
    let run = || {
        kind("tictactoe").game.selfplay(Selfplay {
            players: OPTIMAL.map(Player::Computer).into(),
            variants: vec![variant.clone()],
            games: 1_000_000,
            seed: 1,
            progress: &mut |_| {},
            stop: &Stop::never(),
        })
    };
    report_time("a million optimal 3x3 games", quietest(|| timed(run)), 2000.0);
    Ok(())
}

/// A million words of eight of these ten letters.
fn million_of(letters: &str) -> String {
    let letters: Vec<char> = letters.chars().collect();
    let digits =
        (10_000_000..11_000_000).flat_map(|number: u32| format!("{number}\n").into_bytes());
    digits
        .map(|digit| digit.checked_sub(b'0').map_or('\n', |at| letters[usize::from(at)]))
        .collect()
}

const SCRIPTS: [(&str, &str); 2] = [("Latin", "abcdefghij"), ("Greek", "άβγδεζηθικ")];

fn million_words() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (script, letters) in SCRIPTS {
        std::fs::write(&file, million_of(letters))?;
        let read =
            || read_file(file.path(), Default::default(), &Default::default(), &Stop::never());
        report_time(&format!("a million {script} words"), quietest(|| timed(read)), 1000.0);
    }
    report_memory("peak memory with a million words", 150.0);
    Ok(())
}

/// `cargo bench -- NAME` runs one group.
fn main() -> Result<()> {
    if let Some(effort) = arena::effort_as_a_bot() {
        return arena::be_a_bot(effort);
    }
    let wanted = |group: &str| {
        std::env::args()
            .skip(1)
            .find(|word| !word.starts_with('-'))
            .is_none_or(|name| name == group)
    };
    if wanted("games") {
        default_games()?;
        million_games()?;
    }
    if wanted("arena") {
        arena::run()?;
    }
    if wanted("four") {
        four::run();
    }
    if wanted("boards") {
        every_board()?;
        analyses();
        report_memory("peak memory over every board", 64.0);
    }
    if wanted("words") {
        million_words()?;
    }
    #[cfg(unix)]
    if wanted("waits") {
        waits::run()?;
    }
    if wanted("history") {
        history::run()?;
    }
    Ok(())
}
