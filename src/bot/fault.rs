//! The ways in which a beginner's program goes wrong, each with its likely remedy.

use std::fmt;
use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::time::Duration;

use serde::Serialize;

use crate::error::Error;
use crate::prose::quoted;
use crate::stop::Stopped;

/// Why a program that was asked for a move gave none.
#[derive(Clone, Debug, thiserror::Error)]
pub enum NoMove {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl NoMove {
    pub fn into_fault(self) -> Option<Fault> {
        match self {
            Self::Stopped(_) => None,
            Self::Fault(fault) => Some(fault),
        }
    }
}

impl From<NoMove> for Error {
    fn from(reason: NoMove) -> Self {
        match reason {
            NoMove::Stopped(stopped) => stopped.into(),
            NoMove::Fault(fault) => fault.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Start,
    Crash,
    Timeout,
    Illegal,
}

/// What a program's author is told when it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub what_happened: String,
    /// Lines that show the request, and the end of what the program wrote to stderr.
    pub evidence: Vec<String>,
    pub remedy: &'static str,
}

impl Fault {
    /// The fault of a player that has no program to move for it in this game.
    pub fn cannot_move(name: &str) -> Self {
        Self {
            kind: FaultKind::Start,
            what_happened: format!("{name} is not running."),
            evidence: Vec::new(),
            remedy: "Start a board game with --bot.",
        }
    }

    /// The fault of one of the arcade's own players, whose move the rules refuse.
    pub fn illegal_move(name: &str, mv: &str, refusal: &str) -> Self {
        Self {
            kind: FaultKind::Illegal,
            what_happened: format!("{name} chose the illegal move {}.", quoted(mv)),
            evidence: vec![refusal.to_owned()],
            remedy: "This is a fault in Parlour. Undo, and try another move.",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.what_happened)?;
        for line in &self.evidence {
            writeln!(f, "{line}")?;
        }
        f.write_str(self.remedy)
    }
}

impl std::error::Error for Fault {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::input(fault)
    }
}

/// What was seen to go wrong in the conversation with a bot.
pub(super) enum Trouble {
    CannotStart {
        program: String,
        error: io::Error,
    },
    /// The bot's output ended. If there is no exit status, the bot is still running.
    Ended(Option<ExitStatus>),
    Silent(Duration),
    /// The bot's answer is not one of the legal moves.
    Answered(String),
    /// The bot printed a line that no request asked for.
    Unasked(String),
    Flood,
}

impl Trouble {
    pub fn into_fault(self, name: &str, request: &str, stderr: &[String]) -> Fault {
        let mut evidence = vec![format!("It was asked: {request:.200}")];
        if !stderr.is_empty() {
            evidence.push("The end of its stderr:".to_owned());
            evidence.extend(stderr.iter().map(|line| format!("  {line}")));
        }
        Fault {
            kind: self.kind(),
            what_happened: format!("{name} {}.", self.what_it_did()),
            evidence,
            remedy: self.remedy(),
        }
    }

    fn kind(&self) -> FaultKind {
        match self {
            Self::CannotStart { .. } => FaultKind::Start,
            Self::Ended(_) => FaultKind::Crash,
            Self::Silent(_) => FaultKind::Timeout,
            Self::Answered(_) | Self::Unasked(_) | Self::Flood => FaultKind::Illegal,
        }
    }

    fn what_it_did(&self) -> String {
        match self {
            Self::CannotStart { program, error } => {
                format!("cannot start ({}: {error})", quoted(program))
            }
            Self::Ended(Some(status)) if !status.success() => format!("crashed ({status})"),
            Self::Ended(_) => "ended without an answer".to_owned(),
            Self::Silent(limit) => format!("gave no answer in {} s", limit.as_secs_f32()),
            Self::Answered(text) if looks_like_a_move(text) => {
                format!("made the illegal move {}", quoted(text))
            }
            Self::Answered(text) => format!("printed {}, which is no move", quoted(text)),
            Self::Unasked(text) => format!("printed {} unasked", quoted(text)),
            Self::Flood => "prints without end".to_owned(),
        }
    }

    fn remedy(&self) -> &'static str {
        match self {
            Self::CannotStart { error, .. } if error.kind() == ErrorKind::NotFound => {
                "Check the name and the folder, and that it is installed."
            }
            Self::CannotStart { .. } => {
                "Compile it first; or give it a #! line, and run chmod +x on it."
            }
            Self::Ended(Some(status)) if !status.success() => {
                "Mend the error. To see it again, run the bot and type in that line."
            }
            Self::Ended(_) => {
                "A bot is started once, so read and answer in a loop until input ends."
            }
            Self::Silent(_) => {
                "End the answer with a newline and flush it, and read only one line for each move. \
                 If it is just slow, raise --move-time."
            }
            Self::Answered(text) if looks_like_a_move(text) => {
                "Answer with one of the request's legal moves. They count from 1."
            }
            Self::Answered(_) | Self::Unasked(_) => {
                "Print only the move, once. Send other text to stderr, or start its line with #."
            }
            Self::Flood => "Look for a loop that never ends, or that does not read a request.",
        }
    }
}

fn looks_like_a_move(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == '-' || c == ':')
}
