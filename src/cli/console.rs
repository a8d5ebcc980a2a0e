//! Standard input and output as lines. No control character but the newline gets out.

use std::cell::LazyCell;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::error::Result;
use crate::play::Match;
use crate::prose::printable;
use crate::stop::Stop;
use crate::words::ListChoice;

/// No move or position is longer. The rest of such a line is dropped.
const LONGEST_LINE: u64 = 1024;

fn write_lines(mut out: impl Write, text: &str) -> io::Result<()> {
    text.split('\n').try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    out.flush()
}

pub fn say(text: impl Display) -> Result<()> {
    Ok(write_lines(io::BufWriter::new(io::stdout().lock()), &text.to_string())?)
}

/// If even standard error is closed, there is nobody to tell.
pub fn warn(text: impl Display) {
    _ = write_lines(io::stderr().lock(), &format!("parlour: {text}"));
}

/// Prints the warnings of a game's word list, and returns them.
pub fn warn_of_list(game: &Match) -> Vec<String> {
    let warnings =
        game.config.settings.typed::<ListChoice>().list().map(|list| list.warnings.clone());
    warnings.iter().flatten().for_each(|warning| warn(format!("warning: {warning}")));
    warnings.unwrap_or_default()
}

/// The next line, trimmed, or `None` at the end of the input.
pub fn read_line() -> Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    if stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Waits for a line on a thread of its own, so that the wait can have a limit.
pub fn in_background(
    read: impl FnOnce() -> Result<Option<String>> + Send + 'static,
) -> Result<Receiver<Result<Option<String>>>> {
    let (sender, line) = channel();
    std::thread::Builder::new().spawn(move || sender.send(read()))?;
    Ok(line)
}

/// Does work that may be slow, such as reading a huge word list, and says so on a terminal if it is.
pub fn with_notice<T>(work: impl FnOnce(&Stop) -> T) -> T {
    let start = Instant::now();
    let spinner =
        LazyCell::new(|| ProgressBar::new_spinner().with_message("Setting up the game..."));
    let tick = || {
        if start.elapsed() > Duration::from_millis(50) {
            spinner.tick();
        }
        false
    };
    work(&Stop::when(&tick))
}
