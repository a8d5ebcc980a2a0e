//! Asks a bot for moves: one line out, and one line back.

use std::fmt;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::fault::{Fault, NoMove, as_evidence};
use super::process::{GRACE, LONGEST_LINE, Process};
use super::program::Program;
use super::trouble::{Trouble, looks_like_a_move};
use crate::prose::printable;
use crate::stop::Stop;

/// A bot that prints more lines than this for one move is taken to print without end. A remark at
/// each node of a small game's tree stays under it.
const MOST_LINES: usize = 1_000_000;
const REMARKS_KEPT: usize = 20;
/// Nothing tells when a program has finished starting, so its first answer may take this much longer.
const TIME_TO_START: Duration = Duration::from_secs(10);
/// A bot that is only waiting ends within this time once its input has ended.
const TIME_TO_END: Duration = Duration::from_millis(500);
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

/// One run of a bot's program.
pub struct Conversation {
    process: Process,
    move_time: Duration,
    /// How many requests the bot has answered.
    answers: usize,
    unanswered: Option<Unanswered>,
    /// What the bot has remarked since it was last sent a request.
    pub remarks: Vec<String>,
    /// How long the last answer took, unless it was the first, which includes the program's start.
    pub last_move_time: Option<Duration>,
    has_had_fault: bool,
    /// Whether a fault has ended the process.
    pub is_over: bool,
}

/// A request that has been sent, and is waiting for its answer.
struct Unanswered {
    request: String,
    /// Only time spent listening is held against the bot, and not time spent in the help.
    listened: Duration,
    lines: usize,
}

/// A line that a bot has printed.
enum Line<'a> {
    Blank,
    Remark(&'a str),
    Answer(&'a str),
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        let text = line.trim_start_matches('\u{feff}').trim();
        match text.strip_prefix('#') {
            Some(remark) => Self::Remark(remark.trim()),
            None if text.is_empty() => Self::Blank,
            None => Self::Answer(text),
        }
    }
}

impl Conversation {
    pub fn start(program: &Program, name: &str, move_time: Duration) -> Result<Self, Fault> {
        let process = Process::start(program.command()).map_err(|error| {
            Trouble::CannotStart { program: program.executable(), error }.into_fault(name, vec![])
        })?;
        Ok(Self {
            process,
            move_time,
            answers: 0,
            unanswered: None,
            remarks: Vec::new(),
            last_move_time: None,
            has_had_fault: false,
            is_over: false,
        })
    }

    /// Returns the index of the bot's move among the legal ones.
    pub fn ask(
        &mut self,
        request: &MoveRequest,
        program: &Program,
        name: &str,
        stop: &Stop,
    ) -> Result<usize, NoMove> {
        let line = request.to_string();
        let trouble = loop {
            match self.poll(&line) {
                Ok(None) => stop.check()?,
                Ok(Some(answer)) => match request.legal.iter().position(|mv| *mv == answer) {
                    Some(index) => return Ok(index),
                    None => break Trouble::with_answer(answer, program.api),
                },
                Err(trouble) => break trouble,
            }
        };

        if !trouble.leaves_bot_ready() {
            self.process.kill();
            self.is_over = true;
        } else if !self.has_had_fault {
            // The first fault is the one that is shown, so its stderr is worth waiting for.
            self.process.wait_up_to(GRACE);
        }
        self.has_had_fault = true;
        Err(trouble.into_fault(name, self.evidence(&line, program)).into())
    }

    fn evidence(&self, request: &str, program: &Program) -> Vec<String> {
        let mut evidence = vec![format!("It was asked: {request:.200}")];
        let stderr = self.process.stderr_tail();
        if !stderr.is_empty() {
            evidence.push("The end of its stderr:".to_owned());
            evidence.extend(stderr.iter().map(|line| as_evidence(&program.without_folder(line))));
        }
        evidence
    }

