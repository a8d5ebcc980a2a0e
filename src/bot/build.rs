//! Makes a program of the copy of a student's work, with a compiler if it needs one.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::api::Api;
use super::fault::{Fault, as_evidence};
use super::group::Group;
use super::sources::{
    Language, SourceFile, beginning_of, files_in, likeliest_bots, other_referee, sources_in,
};
use super::tools::{C_COMPILERS, CPP_COMPILERS, first_installed};
use crate::prose::{joined, list, quoted};

/// A compiler is looked at this often, for two minutes in all.
const COMPILER_POLL: Duration = Duration::from_millis(10);
const MOST_COMPILER_POLLS: u32 = 12_000;
const COMPILER_LINES_SHOWN: usize = 8;
const FILES_NAMED: usize = 4;

/// The name of what a compiler makes. No student's file has it, since hidden files are not copied.
const OUTPUT: &str = ".built";

/// The first bytes of a script, and of a compiled program on Linux, Windows and macOS.
const EXECUTABLE_SIGNS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe"];

pub struct Built {
    pub command: Vec<OsString>,
    pub language: Option<Language>,
    /// The folder of the bot's main file, where it expects to find its data.
    pub folder: PathBuf,
}

pub fn build(copy: &Path, name: &str, api: Option<Api>) -> Result<Built, Fault> {
    // A program's messages have the real path, which is to be recognised in them.
    let copy = &dunce::canonicalize(copy).unwrap_or(copy.into());
    let sources = sources_in(copy);
    if api.is_none()
        && let Some(other) = other_referee(&sources)
    {
        let problem = format!("reads no requests, and seems to need --api {}", other.name());
        return Err(Fault::at_start(name, &problem, "Add that flag, or begin from the starter."));
    }
    let main = match likeliest_bots(&sources, api)[..] {
        [] => return ready_made(copy, name),
        [main] => main,
        ref several => {
            let files = named(several.iter().map(|file| &file.path));
            let problem = format!("has several files that could be the bot: {files}");
            let remedy = "Name the right one bot or main. If this is a whole class, use --class.";
            return Err(Fault::at_start(name, &problem, remedy));
        }
    };
    let builder = Builder { copy, name, main, sources: &sources };
    let command = match main.language {
        Language::Python => builder.python(api),
        Language::Java => builder.java()?,
        Language::C => builder.native(first_installed(C_COMPILERS))?,
        Language::Cpp => builder.native(first_installed(CPP_COMPILERS))?,
    };
    Ok(Built { command, language: Some(main.language), folder: folder_of(copy, &main.path) })
}

fn folder_of(copy: &Path, file: &Path) -> PathBuf {
    copy.join(file).parent().unwrap_or(copy).to_owned()
}

fn named<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> String {
    let mut names: Vec<String> =
        files.into_iter().map(|file| quoted(&file.to_string_lossy())).collect();
    if names.len() > FILES_NAMED {
        names.truncate(FILES_NAMED);
        names.push("others".to_owned());
    }
    list(names, "and")
}

/// Work with no source in a known language may still hold one script or compiled program.
fn ready_made(copy: &Path, name: &str) -> Result<Built, Fault> {
    let files = files_in(copy);
    let is_executable = |file: &&PathBuf| {
        let bytes = beginning_of(&copy.join(file));
        EXECUTABLE_SIGNS.iter().any(|sign| bytes.starts_with(sign))
    };
    if let [program] = files.iter().filter(is_executable).collect::<Vec<_>>()[..] {
        let command = vec![copy.join(program).into()];
        return Ok(Built { command, language: None, folder: folder_of(copy, program) });
    }
    let problem = if files.is_empty() {
        "has no files".to_owned()
    } else {
        format!("has no program, only {}", named(&files))
    };
    let remedy = "Put the bot's .py, .java, .c or .cpp files there. An archive must be unpacked.";
    Err(Fault::at_start(name, &problem, remedy))
}

struct Builder<'a> {
    copy: &'a Path,
    name: &'a str,
    main: &'a SourceFile,
    sources: &'a [SourceFile],
}

