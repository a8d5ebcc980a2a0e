//! The source files of a student's work, and which of them is the bot.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use walkdir::WalkDir;

use super::api::Api;
use super::tools::PYTHON;

/// No more of a file than this is read, to see what kind of program it is.
const MOST_BYTES_READ: u64 = 1 << 20;

/// Of several files that could be the bot, one with such a name is.
const USUAL_NAMES: [&str; 5] = ["bot", "main", "mine", "submission", "agent"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The command that runs a file in this language. For a compiled one, the file is the program.
    pub fn command_for(self, file: &Path, api: Option<Api>) -> Vec<OsString> {
        match (self, api) {
            (Self::Python, Some(api)) => {
                vec![PYTHON.into(), "-c".into(), api.adapter().into(), file.into()]
            }
            (Self::Python, None) => vec![PYTHON.into(), file.into()],
            (Self::Java, _) => vec!["java".into(), "-Dfile.encoding=UTF-8".into(), file.into()],
            (Self::C | Self::Cpp, _) => vec![file.into()],
        }
    }
}

pub struct SourceFile {
    /// The path inside the folder of the work.
    pub path: PathBuf,
    pub language: Language,
    text: String,
}

impl SourceFile {
    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether a program could begin in this file.
    pub fn is_program(&self, api: Option<Api>) -> bool {
        let signs = match (self.language, api) {
            (Language::Python, Some(api)) => api.signs(),
            (Language::Python, None) => &["stdin", "input(", "__main__"],
            (Language::Java | Language::C | Language::Cpp, _) => &[" main(", " main (", "\nmain("],
        };
        signs.iter().any(|sign| self.text.contains(sign))
    }

    fn reads_input(&self) -> bool {
        ["stdin", "input(", "System.in", "scanf", "cin"].iter().any(|sign| self.text.contains(sign))
    }

    pub fn is_test(&self) -> bool {
        let stem = self.stem();
        stem.to_lowercase().starts_with("test") || stem.ends_with("_test") || stem.ends_with("Test")
    }

    fn imports(&self, other: &Self) -> bool {
        imported_modules(&self.text).contains(&other.stem().as_str())
    }
}

/// The modules and packages that a Python program imports.
pub fn imported_modules(text: &str) -> Vec<&str> {
    let is_identifier =
        |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    let mut modules = Vec::new();
    for statement in text.split(['\n', ';']).map(str::trim) {
        let Some(names) = statement.strip_prefix("import ").or(statement.strip_prefix("from "))
        else {
            continue;
        };
        let names = names.split_once(" import ").map_or(names, |(module, _)| module);
        let first_words = names.split(',').filter_map(|name| name.trim().split([' ', '.']).next());
        modules.extend(first_words.filter(is_identifier));
    }
    modules
}

/// The paths of all the files in a folder, from that folder, in order.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned())).collect()
}

/// As much of a file as can be read, up to a limit.
pub fn beginning_of(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes));
    bytes
}

/// Whether a source file begins with a byte order mark that its language refuses. Windows PowerShell
/// writes such a file for `>`.
pub fn needs_recoding(path: &Path) -> bool {
    let Some(language) = Language::of(path) else { return false };
    match Encoding::for_bom(&beginning_of(path)) {
        Some((encoding, _)) => encoding != UTF_8 || language == Language::Java,
        None => false,
    }
}

/// Copies a file. A source that [`needs_recoding`] becomes plain UTF-8.
pub fn copy_recoded(from: &Path, to: &Path) -> io::Result<()> {
    if needs_recoding(from) {
        let bytes = fs::read(from)?;
        // The byte order mark overrules the encoding that is named here.
        let (text, _, _) = UTF_8.decode(&bytes);
        return fs::write(to, text.trim_start_matches('\u{feff}'));
    }
    fs::copy(from, to)?;
    Ok(())
}

pub fn sources_in(folder: &Path) -> Vec<SourceFile> {
    let mut sources = Vec::new();
    for path in files_in(folder) {
        if let Some(language) = Language::of(&path) {
            let text = String::from_utf8_lossy(&beginning_of(&folder.join(&path))).into_owned();
            sources.push(SourceFile { path, language, text });
        }
    }
    sources
}

/// The files that are likeliest to be the bot. If there are several, nothing tells them apart.
pub fn likeliest_bots(sources: &[SourceFile], api: Option<Api>) -> Vec<&SourceFile> {
    let mut files: Vec<&SourceFile> = sources.iter().collect();
    prefer(&mut files, |file| file.is_program(api));
    prefer(&mut files, |file| !file.is_test());
    if api.is_none() {
        prefer(&mut files, SourceFile::reads_input);
        // A file for playing against the bot by keyboard reads input too, but has no need to flush.
        prefer(&mut files, |file| file.text.contains("flush"));
    }
    prefer(&mut files, |file| USUAL_NAMES.contains(&file.stem().to_lowercase().as_str()));
    let rivals = files.clone();
    prefer(&mut files, |file| !rivals.iter().any(|rival| rival.imports(file)));
    let least_depth = files.iter().map(|file| file.path.components().count()).min();
    prefer(&mut files, |file| Some(file.path.components().count()) == least_depth);
    files
}

/// The other referee that the work seems to be written for, if nothing in it reads requests.
pub fn other_referee(sources: &[SourceFile]) -> Option<Api> {
    if sources.iter().any(|file| file.language != Language::Python || file.reads_input()) {
        return None;
    }
    Api::ALL.into_iter().find(|&api| sources.iter().any(|file| file.is_program(Some(api))))
}

/// Keeps only the files that pass a test, unless none does.
fn prefer(files: &mut Vec<&SourceFile>, passes: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|file| passes(file)) {
        files.retain(|file| passes(file));
    }
}
