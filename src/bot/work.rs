//! The files that one student handed in, and the copy of them in which their bot runs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::fault::Fault;
use super::group::scratch_folder;
use super::sources::{Language, copy_recoded};
use crate::prose::printable;

const MOST_FILES: usize = 2000;
pub const MOST_BYTES: u64 = 200 << 20;

/// What systems and tools leave among people's files, besides all whose names begin with a dot.
const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "venv", "node_modules"];

pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || CLUTTER.iter().any(|clutter| name == *clutter)
}

#[derive(Clone, Debug, Default)]
pub struct Work {
    pub parts: Vec<Part>,
}

/// A file or a folder that was handed in.
#[derive(Clone, Debug)]
pub struct Part {
    pub path: PathBuf,
    /// The name that the student gave the file, which a course site may have changed.
    pub file_name: PathBuf,
}

impl Work {
    pub fn at(path: PathBuf) -> Self {
        let file_name = path.file_name().unwrap_or_default().into();
        Self { parts: vec![Part { path, file_name }] }
    }

    pub fn copy(&self, name: &str) -> Result<TempDir, Fault> {
        match self.files().and_then(|files| copy_files(&files)) {
            Ok(copy) => Ok(copy),
            Err(error) => {
                let remedy = if error.kind() == io::ErrorKind::FileTooLarge {
                    "Hand in only the bot's own files."
                } else {
                    "Check that its files can be read, and that the disk has room."
                };
                let problem = format!("cannot be copied ({})", printable(&error.to_string()));
                Err(Fault::at_start(name, &problem, remedy))
            }
        }
    }

    /// Every file, with its path inside the copy. A link inside a folder is left out, since it could
    /// lead to another student's work.
    pub fn files(&self) -> io::Result<Vec<Part>> {
        let mut files = Vec::new();
        for part in &self.parts {
            if part.path.is_file() {
                files.push(part.clone());
                continue;
            }
            let entries = WalkDir::new(&part.path).min_depth(1).sort_by_file_name().into_iter();
            for entry in entries.filter_entry(|entry| !is_clutter(entry.file_name())) {
                let entry = entry?;
                if entry.file_type().is_file()
                    && let Ok(inner_path) = entry.path().strip_prefix(&part.path)
                {
                    files.push(Part { path: entry.path().into(), file_name: inner_path.into() });
                }
                if files.len() > MOST_FILES {
                    return Err(too_large(&format!("{MOST_FILES} files")));
                }
            }
        }
        Ok(files)
    }
}

fn too_large(limit: &str) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("it has more than {limit}"))
}

fn copy_files(files: &[Part]) -> io::Result<TempDir> {
    let copy = scratch_folder()?;
    let mut bytes = 0;
    for file in files {
        bytes += fs::metadata(&file.path)?.len();
        if bytes > MOST_BYTES {
            return Err(too_large(&format!("{} MiB", MOST_BYTES >> 20)));
        }
        let target = copy.path().join(with_usual_extension(&file.file_name));
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
        }
        copy_recoded(&file.path, &target)?;
    }
    Ok(copy)
}

/// Compilers and `import` know `.py` but not `.PY`.
fn with_usual_extension(path: &Path) -> PathBuf {
    match (Language::of(path), path.extension()) {
        (Some(_), Some(extension)) => path.with_extension(extension.to_ascii_lowercase()),
        _ => path.to_owned(),
    }
}
