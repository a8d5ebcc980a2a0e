//! The data folder: files that are replaced whole, set aside if damaged, and left alone if newer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotFound};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use crate::files::{self, Flush, Limit};
use crate::game::{MatchConfig, Unreadable};

/// The most play that a power cut can cost.
const LONGEST_UNFLUSHED: Duration = Duration::from_secs(30);

/// How long a key may wait for another window to finish writing.
pub const MOMENT: Duration = Duration::from_millis(20);

type Parser<'a, T> = &'a dyn Fn(&str) -> Result<T, Unreadable>;

/// Files are named by their path inside the folder.
pub struct Folder {
    pub root: Option<PathBuf>,
    pub notices: Vec<String>,
    has_warned: bool,
    /// Files that are there but could not be used, and so must not be written over.
    protected: BTreeSet<String>,
    /// Files that may still be only in the system's cache, each with the time since when.
    unflushed: BTreeMap<String, Instant>,
}

/// Where the last version of a file that surely reached the disk is kept, until a newer one has.
fn backup(name: &str) -> String {
    format!("backups/{name}")
}

impl Folder {
    pub fn new(root: Option<PathBuf>) -> Self {
        let (notices, protected, unflushed) = Default::default();
        Self { root, notices, has_warned: false, protected, unflushed }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(root.join(name))
    }

    /// A path whose folder is there.
    fn prepared(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    fn entries(&self, folder: &str) -> impl Iterator<Item = fs::DirEntry> + use<> {
        self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten()
    }

    /// The names of the files in a subfolder, with the time each was last written.
    pub fn list(&self, folder: &str) -> Vec<(String, SystemTime)> {
        let file = |entry: fs::DirEntry| {
            let name =
                entry.file_name().into_string().ok().filter(|name| name.ends_with(".toml"))?;
            Some((name, entry.metadata().and_then(|data| data.modified()).ok()?))
        };
        self.entries(folder).filter_map(file).collect()
    }

    /// What `parse` makes of a file, if it is there and sound, or if its backup is.
    pub fn read<T>(&mut self, name: &str, limit: Limit, parse: Parser<T>) -> Option<T> {
        let path = self.path(name).ok().filter(|path| path.exists())?;
        let damaged = |why: files::NotText| Unreadable::Damaged(why.to_string());
        let decode = |bytes: Vec<u8>| parse(&files::Text::decode(&bytes).map_err(damaged)?.body);
        let problem = match files::read_bytes(&path, limit).map(decode) {
            Ok(Ok(value)) => {
                self.protected.remove(name);
                return Some(value);
            }
            // Another arcade has just moved it.
            Err(_) if !path.exists() => return None,
            Err(error) => error.to_string(),
            Ok(Err(Unreadable::Newer)) => format!("{}: {}", path.display(), Unreadable::Newer),
            Ok(Err(damage)) => {
                let aside = path.with_extension(format!("damaged-{}", MatchConfig::fresh_id()));
                if fs::rename(&path, &aside).is_ok() {
                    let is_restored = self.rename(&backup(name), name);
                    let remedy = if is_restored { " An earlier copy takes its place." } else { "" };
                    let news = format!("A file was set aside, as {damage}.{remedy}");
                    self.notices.push(format!("{news} It is now {}", aside.display()));
                    return self.read(name, limit, parse);
                }
                format!("{}: {damage}", path.display())
            }
        };
        if self.protected.insert(name.to_owned()) {
            self.notices.push(format!("{problem}. It is left as it is."));
        }
        None
    }

    /// Returns whether the file was written, and flushed to the disk.
    pub fn write(&mut self, name: &str, text: &str) -> bool {
        self.replace(name, text, Flush::Now)
    }

    /// Writes without waiting for the disk, as a rule. A power cut may then tear the file, so the
    /// version that it replaces becomes its backup.
    pub fn write_quickly(&mut self, name: &str, text: &str) -> bool {
        let since = *self.unflushed.entry(name.to_owned()).or_insert_with(Instant::now);
        let link = self.prepared(&backup(name));
        let failure = link.and_then(|link| fs::hard_link(self.path(name)?, link)).err();
        let is_safe = failure.is_none_or(|error| matches!(error.kind(), AlreadyExists | NotFound));
        let can_wait = is_safe && since.elapsed() < LONGEST_UNFLUSHED;
        self.replace(name, text, if can_wait { Flush::Later } else { Flush::Now })
    }

    fn replace(&mut self, name: &str, text: &str, flush: Flush) -> bool {
        let write = |path: PathBuf| files::replace(&path, text.as_bytes(), flush);
        let written = !self.protected.contains(name)
            && self.attempt(self.path(name).and_then(write)).is_some();
        if written && flush == Flush::Now {
            self.drop_backup(name);
        }
        written
    }

    /// Waits until the disk has everything that was written quickly.
    pub fn flush(&mut self) {
        for name in std::mem::take(&mut self.unflushed).into_keys() {
            let file = self.path(&name).and_then(|path| File::options().write(true).open(path));
            if file.and_then(|file| files::flush(&file)).is_ok() {
                self.drop_backup(&name);
            }
        }
    }

    fn drop_backup(&mut self, name: &str) {
        self.unflushed.remove(name);
        _ = self.path(&backup(name)).and_then(fs::remove_file);
    }

    pub fn has_line(&self, name: &str, line: &str) -> bool {
        let text = self.path(name).and_then(fs::read).unwrap_or_default();
        String::from_utf8_lossy(&text).contains(&format!("\n{line}\n"))
    }

    /// The line has a line break on either side, so one that a crash tore spoils no other.
    pub fn add_line(&mut self, name: &str, line: &str) -> bool {
        let open = |path| File::options().create(true).append(true).open(path);
        let write = |mut file: File| file.write_all(format!("\n{line}\n").as_bytes());
        self.attempt(self.path(name).and_then(open).and_then(write)).is_some()
    }

    /// Returns whether the file was moved.
    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        self.has(from)
            && self.path(from).and_then(|from| fs::rename(from, self.prepared(to)?)).is_ok()
    }