    /// Ends the bot's input. A move that it then has left to print shows that its answers have been
    /// running behind the requests.
    pub fn end(mut self, name: &str) -> Result<(), Fault> {
        match self.wind_down().answer {
            Some(text) if looks_like_a_move(&text) => {
                Err(Trouble::Unasked(text).into_fault(name, Vec::new()))
            }
            _ => Ok(()),
        }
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
        if self.answers == 1 {
            // A bot that answers twice is given the time to show it, before that can pass for a move.
            self.process.wait_up_to(GRACE);
        }
        if self.answers > 0 {
            self.check_nothing_was_printed()?;
        }
        self.process.send(&format!("{request}\n"));
        self.remarks.clear();
        self.unanswered =
            Some(Unanswered { request: request.to_owned(), listened: Duration::ZERO, lines: 0 });
        Ok(())
    }

    /// Between an answer and the next request, a bot may print only remarks and blank lines.
    fn check_nothing_was_printed(&self) -> Result<(), Trouble> {
        for line in self.process.lines.try_iter().take(MOST_LINES) {
            if let Line::Answer(text) = Line::of(&line) {
                return Err(Trouble::Unasked(text.to_owned()));
            }
        }
        Ok(())
    }

    /// Waits a moment for one line, and returns it if it is an answer.
    fn listen(&mut self) -> Result<Option<String>, Trouble> {
        let Some(unanswered) = &mut self.unanswered else { return Ok(None) };
        let extra_time = if self.answers == 0 { TIME_TO_START } else { Duration::ZERO };
        if unanswered.listened > self.move_time + extra_time {
            return Err(self.why_it_is_late());
        }
        let start = Instant::now();
        let received = next_line(&mut self.process);
        unanswered.listened += start.elapsed().min(LONGEST_POLL);
        let Some(line) = received.map_err(Trouble::Ended)? else { return Ok(None) };
        unanswered.lines += 1;
        if unanswered.lines > MOST_LINES {
            return Err(Trouble::Flood);
        }

        match Line::of(&line) {
            Line::Blank => Ok(None),
            Line::Remark(remark) => {
                self.remarks.push(format!("{:.200}", printable(remark)));
                if self.remarks.len() > REMARKS_KEPT {
                    self.remarks.remove(0);
                }
                Ok(None)
            }
            Line::Answer(_) if line.len() >= LONGEST_LINE => Err(Trouble::Flood),
            Line::Answer(text) => {
                if self.answers > 0 {
                    self.last_move_time = Some(unanswered.listened);
                }
                self.answers += 1;
                self.unanswered = None;
                Ok(Some(text.to_owned()))
            }
        }
    }

    /// Tells slow from silent. A bot that was only waiting for input ends as soon as that does.
    fn why_it_is_late(&mut self) -> Trouble {
        let LastWords { answer, has_ended } = self.wind_down();
        // An answer at the last moment was held back by a missing flush, unless others came in time.
        let has_just_finished = answer.is_some() && self.answers > 0;
        if has_ended && !has_just_finished {
            Trouble::Silent(self.move_time)
        } else {
            Trouble::Slow(self.move_time)
        }
    }

    /// Ends the bot's input, and listens to it for a moment more.
    fn wind_down(&mut self) -> LastWords {
        self.process.close_input();
        let start = Instant::now();
        let mut answer = None;
        while start.elapsed() < TIME_TO_END {
            let Ok(line) = next_line(&mut self.process) else {
                return LastWords { answer, has_ended: true };
            };
            if let Some(Line::Answer(text)) = line.as_deref().map(Line::of) {
                answer.get_or_insert_with(|| text.to_owned());
            }
        }
        LastWords { answer, has_ended: false }
    }
}

/// What a bot did once its input had ended.
struct LastWords {
    answer: Option<String>,
    has_ended: bool,
}

/// Waits a moment for a line. The error says that there will be no more, and how the bot ended.
fn next_line(process: &mut Process) -> Result<Option<String>, Option<ExitStatus>> {
    match process.lines.recv_timeout(POLL) {
        Ok(line) => Ok(Some(line)),
        Err(RecvTimeoutError::Disconnected) => Err(process.wait_up_to(TIME_TO_END)),
        Err(RecvTimeoutError::Timeout) => {
            process.send_what_is_left();
            // A child of the bot's can hold the pipe open after the bot itself has ended.
            let Some(status) = process.exit_status() else { return Ok(None) };
            match process.lines.recv_timeout(GRACE) {
                Ok(line) => Ok(Some(line)),
                Err(_) => Err(Some(status)),
            }
        }
    }
}
