//! Grading and tournaments, timed through the real program. The bots are this benchmark, started with other words.

use std::hint::black_box;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlour::error::Result;

use super::{peak_memory, quietest, report, report_time, timed};

const AS_BOT: &str = "as-bot";
const CLASS_SIZE: usize = 8;
/// A bot that really computes takes this many steps for each move.
const REAL_EFFORT: u64 = 1_000_000;

/// If this program was started as a bot, how many steps it is to take for each move.
pub fn effort_as_a_bot() -> Option<u64> {
    std::env::args().skip_while(|word| word != AS_BOT).nth(1)?.parse().ok()
}

/// Answers each request with its first legal move.
pub fn be_a_bot(effort: u64) -> Result<()> {
    for request in std::io::stdin().lines() {
        for step in 0..effort {
            black_box(step);
        }
        println!("{}", request?.split([' ', ',']).nth(2).unwrap_or_default());
    }
    Ok(())
}

fn bots(count: usize, effort: u64) -> Result<Vec<String>> {
    Ok(vec![format!("'{}' {AS_BOT} {effort}", std::env::current_exe()?.display()); count])
}

fn time_of(arguments: &str, bots: &[String]) -> Duration {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args(arguments.split(' ')).args(bots);
    quietest(|| timed(|| assert!(parlour.output().expect("parlour starts").status.success())))
}

pub fn run() -> Result<()> {
    let instant = bots(1, 0)?;
    let time = time_of("grade tictactoe", &instant);
    report_time("grading an instant bot in all 4,520 positions", time, 500.0);
    report_time(
        "grading an instant bot at Four in a Row",
        time_of("grade four", &instant),
        10_000.0,
    );

    let class = bots(CLASS_SIZE, REAL_EFFORT)?;
    let one_job = time_of("grade tictactoe --jobs 1", &class);
    let two_jobs = time_of("grade tictactoe --jobs 2", &class);
    report("a class on two jobs, as a share of one", two_jobs.div_duration_f64(one_job), 0.65, "");
    tournaments()
}

/// Runs a tournament of instant bots, and returns its time and its number of games. Parlour's own peak
/// memory is looked at meanwhile.
fn tournament(contestants: usize) -> Result<(Duration, f64)> {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args(["tournament", "four", "--json"]).args(bots(contestants, 0)?);
    let output = tempfile::NamedTempFile::new()?;
    let start = Instant::now();
    let mut child = parlour.stdout(output.reopen()?).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = peak_memory(&child.id().to_string()).or(peak);
        sleep(Duration::from_millis(10));
    }
    let time = start.elapsed();
    if let Some(peak) = peak {
        report(&format!("peak memory in a tournament of {contestants}"), peak, 200.0, "MiB");
    }
    let results: serde_json::Value = serde_json::from_reader(output).expect("the results are JSON");
    Ok((time, results["games"].as_f64().expect("the games are counted")))
}

fn tournaments() -> Result<()> {
    let (time, games) = tournament(30)?;
    report_time("a tournament of 30 instant bots", time, 30_000.0);
    report_time("one of its games, beside Kaggle's referee", time.div_f64(games), 87.0);
    let (time_of_100, _) = tournament(100)?;
    let (time_of_300, _) = tournament(300)?;
    println!("a tournament of 300 took {:.0} s", time_of_300.as_secs_f64());
    report("300 bots, as a multiple of 100", time_of_300.div_duration_f64(time_of_100), 4.0, "");
    Ok(())
}
