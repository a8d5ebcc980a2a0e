//! The data folder: files that are replaced whole, set aside if damaged, and left alone if newer.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use crate::files::{Limit, read_text, replace};
use crate::game::{MatchConfig, Unreadable};

/// Files are named by their path inside the folder.
pub struct Folder {
    root: Option<PathBuf>,
    pub notices: Vec<String>,
    has_warned: bool,
    /// Files that are there but could not be used, and so must not be written over.
    protected: BTreeSet<String>,
}

impl Folder {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root, notices: Vec::new(), has_warned: false, protected: BTreeSet::new() }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        self.root
            .as_ref()
            .map(|root| root.join(name))
            .ok_or_else(|| io::Error::other("there is no home folder"))
    }

    /// The files in a subfolder, with the time each was last written.
    pub fn list(&self, folder: &str) -> Vec<(String, SystemTime)> {
        let entries = self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        let file = |entry: fs::DirEntry| {
            let name =
                entry.file_name().into_string().ok().filter(|name| name.ends_with(".toml"))?;
            Some((
                format!("{folder}/{name}"),
                entry.metadata().and_then(|data| data.modified()).ok()?,
            ))
        };
        entries.filter_map(file).collect()
    }

    /// What `parse` makes of a file, if it is there and sound.
    pub fn read<T>(
        &mut self,
        name: &str,
        limit: Limit,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let path = self.path(name).ok().filter(|path| path.exists())?;
        let problem = match read_text(&path, limit).map(|text| parse(&text.body)) {
            Ok(Ok(value)) => return Some(value),
            // Another arcade has just moved it.
            Err(_) if !path.exists() => return None,
            Err(error) => error.to_string(),
            Ok(Err(Unreadable::Newer)) => format!("{}: {}", path.display(), Unreadable::Newer),
            Ok(Err(damage)) => {
                let aside = path.with_extension(format!("damaged-{}", MatchConfig::fresh_id()));
                if fs::rename(&path, &aside).is_ok() {
                    self.notices.push(format!(
                        "A file was set aside, as {damage}. It is now {}",
                        aside.display()
                    ));
                    return None;
                }
                format!("{}: {damage}", path.display())
            }
        };
        if self.protected.insert(name.to_owned()) {
            self.notices.push(format!("{problem}. It is left as it is."));
        }
        None
    }

    /// Returns whether the file was written.
    pub fn write(&mut self, name: &str, text: &str) -> bool {
        !self.protected.contains(name)
            && self
                .attempt(self.path(name).and_then(|path| replace(&path, text.as_bytes())))
                .is_some()
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        if let (Ok(from), Ok(to)) = (self.path(from), self.path(to)) {
            // If it fails, the file is found and moved at the next start.
            _ = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
        }
    }

    pub fn remove(&mut self, name: &str) {
        if !self.protected.contains(name) {
            _ = self.path(name).and_then(fs::remove_file);
        }
    }

    /// Waits for the folder's lock, which is held until the file is dropped. It is a file of its
    /// own, because a write replaces the file that it writes.
    pub fn lock(&mut self) -> Option<File> {
        let file = self
            .path("")
            .and_then(fs::create_dir_all)
            .and_then(|()| File::create(self.path("lock")?));
        // Some network file systems have no locks; a rare lost update beats keeping no records.
        self.attempt(file).inspect(|file| _ = file.lock())
    }

    /// Tells of the first failure only: a full disk would otherwise nag at every move.
    fn attempt<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let place = self
                .root
                .as_ref()
                .map(|root| format!(" in {}", root.display()))
                .unwrap_or_default();
            self.notices.push(format!(
                "Cannot save{place}: {error}. Play goes on, but it may not be kept after you quit."
            ));
        }
        result.ok()
    }
}
