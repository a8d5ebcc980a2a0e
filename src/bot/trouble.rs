//! The ways in which a beginner's program goes wrong, each with its likely remedy.

use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::time::Duration;

use super::api::Api;
use super::fault::{Fault, FaultKind};
use super::tools::PYTHON;
use crate::prose::{printable, quoted};

/// What was seen to go wrong in the conversation with a bot.
pub enum Trouble {
    CannotStart {
        program: String,
        error: io::Error,
    },
    /// The bot ended, or its output did. If there is no exit status, it is still running.
    Ended(Option<ExitStatus>),
    /// The bot was still at work after this long.
    Slow(Duration),
    /// The bot was waiting for input after this long.
    Silent(Duration),
    IllegalMove(String),
    /// The bot's answer does not even look like a move.
    NoMove(String),
    /// The function that an adapter called returned no legal move. The adapter says what it returned.
    Returned {
        adapters_words: String,
        api: Api,
    },
    /// The bot printed a line that no request asked for.
    Unasked(String),
    Flood,
}

impl Trouble {
    /// The trouble with an answer that is not one of the legal moves.
    pub fn with_answer(answer: String, api: Option<Api>) -> Self {
        match api {
            Some(api) => Self::Returned { adapters_words: answer, api },
            None if looks_like_a_move(&answer) => Self::IllegalMove(answer),
            None => Self::NoMove(answer),
        }
    }

    /// Whether the bot has given exactly one answer, and so is ready for the next request.
    pub fn leaves_bot_ready(&self) -> bool {
        matches!(self, Self::IllegalMove(_) | Self::Returned { .. })
    }

    pub fn into_fault(self, name: &str, evidence: Vec<String>) -> Fault {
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
            Self::Slow(_) => FaultKind::Slow,
            Self::Silent(_) => FaultKind::Silent,
            Self::IllegalMove(_)
            | Self::NoMove(_)
            | Self::Returned { .. }
            | Self::Unasked(_)
            | Self::Flood => FaultKind::Illegal,
        }
    }

    fn what_it_did(&self) -> String {
        match self {
            Self::CannotStart { program, error } => {
                format!("cannot start ({}: {error})", quoted(program))
            }
            Self::Ended(Some(status)) if !status.success() => match status.code() {
                Some(code @ 0..) => format!("crashed (exit status: {code})"),
                _ => format!("crashed ({status})"),
            },
            Self::Ended(_) => "ended without an answer".to_owned(),
            Self::Slow(limit) => format!("was still thinking after {} s", limit.as_secs_f32()),
            Self::Silent(limit) => format!("gave no answer in {} s", limit.as_secs_f32()),
            Self::IllegalMove(text) => format!("made the illegal move {}", quoted(text)),
            Self::NoMove(text) => format!("printed {}, which is no move", quoted(text)),
            Self::Returned { adapters_words, .. } => {
                format!("{}, which is no legal move", printable(adapters_words))
            }
            Self::Unasked(text) => format!("printed {} unasked", quoted(text)),
            Self::Flood => "prints without end".to_owned(),
        }
    }

    fn remedy(&self) -> &'static str {
        match self {
            Self::CannotStart { program, .. } if program == PYTHON => {
                "Install Python 3, and open a new terminal window, so that it is found."
            }
            Self::CannotStart { error, .. } if error.kind() == ErrorKind::NotFound => {
                "Check the name and the folder, and that it is installed."
            }
            Self::CannotStart { .. } if cfg!(windows) => {
                "Compile it first; or give the command that runs it, in quotes."
            }
            Self::CannotStart { .. } => {
                "Compile it first; or give it a #! line, and run chmod +x on it."
            }
            Self::Ended(Some(status)) if !status.success() => "Mend the error, and try again.",
            Self::Ended(_) => {
                "A bot is started once, so read and answer in a loop until input ends. \
                 A file for CS50 or ConnectX needs --api."
            }
            Self::Slow(_) => {
                "Search less, as alpha-beta or a table of known positions would, or raise \
                 --move-time. If it never finishes, look for a loop."
            }
            Self::Silent(_) => {
                "It was waiting for input. Answer every request with a line, flush it, and read \
                 only one line for each move."
            }
            Self::IllegalMove(_) => {
                "Answer with one of the request's legal moves. They count from 1."
            }
            Self::Returned { api, .. } => api.what_to_return(),
            Self::NoMove(_) | Self::Unasked(_) => {
                "Print only the move, once. Send other text to stderr, or start its line with #."
            }
            Self::Flood => "Look for a loop that never ends, or that does not read a request.",
        }
    }
}

/// `None` and `null` are what Python and Java print for a move that was never chosen.
pub fn looks_like_a_move(text: &str) -> bool {
    let is_number = text.chars().all(|c| c.is_ascii_digit() || c == '-' || c == ':');
    is_number || text == "None" || text == "null"
}
