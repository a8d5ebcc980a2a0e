//! The longest wait for a key, in the real program in a pseudo-terminal, over the worst settings.
//!
//! Each key starts slow work. While that runs, Ctrl-L is pressed again and again: it goes through
//! the same loop as every key, and its repaint cannot be mistaken for any other output.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::{SCRIPTS, million_of, peak_memory, report, report_time};

/// What a repaint begins with, and what a frame ends with.
const CLEAR: &str = "\x1b[J";
const CURSOR: &str = "\x1b[?25";
const LIMIT_MS: f64 = 100.0;

/// Reads until each of `marks` has come, in order.
fn wait_for(marks: &[&str], screen: &mut dyn Read) -> io::Result<()> {
    let (mut seen, mut chunk) = (String::new(), [0; 1 << 16]);
    for mark in marks {
        while !seen.contains(mark) {
            let count = screen.read(&mut chunk)?;
            seen += &String::from_utf8_lossy(
                chunk.get(..count).filter(|_| count > 0).ok_or(io::ErrorKind::UnexpectedEof)?,
            );
        }
        seen.drain(..seen.find(mark).unwrap_or(0));
    }
    Ok(())
}

/// `keys` are separated by spaces. The last wait is that of Ctrl-C, until the screen is given back.
fn longest_wait(home: &Path, arguments: &str, keys: &str) -> io::Result<Duration> {
    let size = PtySize { rows: 60, cols: 200, ..PtySize::default() };
    let pty = native_pty_system().openpty(size).map_err(io::Error::other)?;
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(arguments.split_whitespace().chain(["--seed", "1"]));
    command.env_clear();
    command.cwd(home);
    command.env("HOME", home);
    command.env("PARLOUR_DATA", home.join(".local/share/parlour"));
    command.env("LANG", "C.UTF-8");
    let mut child = pty.slave.spawn_command(command).map_err(io::Error::other)?;
    drop(pty.slave);
    let mut screen = pty.master.try_clone_reader().map_err(io::Error::other)?;
    let mut keyboard = pty.master.take_writer().map_err(io::Error::other)?;
    wait_for(&[CLEAR, CURSOR], &mut screen)?;

    let mut wait = |key: &str, marks: &[&str]| {
        let start = Instant::now();
        keyboard.write_all(key.as_bytes())?;
        wait_for(marks, &mut screen).map(|()| start.elapsed())
    };
    let mut longest = Duration::ZERO;
    for key in keys.split(' ') {
        longest = longest.max(wait(&format!("{key}\x0c"), &[CLEAR, CURSOR])?);
        // The pauses grow, so that the probes meet every stage of the work, and it gets to its end.
        for pause in [1, 5, 13, 29, 61, 127, 257, 1021] {
            std::thread::sleep(Duration::from_millis(pause));
            longest = longest.max(wait("\x0c", &[CLEAR, CURSOR])?);
        }
    }
    if arguments.starts_with("search")
        && let Some(peak) = child.process_id().and_then(|id| peak_memory(&id.to_string()))
    {
        report(&format!("peak memory: {arguments}"), peak, 96.0, "MiB");
    }
    longest = longest.max(wait("\x03", &["\x1b[?1049l"])?);
    child.wait().map(|_| longest)
}

pub fn run() -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let measure = |name: &str, arguments: &str, keys: &str| {
        let wait = longest_wait(home.path(), arguments, keys)?;
        report_time(&format!("longest wait for a key: {name}"), wait, LIMIT_MS);
        io::Result::Ok(())
    };
    measure(
        "8x8 misere, coach",
        "play tictactoe --board 8x8 --misere --coach",
        "\r \t \t \r \t\t\r",
    )?;
    measure(
        "5x5, review",
        "play tictactoe --board 5x5 --coach",
        "\r \x1b[A\r \x1b[A\r \x1b[C\r \x1b[C\r \x1b[C\r r",
    )?;
    measure(
        "8 heaps of 999, coach",
        "play matchsticks --sticks 999,999,999,999,999,999,999,999 --max-take any --coach",
        "\r \t\t",
    )?;
    measure("32 pairs, coach", "play tiles --pairs 32 --opponent computer --coach", "\r \x1b[C\r")?;
    measure("100 rounds", "play scramble --rounds 100 --coach", &format!("{} r", ">".repeat(100)))?;
    measure("5x5, Explore", "", "2\x1b[B\x1b[C\x1b[C\x1bpp \r p \t")?;
    measure("the whole 3x3 tree", "search tictactoe", "j \x1b[F \t \r \t \t \x1b[F")?;
    measure("a search without end", "search four --with alphabeta", "j \x1b[F h \t \x1b[F")?;
    measure("the learner", "search tictactoe --with learner:100000", "5 +")?;
    measure("Four in a Row, coach", "play four --coach", "444 4 3 3 5 \t\t p")?;
    measure(
        "Four in a Row, expert",
        "play four --difficulty weighted --lookahead 6",
        "4 4 1111112222 r",
    )?;
    measure("daily", "daily", "1 \x1b2 \x1b3 \x1b4 \x1b5 \x1b6")?;
    for (script, letters) in SCRIPTS {
        std::fs::write(home.path().join("list"), million_of(letters))?;
        let config = "[hangman]\nwords = 'list'\n[scramble]\nwords = 'list'\nrounds = 100";
        std::fs::write(home.path().join("config.toml"), config)?;
        let guesses = letters.chars().map(String::from).collect::<Vec<_>>();
        let hangman = format!("3\r \x0f \t {} {} r", guesses[9], guesses.concat());
        measure(&format!("a million {script} words, Hangman"), "", &hangman)?;
        measure(&format!("a million {script} words, Scramble"), "", "5\r \x0f \t > \x1b c \r")?;
    }
    Ok(())
}
