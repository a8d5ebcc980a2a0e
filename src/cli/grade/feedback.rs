//! `--feedback`: a text file for each student.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result, bail};
use crate::files::{Flush, replace};
use crate::prose::is_control;

/// In characters. With four bytes for each, a name still fits every common file system.
const LONGEST_NAME: usize = 60;

/// Windows keeps these names for devices, whatever follows them after a dot.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct FeedbackFolder {
    path: PathBuf,
    /// The names used so far. They are in lower case, since some file systems ignore case.
    taken: HashSet<String>,
}

impl FeedbackFolder {
    /// Inside the class's folder, a report could replace a student's file, or be taken for one.
    pub fn create(path: &Path, class: Option<&Path>) -> Result<Self> {
        let nearest_existing =
            std::path::absolute(path)?.ancestors().find_map(|path| path.canonicalize().ok());
        if let (Some(existing), Some(class)) = (nearest_existing, class)
            && existing.starts_with(class.canonicalize()?)
        {
            bail!("--feedback is inside the class's folder; give a folder outside it");
        }
        if let Err(error) = fs::create_dir_all(path) {
            bail!("cannot make the folder {}: {error}. Give --feedback another.", path.display());
        }
        Ok(Self { path: path.to_owned(), taken: HashSet::new() })
    }

    pub fn write(&mut self, student: &str, report: &str) -> Result<()> {
        let stem = file_stem(student);
        let mut name = format!("{stem}.txt");
        for number in 2.. {
            if self.taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem} ({number}).txt");
        }
        let path = self.path.join(name);
        replace(&path, format!("{report}\n").as_bytes(), Flush::Later).map_err(|error| {
            let message = format!("cannot write {}: {error}", path.display());
            Error::System(std::io::Error::new(error.kind(), message))
        })
    }
}

/// A name that is a plain, visible file's on every system.
fn file_stem(student: &str) -> String {
    let is_forbidden = |c: char| is_control(c) || r#"/\:*?"<>|"#.contains(c);
    let name = student.replace(is_forbidden, "_");
    let name: String =
        name.trim_start_matches(['.', '_', ' ']).chars().take(LONGEST_NAME).collect();
    let first_word = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = DEVICES.contains(&first_word.trim_end_matches(|c: char| c.is_ascii_digit()));
    if name.is_empty() || is_device { format!("_{name}") } else { name }
}
