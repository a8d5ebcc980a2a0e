//! From what the command line names to a program that can be started.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::api::Api;
use super::build::build;
use super::command_line::words_of;
use super::fault::Fault;
use super::sources::{Language, files_in, needs_recoding};
use super::tools;
use super::work::Work;
use crate::prose::joined;

/// Where a bot comes from.
pub enum Source {
    /// A file that runs where it is, in the current folder.
    File(PathBuf),
    /// A program's name, followed by its arguments.
    Command(Vec<OsString>),
    /// Files that are copied, and built if need be.
    Work(Work),
}

impl Source {
    /// `text` is a file or a folder, or else a command with its arguments. No shell sees it.
    pub fn of(text: &str) -> Self {
        if let Ok(path) = std::path::absolute(text) {
            let needs_compiler = matches!(Language::of(&path), Some(Language::C | Language::Cpp));
            if path.is_dir() || (path.is_file() && needs_compiler) {
                return Self::Work(Work::at(path));
            }
            if path.is_file() {
                return Self::File(path);
            }
        }
        match tools::program_here(Path::new(text)) {
            Some(program) => Self::File(program),
            None => Self::Command(words_of(text)),
        }
    }

    /// The file or folder that a bot is named after. Of a command, it is the last file among its
    /// words, or else the program.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Work(work) => work.parts.first().map(|part| part.path.as_path()),
            Self::Command(words) => {
                let paths = words.iter().map(Path::new);
                paths.clone().rfind(|path| path.is_file()).or(paths.clone().next())
            }
        }
    }

    /// The words of a command that follow its [`Source::path`], if there are any.
    pub fn arguments(&self) -> Option<String> {
        let Self::Command(words) = self else { return None };
        let after_path =
            words.iter().skip_while(|word| Some(Path::new(word)) != self.path()).skip(1);
        let arguments = joined(after_path.map(|word| word.to_string_lossy()), " ");
        if arguments.is_empty() { None } else { Some(arguments) }
    }

    /// Does whatever copying and compiling the bot needs.
    pub fn prepare(&self, name: &str, api: Option<Api>) -> Result<Program, Fault> {
        match self {
            Self::Command(words) => Ok(Program { words: words.clone(), api: None, copy: None }),
            Self::File(path) if needs_recoding(path) => recoded(path, name, api),
            Self::File(path) => {
                let language = Language::of(path);
                let words = match language {
                    Some(language) => language.command_for(path, api),
                    None => vec![path.into()],
                };
                Ok(Program { words, api: api_for(language, api), copy: None })
            }
            Self::Work(work) => {
                let scratch = work.copy(name)?;
                let built = build(scratch.path(), name, api)?;
                Ok(Program {
                    words: built.command,
                    api: api_for(built.language, api),
                    copy: Some(WorkingCopy {
                        folder: built.folder,
                        original_folder: None,
                        _scratch: scratch,
                    }),
                })
            }
        }
    }
}

/// A file that its language cannot read as it is runs from a copy in UTF-8.
fn recoded(path: &Path, name: &str, api: Option<Api>) -> Result<Program, Fault> {
    let scratch = Work::at(path.to_owned()).copy(name)?;
    let folder = scratch.path().to_owned();
    let copied = folder.join(files_in(&folder).pop().unwrap_or_default());
    let program = Source::File(copied).prepare(name, api)?;
    let original_folder = path.parent().map(Path::to_owned);
    Ok(Program {
        copy: Some(WorkingCopy { folder, original_folder, _scratch: scratch }),
        ..program
    })
}

/// Only a Python bot can be written for another referee.
fn api_for(language: Option<Language>, api: Option<Api>) -> Option<Api> {
    if language == Some(Language::Python) { api } else { None }
}

pub struct Program {
    words: Vec<OsString>,
    /// The referee whose adapter the words start, if they start one.
    pub api: Option<Api>,
    copy: Option<WorkingCopy>,
}

/// A copy of someone's work, which is removed when this is dropped.
struct WorkingCopy {
    /// The folder of the bot's main file, in which the program runs if all its files were copied.
    folder: PathBuf,
    /// If only one file was copied, this is where the modules are that it imports.
    original_folder: Option<PathBuf>,
    _scratch: TempDir,
}

impl Program {
    fn first_word(&self) -> &OsStr {
        self.words.first().map_or(OsStr::new(""), OsString::as_os_str)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(tools::locate(self.first_word()));
        command.args(self.words.iter().skip(1));
        // On Windows, Python would otherwise write in the local code page, which has few symbols.
        command.env("PYTHONIOENCODING", "utf-8");
        match &self.copy {
            Some(WorkingCopy { original_folder: Some(folder), .. }) => {
                _ = command.env("PYTHONPATH", folder)
            }
            Some(copy) => _ = command.current_dir(&copy.folder),
            None => {}
        }
        command
    }

    /// The name of what is started, for a message.
    pub fn executable(&self) -> String {
        self.without_folder(&self.first_word().to_string_lossy())
    }

    /// The text without the path of the copy, which means nothing to the bot's author.
    pub fn without_folder(&self, text: &str) -> String {
        match &self.copy {
            Some(copy) => text.replace(&format!("{}{MAIN_SEPARATOR}", copy.folder.display()), ""),
            None => text.to_owned(),
        }
    }
}
