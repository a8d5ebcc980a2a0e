//! A bot as the rest of the arcade holds it: a name, and a program that one game passes to the next.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::api::Api;
use super::class::Student;
use super::conversation::{Conversation, MoveRequest};
use super::fault::{Fault, NoMove};
use super::program::{Program, Source};
use super::version::version_of;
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

/// The process is started by the first request that needs it.
struct Runner {
    // The conversation comes first, so that its process has ended before the program's files go.
    conversation: Option<Conversation>,
    origin: Arc<Origin>,
}

/// What all the processes of one bot have in common.
struct Origin {
    source: Source,
    options: BotOptions,
    /// The files are copied and compiled once, and a failure is remembered too.
    program: Mutex<Option<Result<Arc<Program>, Fault>>>,
}

impl Origin {
    fn program(&self, name: &str) -> Result<Arc<Program>, Fault> {
        let mut program = self.program.lock().unwrap_or_else(PoisonError::into_inner);
        let prepare = || self.source.prepare(name, self.options.api).map(Arc::new);
        program.get_or_insert_with(prepare).clone()
    }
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
        Self::from_origin(name, Arc::new(Origin { source, options, program: Mutex::new(None) }))
    }

    fn from_origin(name: String, origin: Arc<Origin>) -> Self {
        let runner = Runner { conversation: None, origin };
        Self { name, runner: Some(Arc::new(Mutex::new(runner))) }
    }

    /// The same bot with a process of its own, so that it can play two games at once.
    pub fn with_own_process(&self) -> Self {
        match self.origin() {
            Some(origin) => Self::from_origin(self.name.clone(), origin),
            None => self.clone(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: String) {
        self.name = name;
    }

    /// The file or folder that the bot is named after.
    pub fn path(&self) -> Option<PathBuf> {
        self.origin()?.source.path().map(Path::to_owned)
    }

    /// The words of a command that follow the file that the bot is named after, if there are any.
    pub fn arguments(&self) -> Option<String> {
        Some(printable(&self.origin()?.source.arguments()?).into_owned())
    }

    /// A number that changes with the bot's options, and with the files that it is known to use.
    pub fn version(&self) -> u64 {
        let Some(origin) = self.origin() else { return 0 };
        version_of(&origin.source, origin.options.move_time, origin.options.api)
    }

    fn origin(&self) -> Option<Arc<Origin>> {
        Some(Arc::clone(&self.runner()?.origin))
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
        let Runner { conversation: current, origin } = &mut *runner;
        let program = &origin.program(&self.name)?;
        let move_time = origin.options.move_time;
        let conversation = match current {
            Some(conversation) => conversation,
            None => current.insert(Conversation::start(program, &self.name, move_time)?),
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
            *runner.origin.program.lock().unwrap_or_else(PoisonError::into_inner) = None;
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
