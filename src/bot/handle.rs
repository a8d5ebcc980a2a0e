//! A bot as the rest of the arcade holds it: a name, and a program that one game passes to the next.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::conversation::{Conversation, MoveRequest};
use super::fault::{Fault, NoMove};
use crate::prose::printable;
use crate::stop::Stop;

const LONGEST_NAME: usize = 20;

/// Clones of a bot share its one process. Only its name is ever stored, so that no file can start a
/// program: a bot that was read from a file has none.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Bot {
    name: String,
    conversation: Option<Rc<RefCell<Conversation>>>,
}

impl Bot {
    /// `bot` is a file, or else a command with its arguments. No shell sees it.
    pub fn new(bot: &str, move_time: Duration) -> Self {
        let command = command_for(bot);
        let name = name_of(&command);
        let conversation = Conversation::new(name.clone(), command, move_time);
        Self { name, conversation: Some(Rc::new(RefCell::new(conversation))) }
    }

    /// The name is short, and has no folder in it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn has_program(&self) -> bool {
        self.conversation.is_some()
    }

    /// Returns the index of the bot's move among the legal ones. If the wait for it is stopped, the
    /// next call goes on waiting.
    pub fn ask(&self, request: &MoveRequest, stop: &Stop) -> Result<usize, NoMove> {
        match &self.conversation {
            Some(conversation) => conversation.borrow_mut().ask(request, stop),
            None => Err(Fault::cannot_move(&self.name).into()),
        }
    }

    /// The last lines that began with `#`, since the bot was last asked for a move.
    pub fn take_remarks(&self) -> Vec<String> {
        match &self.conversation {
            Some(conversation) => std::mem::take(&mut conversation.borrow_mut().remarks),
            None => Vec::new(),
        }
    }
}

/// The program to run, followed by its arguments.
fn command_for(bot: &str) -> Vec<OsString> {
    if let Ok(file) = std::path::absolute(bot)
        && file.is_file()
    {
        return match file.extension().and_then(|extension| extension.to_str()) {
            Some("py") => vec!["python3".into(), file.into()],
            Some("java") => vec!["java".into(), file.into()],
            _ => vec![file.into()],
        };
    }
    match shlex::split(bot) {
        Some(words) => words.into_iter().map(OsString::from).collect(),
        None => vec![bot.into()],
    }
}

/// A bot is named after the last file in its command, or else after the program.
fn name_of(command: &[OsString]) -> String {
    let script = command.iter().rfind(|word| Path::new(word).is_file()).or(command.first());
    match script.and_then(|word| Path::new(word).file_name()) {
        Some(name) => printable(&name.to_string_lossy()).chars().take(LONGEST_NAME).collect(),
        None => "bot".to_owned(),
    }
}

impl From<String> for Bot {
    fn from(name: String) -> Self {
        Self { name, conversation: None }
    }
}

impl From<Bot> for String {
    fn from(bot: Bot) -> Self {
        bot.name
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Bot {}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