impl Builder<'_> {
    fn is_one_file(&self) -> bool {
        self.sources.iter().filter(|file| file.language == self.main.language).count() == 1
    }

    /// The main file and its helpers. Each path begins with a dot, so that none is taken for a flag.
    fn files_to_compile(&self) -> Vec<PathBuf> {
        let helpers = self.sources.iter().filter(|file| {
            file.language == self.main.language && !file.is_program(None) && !file.is_test()
        });
        let mut files: Vec<_> = helpers.map(|file| Path::new(".").join(&file.path)).collect();
        let main = Path::new(".").join(&self.main.path);
        if !files.contains(&main) {
            files.push(main);
        }
        files
    }

    fn python(&self, api: Option<Api>) -> Vec<OsString> {
        let mut file = self.copy.join(&self.main.path);
        // A file that is named after its author, such as `random.py`, would import itself in place of
        // Python's module. An adapter sees to that itself.
        let harmless = file.with_extension("copy.py");
        if api.is_none() && self.is_one_file() && fs::rename(&file, &harmless).is_ok() {
            file = harmless;
        }
        Language::Python.command_for(&file, api)
    }

    fn java(&self) -> Result<Vec<OsString>, Fault> {
        // Java runs one file whatever its name is, where the compiler wants the name of its class.
        if self.is_one_file() {
            return Ok(Language::Java.command_for(&self.copy.join(&self.main.path), None));
        }
        let classes = self.copy.join(OUTPUT);
        let mut compiler = Command::new("javac");
        compiler.args(["-encoding", "UTF-8", "-d", OUTPUT]);
        // This finds any helper that was passed over for having a `main` of its own.
        compiler.arg("-sourcepath").arg(folder_of(Path::new("."), &self.main.path));
        self.compile(compiler)?;

        let Some(class) = self.main_class(&classes) else {
            let remedy = "Give the bot's class a public static void main(String[] args).";
            return Err(Fault::at_start(self.name, "has no main method", remedy));
        };
        Ok(vec![
            "java".into(),
            "-Dfile.encoding=UTF-8".into(),
            "-cp".into(),
            classes.into(),
            class.into(),
        ])
    }

    /// A compiled class holds the name of its source file, and the name and type of each method.
    fn main_class(&self, classes: &Path) -> Option<String> {
        let source_name = self.main.path.file_name()?.to_string_lossy();
        let signs = [&*source_name, "\0\x04main", "([Ljava/lang/String;)V"];
        let class_file = files_in(classes).into_iter().find(|file| {
            let content = String::from_utf8_lossy(&beginning_of(&classes.join(file))).into_owned();
            signs.iter().all(|sign| content.contains(sign))
        })?;
        Some(joined(class_file.with_extension("").iter().map(|part| part.to_string_lossy()), "."))
    }

    fn native(&self, compiler_name: &str) -> Result<Vec<OsString>, Fault> {
        let program = format!("{OUTPUT}{EXE_SUFFIX}");
        let mut compiler = Command::new(compiler_name);
        compiler.args(["-O2", "-w", "-o", &program]);
        self.compile(compiler)?;
        Ok(self.main.language.command_for(&self.copy.join(program), None))
    }

    fn compile(&self, mut compiler: Command) -> Result<(), Fault> {
        let compiler_name = compiler.get_program().to_string_lossy().into_owned();
        compiler.args(self.files_to_compile()).current_dir(self.copy);
        // Only Unix keeps the functions of `math.h` in a library of their own.
        if cfg!(unix) && self.main.language == Language::C {
            compiler.arg("-lm");
        }
        match run_compiler(compiler) {
            Ok(Compiled { status, .. }) if status.success() => Ok(()),
            Ok(Compiled { first_lines, .. }) => {
                let remedy = "Mend the first error, and try again.";
                let fault = Fault::at_start(self.name, "does not compile", remedy);
                Err(Fault { evidence: first_lines, ..fault })
            }
            Err(error) => {
                let problem = format!("cannot be compiled ({compiler_name}: {error})");
                Err(Fault::at_start(self.name, &problem, "Check that the compiler is installed."))
            }
        }
    }
}

struct Compiled {
    status: ExitStatus,
    first_lines: Vec<String>,
}

fn run_compiler(mut compiler: Command) -> io::Result<Compiled> {
    let mut messages = tempfile::tempfile()?;
    compiler.stdin(Stdio::null()).stdout(messages.try_clone()?).stderr(messages.try_clone()?);
    let mut group = Group::start(compiler)?;
    for _ in 0..MOST_COMPILER_POLLS {
        if let Some(status) = group.exit_status()? {
            messages.rewind()?;
            let lines = BufReader::new(messages).split(b'\n').take(COMPILER_LINES_SHOWN);
            let as_text = |line: Vec<u8>| as_evidence(&String::from_utf8_lossy(&line));
            let first_lines = lines.map_while(Result::ok).map(as_text).collect();
            return Ok(Compiled { status, first_lines });
        }
        thread::sleep(COMPILER_POLL);
    }
    Err(io::ErrorKind::TimedOut.into())
}
