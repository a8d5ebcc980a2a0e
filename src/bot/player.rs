//! Asks a bot for moves: one line out, and one line back.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::fault::{Fault, Trouble};
use super::process::{LONGEST_LINE, Process};
use crate::prose::printable;
use crate::stop::{Stop, Stoppable};

/// More lines than this for one move are a bot that prints without end.
const MOST_LINES: usize = 10_000;
const REMARKS_KEPT: usize = 20;
/// How long a wait lasts between one look at the [`Stop`] and the next.
const GLANCE: Duration = Duration::from_millis(5);

/// All that a bot is told for one move.
#[derive(Clone, Debug)]
pub struct Request {
    pub game: &'static str,
    pub position: String,
    pub legal: Vec<String>,
    /// `KEY=VALUE` words.
    pub keys: String,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.game, self.position, self.legal.join(","), self.keys)
    }
}

/// It is started by its first request, and again by the first after a fault.
pub struct Bot {
    /// Short, and with no folder in it.
    pub name: String,
    words: Vec<OsString>,
    move_time: Duration,
    process: Option<Process>,
    waiting: Option<Wait>,
    /// The last of its lines that began with `#`, since its last request.
    pub remarks: Vec<String>,
}

/// A request that has not been answered yet.
struct Wait {
    request: String,
    /// Time spent in the help, or suspended, is not held against the bot.
    listened: Duration,
    lines: usize,
}

impl Bot {
    /// `bot` is a file, or else a command with its arguments. No shell sees it.
    pub fn new(bot: &str, move_time: Duration) -> Self {
        let file = std::path::absolute(bot).ok().filter(|path| path.is_file());
        let extension = Path::new(bot).extension().and_then(|extension| extension.to_str());
        let words: Vec<OsString> = match (file, extension) {
            (Some(file), Some("py")) => vec!["python3".into(), file.into()],
            (Some(file), Some("java")) => vec!["java".into(), file.into()],
            (Some(file), _) => vec![file.into()],
            (None, _) => {
                shlex::split(bot).unwrap_or(vec![bot.into()]).into_iter().map(Into::into).collect()
            }
        };
        let script = words.iter().rfind(|word| Path::new(word).is_file()).or(words.first());
        let name = script.and_then(|word| Path::new(word).file_name()).unwrap_or("bot".as_ref());
        let name = format!("{:.20}", printable(&name.to_string_lossy()));
        Self { name, words, move_time, process: None, waiting: None, remarks: Vec::new() }
    }

    /// The index of its move among the legal ones. If the wait is stopped, the next call goes on with it.
    pub fn ask(&mut self, request: &Request, stop: &Stop) -> Stoppable<Result<usize, Fault>> {
        let line = request.to_string();
        let answer = self.exchange(&line, stop)?.and_then(|answer| {
            request.legal.iter().position(|mv| *mv == answer).ok_or(Trouble::Answered(answer))
        });
        Ok(answer.map_err(|trouble| {
            self.waiting = None;
            let stderr = self.process.take().map(Process::last_words);
            trouble.into_fault(&self.name, &line, &stderr.unwrap_or_default())
        }))
    }

    fn exchange(&mut self, request: &str, stop: &Stop) -> Stoppable<Result<String, Trouble>> {
        loop {
            // After an undo, the answer to an earlier request is still to come, and is passed over.
            let is_wanted = self.waiting.as_ref().is_none_or(|wait| wait.request == request);
            match self.send(request).and_then(|()| self.listen()) {
                Ok(Some(answer)) if is_wanted => return Ok(Ok(answer)),
                Ok(_) => stop.go_on()?,
                Err(trouble) => return Ok(Err(trouble)),
            }
        }
    }

    /// Sends a request, unless one is waiting for its answer.
    fn send(&mut self, request: &str) -> Result<(), Trouble> {
        let process = match &mut self.process {
            _ if self.waiting.is_some() => return Ok(()),
            Some(process) => {
                let mut early = process.lines.try_iter().take(MOST_LINES);
                match early.find(|line| !line.trim().is_empty() && !line.trim().starts_with('#')) {
                    Some(line) => return Err(Trouble::Surplus(line.trim().to_owned())),
                    None => process,
                }
            }
            None => {
                let program = self.words.first().cloned().unwrap_or_default();
                let mut command = Command::new(&program);
                command.args(self.words.iter().skip(1));
                let failed = |why| Trouble::CannotStart(program.to_string_lossy().into(), why);
                self.process.insert(Process::start(command).map_err(failed)?)
            }
        };
        process.send(&format!("{request}\n"));
        self.remarks.clear();
        self.waiting =
            Some(Wait { request: request.to_owned(), listened: Duration::ZERO, lines: 0 });
        Ok(())
    }

    /// Waits a moment for one line, which may be the answer.
    fn listen(&mut self) -> Result<Option<String>, Trouble> {
        let (Some(process), Some(wait)) = (&mut self.process, &mut self.waiting) else {
            return Ok(None);
        };
        if wait.listened > self.move_time {
            return Err(Trouble::Silent(self.move_time));
        }
        let (start, line) = (Instant::now(), process.lines.recv_timeout(GLANCE));
        wait.listened += start.elapsed().min(20 * GLANCE);
        let line = match line {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                process.send("");
                return Ok(None);
            }
            Err(RecvTimeoutError::Disconnected) => return Err(Trouble::Ended(process.ending())),
        };
        wait.lines += 1;
        let text = line.trim_start_matches('\u{feff}').trim();
        if wait.lines > MOST_LINES || line.len() >= LONGEST_LINE {
            return Err(Trouble::Flood);
        } else if let Some(remark) = text.strip_prefix('#') {
            self.remarks.push(format!("{:.200}", printable(remark.trim())));
            self.remarks.drain(..self.remarks.len().saturating_sub(REMARKS_KEPT));
        } else if !text.is_empty() {
            self.waiting = None;
            return Ok(Some(text.to_owned()));
        }
        Ok(None)
    }
}
