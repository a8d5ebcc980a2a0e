//! Asks a bot for moves: one line out, and one line back.

use std::ffi::OsString;
use std::fmt;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::fault::{NoMove, Trouble};
use super::process::{LONGEST_LINE, Process};
use crate::prose::printable;
use crate::stop::Stop;

/// A bot that prints more lines than this for one move is taken to print without end.
const MOST_LINES: usize = 10_000;
const REMARKS_KEPT: usize = 20;
/// How long to wait for a line before asking the [`Stop`] again.
const POLL: Duration = Duration::from_millis(5);
/// One wait counts for no more than this, since a longer one means that the arcade was suspended.
const LONGEST_POLL: Duration = Duration::from_millis(100);

/// All that a bot is told for one move.
#[derive(Clone, Debug)]
pub struct MoveRequest {
    pub game: &'static str,
    pub position: String,
    pub legal: Vec<String>,
    /// The `KEY=VALUE` words that complete the position.
    pub keys: String,
}

impl fmt::Display for MoveRequest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.game, self.position, self.legal.join(","), self.keys)
    }
}

/// The bot's process is started by the first request, and again by the first after a fault.
pub(super) struct Conversation {
    name: String,
    command: Vec<OsString>,
    move_time: Duration,
    process: Option<Process>,
    unanswered: Option<Unanswered>,
    pub remarks: Vec<String>,
}

/// A request that has been sent, and is waiting for its answer.
struct Unanswered {
    request: String,
    /// Only time spent listening is held against the bot, and not time spent in the help.
    listened: Duration,
    lines: usize,
}

impl Conversation {
    pub fn new(name: String, command: Vec<OsString>, move_time: Duration) -> Self {
        Self { name, command, move_time, process: None, unanswered: None, remarks: Vec::new() }
    }

    /// Returns the index of the bot's move among the legal ones.
    pub fn ask(&mut self, request: &MoveRequest, stop: &Stop) -> Result<usize, NoMove> {
        let line = request.to_string();
        let trouble = loop {
            match self.poll(&line) {
                Ok(None) => stop.check()?,
                Ok(Some(answer)) => match request.legal.iter().position(|mv| *mv == answer) {
                    Some(index) => return Ok(index),
                    None => break Trouble::Answered(answer),
                },
                Err(trouble) => break trouble,
            }
        };
        self.unanswered = None;
        let stderr = self.process.take().map(Process::kill).unwrap_or_default();
        Err(trouble.into_fault(&self.name, &line, &stderr).into())
    }

    /// Sends the request if it has not been sent, and waits a moment for its answer.
    fn poll(&mut self, request: &str) -> Result<Option<String>, Trouble> {
        match &self.unanswered {
            // After an undo, the answer to an earlier request is still to come, and is passed over.
            Some(earlier) if earlier.request != request => {
                self.listen()?;
                return Ok(None);
            }
            Some(_) => {}
            None => self.send(request)?,
        }
        self.listen()
    }

    fn send(&mut self, request: &str) -> Result<(), Trouble> {
        let process = match &mut self.process {
            Some(process) => {
                check_nothing_was_printed(process)?;
                process
            }
            None => self.process.insert(start(&self.command)?),
        };
        process.send(&format!("{request}\n"));
        self.remarks.clear();
        self.unanswered =
            Some(Unanswered { request: request.to_owned(), listened: Duration::ZERO, lines: 0 });
        Ok(())
    }

    /// Waits a moment for one line, and returns it if it is an answer.
    fn listen(&mut self) -> Result<Option<String>, Trouble> {
        let (Some(process), Some(unanswered)) = (&mut self.process, &mut self.unanswered) else {
            return Ok(None);
        };
        if unanswered.listened > self.move_time {
            return Err(Trouble::Silent(self.move_time));
        }
        let start = Instant::now();
        let received = process.lines.recv_timeout(POLL);
        unanswered.listened += start.elapsed().min(LONGEST_POLL);
        let line = match received {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                process.send_what_is_left();
                return Ok(None);
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Trouble::Ended(process.wait_briefly()));
            }
        };
        unanswered.lines += 1;
        if unanswered.lines > MOST_LINES || line.len() >= LONGEST_LINE {
            return Err(Trouble::Flood);
        }

        let text = line.trim_start_matches('\u{feff}').trim();
        if let Some(remark) = text.strip_prefix('#') {
            self.remarks.push(format!("{:.200}", printable(remark.trim())));
            if self.remarks.len() > REMARKS_KEPT {
                self.remarks.remove(0);
            }
            return Ok(None);
        }
        if text.is_empty() {
            return Ok(None);
        }
        self.unanswered = None;
        Ok(Some(text.to_owned()))
    }
}

fn start(words: &[OsString]) -> Result<Process, Trouble> {
    let program = words.first().cloned().unwrap_or_default();
    let mut command = Command::new(&program);
    command.args(words.iter().skip(1));
    Process::start(command)
        .map_err(|error| Trouble::CannotStart { program: program.to_string_lossy().into(), error })
}

/// Between an answer and the next request, a bot may print only remarks and blank lines.
fn check_nothing_was_printed(process: &Process) -> Result<(), Trouble> {
    for line in process.lines.try_iter().take(MOST_LINES) {
        let text = line.trim();
        if !text.is_empty() && !text.starts_with('#') {
            return Err(Trouble::Unasked(text.to_owned()));
        }
    }
    Ok(())
}
