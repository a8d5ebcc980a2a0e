//! Finds the programs that a bot needs, under whichever names this computer has for them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// On Windows, `python3` is usually missing, and `python` is the one that a virtual environment provides.
const PYTHON_NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

pub const C_COMPILERS: &[&str] = &["cc", "gcc", "clang"];
pub const CPP_COMPILERS: &[&str] = &["c++", "g++", "clang++"];

/// In a bot's command, this word stands for whichever Python is found.
pub const PYTHON: &str = "python3";

/// The file that starts a program. The current folder is tried after the path, and on Windows the name
/// needs no `.exe`. A name that is not found stays as it is, for the system to refuse.
pub fn locate(name: &OsStr) -> OsString {
    static FOUND_PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(find_python);

    let found = if name == PYTHON {
        FOUND_PYTHON.clone()
    } else {
        which::which(name).ok().or_else(|| program_here(Path::new(name)))
    };
    found.map_or_else(|| name.to_owned(), PathBuf::into_os_string)
}

/// The program at a path from the current folder, which on Windows needs no `.exe`.
pub fn program_here(path: &Path) -> Option<PathBuf> {
    which::which(std::path::absolute(path).ok()?).ok()
}

/// The first of some names that is a program on the path, or else the first of them all.
pub fn first_installed(names: &[&'static str]) -> &'static str {
    names.iter().copied().find(|name| which::which(name).is_ok()).unwrap_or(names[0])
}

/// Each Python is tried, since Windows comes with one that only points to its Store.
fn find_python() -> Option<PathBuf> {
    let mut installed =
        PYTHON_NAMES.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    installed.find(|path| {
        let answer = Command::new(path).arg("--version").stdin(Stdio::null()).output();
        answer.is_ok_and(|answer| answer.stdout.starts_with(b"Python 3"))
    })
}