    pub fn remove(&mut self, name: &str) {
        if !self.protected.contains(name) {
            _ = self.path(name).and_then(fs::remove_file);
            self.drop_backup(name);
        }
    }

    /// Removes the half-written files of arcades that were killed. Every write holds the lock, so
    /// none of them is in use.
    pub fn remove_drafts(&mut self) {
        let folders = ["", "saves", "finished", "games", "dealt"];
        let paths =
            folders.iter().flat_map(|folder| self.entries(folder)).map(|entry| entry.path());
        let drafts: Vec<PathBuf> = paths.filter(|path| files::is_draft(path)).collect();
        if let Some(_lock) = (!drafts.is_empty()).then(|| self.lock(MOMENT)).flatten() {
            drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
        }
    }

    /// Takes the folder's lock, which is held until the file is dropped. It is a file of its own,
    /// because a write replaces the file that it writes.
    pub fn lock(&mut self, patience: Duration) -> Option<File> {
        let open = |path| File::options().write(true).create(true).truncate(false).open(path);
        let (file, start) = (self.attempt(self.prepared("lock").and_then(open))?, Instant::now());
        // Some network file systems have no locks; a rare lost update beats keeping no records.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > patience {
                let stuck = io::Error::other("another window is stopped while it saves");
                return if patience > MOMENT { self.attempt(Err(stuck)) } else { None };
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Some(file)
    }

    /// Tells of the first failure only: a full disk would otherwise nag at every move.
    fn attempt<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let place =
                self.root.iter().map(|root| format!(" in {}", root.display())).collect::<String>();
            let outlook = "Play goes on, and is kept if that is mended before you quit.";
            self.notices.push(format!("Cannot save{place}: {error}. {outlook}"));
        }
        result.ok()
    }

    /// Everything has been written, which is news if there was a failure.
    pub fn note_recovery(&mut self) {
        if std::mem::take(&mut self.has_warned) {
            self.notices.push("Saving works again, and nothing was lost.".to_owned());
        }
    }
}
