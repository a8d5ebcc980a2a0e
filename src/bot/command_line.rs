//! Does for a bot's name what only some shells do: splits a command, and expands a wildcard.

use std::ffi::OsString;
use std::path::Path;

use glob::MatchOptions;

use super::tools;
use super::work::is_clutter;
use crate::error::{Result, bail};
use crate::prose::quoted;

/// Splits a command at the spaces that are not in quotes. On Windows a backslash is part of a path, so
/// it is hidden from the splitting as a character that no argument can hold.
pub fn words_of(command: &str) -> Vec<OsString> {
    let hidden = if cfg!(windows) { command.replace('\\', "\0") } else { command.to_owned() };
    match shlex::split(&hidden) {
        Some(words) => words.iter().map(|word| word.replace('\0', "\\").into()).collect(),
        None => vec![command.into()],
    }
}

/// The names, with each pattern such as `submissions/*.py` replaced by the files that it matches.
///
/// # Errors
/// If a pattern matches nothing.
pub fn with_patterns_expanded(
    names: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<String>> {
    let mut expanded = Vec::new();
    for name in names {
        let name = name.as_ref();
        if !name.contains(['*', '?']) || Path::new(name).exists() {
            expanded.push(name.to_owned());
            continue;
        }
        let files = files_matching(name);
        if !files.is_empty() {
            expanded.extend(files);
        } else if is_command(name) {
            expanded.push(name.to_owned());
        } else {
            bail!("no file matches {}; check the folder and the ending", quoted(name));
        }
    }
    Ok(expanded)
}

/// Only `*` and `?` are wildcards, since a folder's name may well have brackets.
fn files_matching(pattern: &str) -> Vec<String> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let paths =
        glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten();
    let wanted = paths.filter(|path| !path.file_name().is_some_and(is_clutter));
    wanted.map(|path| path.to_string_lossy().into_owned()).collect()
}

/// Whether text is a program and its arguments, in which a star is the program's own business.
fn is_command(text: &str) -> bool {
    let words = words_of(text);
    words.len() > 1 && Path::new(&tools::locate(&words[0])).is_file()
}
