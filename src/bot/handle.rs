//! A bot as the rest of the arcade holds it: a name, and a program that one game passes to the next.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::api::Api;
use super::class::Student;
use super::conversation::{Conversation, MoveRequest};
use super::fault::{Fault, NoMove};
use super::program::{Program, Source};
use crate::prose::printable;
use crate::stop::Stop;

const LONGEST_NAME: usize = 20;

/// What the command line says of all its bots.
#[derive(Clone, Copy, Debug)]
pub struct BotOptions {
    pub move_time: Duration,
    pub api: Option<Api>,
}

/// Clones of a bot share its one process. Only its name is ever stored, so that no file can start a
/// program: a bot that was read from a file has none.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Bot {
    name: String,
    runner: Option<Arc<Mutex<Runner>>>,
}

/// The program is prepared and started by the first request that needs it.
struct Runner {
    source: Source,
    options: BotOptions,
    // The conversation comes first, so that its process has ended before the program's files go.
    conversation: Option<Conversation>,
    program: Option<Program>,
}

impl Bot {
    /// `bot` is a file or a folder, or else a command with its arguments.
    pub fn new(bot: &str, options: BotOptions) -> Self {
        let source = Source::of(bot);
        let name = match source.path().and_then(Path::file_name) {
            Some(name) => printable(&name.to_string_lossy()).chars().take(LONGEST_NAME).collect(),
            None => "bot".to_owned(),
        };
        Self::from_source(name, source, options)
    }

    pub fn of_student(student: Student, options: BotOptions) -> Self {
        Self::from_source(student.name, Source::Work(student.work), options)
    }

    fn from_source(name: String, source: Source, options: BotOptions) -> Self {
        let runner = Runner { source, options, conversation: None, program: None };
        Self { name, runner: Some(Arc::new(Mutex::new(runner))) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: String) {
        self.name = name;
    }

    /// The file or folder that the bot is named after.
    pub fn path(&self) -> Option<PathBuf> {
        self.runner()?.source.path().map(Path::to_owned)
    }

    pub fn has_program(&self) -> bool {
        self.runner.is_some()
    }

    fn runner(&self) -> Option<MutexGuard<'_, Runner>> {
        self.runner.as_ref()?.lock().ok()
    }

    /// Returns the index of the bot's move among the legal ones. If the wait for it is stopped, the
    /// next call goes on waiting. If a fault ends the process, the next call starts another.
    pub fn ask(&self, request: &MoveRequest, stop: &Stop) -> Result<usize, NoMove> {
        let Some(mut runner) = self.runner() else {
            return Err(Fault::cannot_move(&self.name).into());
        };
        let Runner { source, options, conversation: current, program } = &mut *runner;
        let program = match program {
            Some(program) => program,
            None => program.insert(source.prepare(&self.name, options.api)?),
        };
        let conversation = match current {
            Some(conversation) => conversation,
            None => current.insert(Conversation::start(program, &self.name, options.move_time)?),
        };
        let answer = conversation.ask(request, program, &self.name, stop);
        if conversation.is_over {
            *current = None;
        }
        answer
    }

    pub fn is_running(&self) -> bool {
        self.runner().is_some_and(|runner| runner.conversation.is_some())
    }

    /// The last lines that began with `#`, since the bot was last asked for a move.
    pub fn take_remarks(&self) -> Vec<String> {
        let Some(mut runner) = self.runner() else { return Vec::new() };
        match &mut runner.conversation {
            Some(conversation) => std::mem::take(&mut conversation.remarks),
            None => Vec::new(),
        }
    }

    /// How long the last move took. A process's first move is not timed, since it includes the start.
    pub fn last_move_time(&self) -> Option<Duration> {
        self.runner()?.conversation.as_ref()?.last_move_time
    }

    /// Ends the process. It is a fault if the bot turns out to have printed more moves than it was
    /// asked for.
    pub fn end(&self) -> Result<(), Fault> {
        match self.runner().and_then(|mut runner| runner.conversation.take()) {
            Some(conversation) => conversation.end(&self.name),
            None => Ok(()),
        }
    }

    /// Makes the next request start the bot from its files as they then are.
    pub fn reload(&self) {
        if let Some(mut runner) = self.runner() {
            runner.conversation = None;
            runner.program = None;
        }
    }
}

impl From<String> for Bot {
    fn from(name: String) -> Self {
        Self { name, runner: None }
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
