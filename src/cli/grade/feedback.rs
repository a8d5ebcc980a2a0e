//! `--feedback`: a text file for each student.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{Flush, plain_file_name, replace};

pub struct FeedbackFolder {
    path: PathBuf,
    /// The names used so far. They are in lower case, since some file systems ignore case.
    taken: HashSet<String>,
}

impl FeedbackFolder {
    /// The folder must exist.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), taken: HashSet::new() }
    }

    pub fn write(&mut self, student: &str, report: &str) -> Result<()> {
        let stem = plain_file_name(student);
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
