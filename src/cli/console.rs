//! Standard input and output as lines. No control character but the newline gets out.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use crate::error::Result;
use crate::play::Match;
use crate::prose::printable;
use crate::session::Session;
use crate::stop::Stop;

/// No move or position is longer than this. The rest of such a line is dropped.
const LONGEST_LINE: u64 = 1024;

/// Setting up a game for longer than this is a wait that the player should be told of.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(50);

pub fn write_lines(mut out: impl Write, text: &str) -> io::Result<()> {
    for line in text.split('\n') {
        writeln!(out, "{}", printable(line))?;
    }
    out.flush()
}

pub fn say(text: impl Display) -> Result<()> {
    Ok(write_lines(io::BufWriter::new(io::stdout().lock()), &text.to_string())?)
}

pub fn warn(text: impl Display) {
    // If even standard error is closed, there is nobody to tell.
    _ = write_lines(io::stderr().lock(), &format!("parlour: {text}"));
}

/// Prints whatever storage has to tell.
pub fn warn_of_notices(session: &mut Session) {
    session.take_notices().iter().for_each(warn);
}

/// The warnings of a game's own word list, if it has one.
pub fn list_warnings(game: &Match) -> Vec<String> {
    let variant = game.variant();
    let of_list = variant.own_words().into_iter().flat_map(|list| list.warnings());
    variant.objection.clone().into_iter().chain(of_list).collect()
}

pub fn warn_of_list(game: &Match) {
    for warning in list_warnings(game) {
        warn(format!("warning: {warning}"));
    }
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
    // A file that is piped in may begin with a byte order mark.
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// The next line, which a terminal does not show as it is typed.
pub fn read_secret_line() -> Result<Option<String>> {
    if io::stdin().is_terminal() { Ok(rpassword::read_password().ok()) } else { read_line() }
}

/// One of the two functions above.
pub type LineReader = fn() -> Result<Option<String>>;

/// Waits for a line on a thread of its own, so that the wait can have a limit.
pub fn read_in_background(read: LineReader) -> Result<Receiver<Result<Option<String>>>> {
    let (sender, line) = channel();
    std::thread::Builder::new().spawn(move || sender.send(read()))?;
    Ok(line)
}

/// Sets up a game, which is slow with a huge word list. If it is, a terminal is told so in one line.
pub fn set_up_game<T>(set_up: impl FnOnce(&Stop) -> T) -> T {
    let start = Instant::now();
    let is_yet_to_tell = Cell::new(io::stderr().is_terminal());
    // The work asks now and then whether to stop, which is the chance to look at the time.
    let never_stop = || {
        if is_yet_to_tell.get() && start.elapsed() > NOTICEABLE_WAIT {
            is_yet_to_tell.set(false);
            _ = write_lines(io::stderr().lock(), "Setting up the game...");
        }
        false
    };
    set_up(&Stop::when(&never_stop))
}
