//! The ways in which a beginner's program goes wrong, each with its likely remedy.

use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::time::Duration;

use serde::Serialize;

use crate::error::Error;
use crate::prose::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Start,
    Crash,
    Timeout,
    Illegal,
}

/// A few lines for the bot's author: what happened, in which position, and what to do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Fault {
    pub kind: FaultKind,
    pub detail: String,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Input(fault.detail)
    }
}

pub(super) enum Trouble {
    /// With the program that was to be run.
    CannotStart(String, io::Error),
    /// With no status, it closed its output and went on running.
    Ended(Option<ExitStatus>),
    Silent(Duration),
    Answered(String),
    /// A line that no request asked for.
    Surplus(String),
    Flood,
}

impl Trouble {
    /// Its kind, what the bot did, and the remedy.
    fn explain(&self) -> (FaultKind, String, &'static str) {
        const ONE_LINE: &str = "Print only the move, once. Send other text to stderr, or start \
                                its line with #.";
        match self {
            Self::CannotStart(program, why) => {
                let remedy = match why.kind() {
                    ErrorKind::NotFound => {
                        "Check the name and the folder, and that it is installed."
                    }
                    _ => "Compile it first; or give it a #! line, and run chmod +x on it.",
                };
                (FaultKind::Start, format!("cannot start ({}: {why})", quoted(program)), remedy)
            }
            Self::Ended(Some(status)) if !status.success() => {
                let remedy = "Mend the error. To see it again, run the bot and type in that line.";
                (FaultKind::Crash, format!("crashed ({status})"), remedy)
            }
            Self::Ended(_) => {
                let remedy =
                    "A bot is started once, so read and answer in a loop until input ends.";
                (FaultKind::Crash, "ended without an answer".into(), remedy)
            }
            Self::Silent(limit) => {
                let remedy = "End the answer with a newline and flush it, and read only one line \
                              for each move. If it is just slow, raise --move-time.";
                (FaultKind::Timeout, format!("gave no answer in {} s", limit.as_secs_f32()), remedy)
            }
            Self::Answered(text)
                if text.chars().all(|c| c.is_ascii_digit() || "-:".contains(c)) =>
            {
                let remedy = "Answer with one of the request's legal moves. They count from 1.";
                (FaultKind::Illegal, format!("made the illegal move {}", quoted(text)), remedy)
            }
            Self::Answered(text) => {
                let deed = format!("printed {}, which is no move", quoted(text));
                (FaultKind::Illegal, deed, ONE_LINE)
            }
            Self::Surplus(text) => {
                (FaultKind::Illegal, format!("printed {} unasked", quoted(text)), ONE_LINE)
            }
            Self::Flood => {
                let remedy = "Look for a loop that never ends, or that does not read a request.";
                (FaultKind::Illegal, "prints without end".into(), remedy)
            }
        }
    }

    pub fn into_fault(self, name: &str, request: &str, stderr: &[String]) -> Fault {
        let (kind, deed, remedy) = self.explain();
        let mut lines = vec![format!("{name} {deed}."), format!("It was asked: {request:.200}")];
        lines.extend((!stderr.is_empty()).then(|| "The end of its stderr:".to_owned()));
        lines.extend(stderr.iter().map(|line| format!("  {line}")));
        lines.push(remedy.to_owned());
        Fault { kind, detail: lines.join("\n") }
    }
}
