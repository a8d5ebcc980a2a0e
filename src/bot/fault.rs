//! What the author of a program is told when it gives no move.

use std::fmt;

use serde::Serialize;

use crate::error::Error;
use crate::prose::{printable, quoted};
use crate::stop::Stopped;

const EVIDENCE_INDENT: &str = "  ";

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
    /// The bot was still at work when its time was up.
    #[serde(rename = "timeout")]
    Slow,
    /// The bot was waiting for input, but its answer had not come.
    #[serde(rename = "timeout")]
    Silent,
    Illegal,
}

impl FaultKind {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Slow | Self::Silent)
    }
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
    /// The fault of a bot that never got as far as a request. `what_happened` follows its name.
    pub(super) fn at_start(name: &str, what_happened: &str, remedy: &'static str) -> Self {
        let what_happened = format!("{name} {what_happened}.");
        Self { kind: FaultKind::Start, what_happened, evidence: Vec::new(), remedy }
    }

    /// What the bot did, in one line that can follow its name. A crash is told by its error, which
    /// may be the teacher's to mend, as a missing module is.
    pub fn in_brief(&self, name: &str) -> String {
        if let Some(error) = self.last_error_line() {
            return format!("crashed: {error}");
        }
        let what_happened = self.what_happened.trim_end_matches('.');
        what_happened.strip_prefix(name).unwrap_or(what_happened).trim_start().to_owned()
    }

    /// The last line of a crashed bot's stderr, unless it is only part of a list of calls.
    fn last_error_line(&self) -> Option<&str> {
        let line = self.evidence.last()?.strip_prefix(EVIDENCE_INDENT)?;
        let is_error = self.kind == FaultKind::Crash && line.starts_with(char::is_alphabetic);
        if is_error { Some(line) } else { None }
    }

    /// The fault of a player that has no program to move for it in this game.
    pub fn cannot_move(name: &str) -> Self {
        Self::at_start(name, "is not running", "Start a board game with --bot.")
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

/// A line that a program printed, as a fault shows it: indented, printable, and not too long.
pub(super) fn as_evidence(line: &str) -> String {
    format!("{EVIDENCE_INDENT}{:.200}", printable(line.replace('\t', "    ").trim_end()))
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
