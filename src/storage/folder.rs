//! One player's folder: files that are replaced whole, set aside if damaged, and left alone if newer.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::notice::{Notice, SaveFailure};
use super::root::Root;
use crate::files::{self, Flush, Limit, Unreadable};
use crate::game::fresh_id;

/// The most play that a power cut can cost.
const LONGEST_UNFLUSHED: Duration = Duration::from_secs(30);

/// How long a key may wait for another window to finish writing.
pub const BRIEF_WAIT: Duration = Duration::from_millis(20);

/// No window that is running holds the lock for as long as this.
pub const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// The cause that is given when the lock stays held.
pub const LOCK_IS_STUCK: &str =
    "another Parlour window was paused while saving; resume or close it";

const FILE_IS_IN_USE: &str = "another program has the file open, or it may not be changed";

/// The subfolders in which a window that is killed can leave a half-written file.
const WRITTEN_FOLDERS: [&str; 7] = ["", "saves", "finished", "games", "dealt", "daily", "backups"];

/// A function that makes a value of a file's text.
type Parser<'a, T> = &'a dyn Fn(&str) -> Result<T, Unreadable>;

/// Files are named by their path inside the folder.
pub struct Folder {
    pub root: Root,
    pub notices: Vec<Notice>,
    /// Why writing fails, from the first failure until everything has been written.
    pub failure: Option<SaveFailure>,
    /// Whether the last write failed because another program had the file open.
    pub has_met_file_in_use: bool,
    has_told_of_removal: bool,
    /// The files that are there but could not be used, and so must not be written over.
    protected: BTreeSet<String>,
    /// The files that may still be only in the system's cache, each with the time since when.
    unflushed: BTreeMap<String, Instant>,
}

pub struct ListedFile {
    pub name: String,
    pub written: SystemTime,
}

/// The folder's lock is held until this is dropped.
pub struct Lock {
    _file: File,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoLock {
    HeldByAnotherWindow,
    /// The lock's file could not be opened, and the player has been told.
    Refused,
}

/// The name of the copy that takes a file's place if the file is damaged.
fn backup_of(name: &str) -> String {
    format!("backups/{name}")
}

/// A new name for a damaged file, under which it is kept but never read.
fn damaged_name(path: &Path) -> PathBuf {
    path.with_extension(format!("damaged-{}", fresh_id()))
}

impl Folder {
    pub fn new(root: Root) -> Self {
        Self {
            root,
            notices: Vec::new(),
            failure: None,
            has_met_file_in_use: false,
            has_told_of_removal: false,
            protected: BTreeSet::new(),
            unflushed: BTreeMap::new(),
        }
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.notices.push(Notice::News(news.into()));
    }

    pub fn has(&self, name: &str) -> bool {
        self.root.file(name).is_ok_and(|path| path.exists())
    }

    pub fn has_backup_of(&self, name: &str) -> bool {
        self.has(&backup_of(name))
    }

    /// A file's size in bytes, or 0 if it is not there.
    pub fn size_of(&self, name: &str) -> u64 {
        self.root.file(name).and_then(fs::metadata).map_or(0, |metadata| metadata.len())
    }

    fn entries(&self, subfolder: &str) -> Vec<fs::DirEntry> {
        match self.root.file(subfolder).and_then(fs::read_dir) {
            Ok(entries) => entries.flatten().collect(),
            Err(_) => Vec::new(),
        }
    }

    /// The TOML files in a subfolder.
    pub fn list(&self, subfolder: &str) -> Vec<ListedFile> {
        let mut files = Vec::new();
        for entry in self.entries(subfolder) {
            if let Ok(name) = entry.file_name().into_string()
                && name.ends_with(".toml")
                && let Ok(written) = entry.metadata().and_then(|metadata| metadata.modified())
            {
                files.push(ListedFile { name, written });
            }
        }
        files
    }

    /// What `parse` makes of a file, if it is there and sound, or else of its backup.
    pub fn read<T>(&mut self, name: &str, limit: Limit, parse: Parser<T>) -> Option<T> {
        let path = self.root.file(name).ok()?;
        let bytes = match files::read_bytes(&path, limit) {
            Ok(bytes) => bytes,
            Err(_) if !path.exists() => return None,
            Err(error) => {
                self.protect(name, error);
                return None;
            }
        };
        let parsed = match files::Text::decode(&bytes) {
            Ok(text) => parse(&text.body),
            Err(why) => Err(Unreadable::Damaged(why.to_string())),
        };
        match parsed {
            Ok(value) => {
                self.protected.remove(name);
                Some(value)
            }
            Err(damage @ Unreadable::Damaged(_)) if self.set_aside(name, &path, &damage) => {
                self.read(name, limit, parse)
            }
            Err(problem) => {
                self.protect(name, format!("{}: {problem}", path.display()));
                None
            }
        }
    }

    /// Keeps a file that cannot be used from being written over, and says so once.
    fn protect(&mut self, name: &str, problem: impl Display) {
        if self.protected.insert(name.to_owned()) {
            self.tell(format!("{problem}. It is left as it is."));
        }
    }

    /// Moves a damaged file out of the way, and its backup in. Returns whether it could be moved.
    fn set_aside(&mut self, name: &str, path: &Path, damage: &Unreadable) -> bool {
        let aside = damaged_name(path);
        if files::rename(path, &aside).is_err() {
            return false;
        }
        let is_restored = self.rename(&backup_of(name), name);
        let outcome = if is_restored {
            "An earlier copy takes its place."
        } else {
            "There is no earlier copy."
        };
        // The name of a file in a subfolder is long, and means little to the player.
        let which = if name.contains('/') { "A file" } else { name };
        self.tell(format!(
            "{which} was set aside, as {damage}. {outcome} The damaged file is now {}",
            aside.display()
        ));
        true
    }

    /// Makes a new backup of a file, in place of the one that has just been restored.
    pub fn renew_backup(&self, name: &str) {
        if let (Ok(file), Ok(backup)) = (self.root.file(name), self.root.new_file(&backup_of(name)))
        {
            _ = fs::copy(file, backup);
        }
    }

    /// Keeps a copy of a damaged file that is about to be mended, and returns the copy's path.
    pub fn copy_aside(&mut self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.file(name)?;
        let aside = damaged_name(&path);
        fs::copy(&path, &aside)?;
        Ok(aside)
    }

    /// Returns whether the file was written, and flushed to the disk.
    pub fn write(&mut self, name: &str, text: &str) -> bool {
        let is_written = self.replace(name, text, Flush::Now);
        if is_written {
            self.drop_backup(name);
        }
        is_written
    }

    /// Writes a file that is too precious to exist only once. Its backup is a second copy.
    pub fn write_with_backup(&mut self, name: &str, text: &str) -> bool {
        if !self.replace(name, text, Flush::Now) {
            return false;
        }
        // The file itself is safe by now, so nothing waits for the copy, or fails with it.
        if let Ok(backup) = self.root.new_file(&backup_of(name)) {
            _ = files::replace(&backup, text.as_bytes(), Flush::Later);
        }
        true
    }

    /// Writes without waiting for the disk, as a rule. A power cut may then tear the file, so the last
    /// version that surely reached the disk is its backup, until a newer one has.
    pub fn write_quickly(&mut self, name: &str, text: &str) -> bool {
        let unflushed_since = *self.unflushed.entry(name.to_owned()).or_insert_with(Instant::now);
        let is_backed_up = match self.link_backup(name) {
            Ok(()) => true,
            // There is a backup already, or there is no earlier version to lose.
            Err(error) => matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotFound),
        };
        if is_backed_up && unflushed_since.elapsed() < LONGEST_UNFLUSHED {
            self.replace(name, text, Flush::Later)
        } else {
            self.write(name, text)
        }
    }

    fn link_backup(&self, name: &str) -> io::Result<()> {
        fs::hard_link(self.root.file(name)?, self.root.new_file(&backup_of(name))?)
    }

    fn drop_backup(&mut self, name: &str) {
        self.unflushed.remove(name);
        _ = self.root.file(&backup_of(name)).and_then(fs::remove_file);
    }

    fn replace(&mut self, name: &str, text: &str, flush: Flush) -> bool {
        if self.protected.contains(name) {
            return false;
        }
        let path = self.root.new_file(name);
        let written = path.and_then(|path| files::replace(&path, text.as_bytes(), flush));
        self.has_met_file_in_use = written.as_ref().is_err_and(files::is_in_use);
        match &written {
            Err(_) if self.has_met_file_in_use => self.report_failure(FILE_IS_IN_USE),
            Err(error) => self.report_failure(error),
            Ok(()) => {}
        }
        written.is_ok()
    }

    /// Waits until the disk has everything that was written quickly.
    pub fn flush(&mut self) {
        for name in std::mem::take(&mut self.unflushed).into_keys() {
            let Ok(path) = self.root.file(&name) else { continue };
            if File::options().write(true).open(&path).and_then(|file| files::flush(&file)).is_ok()
            {
                files::flush_folder_of(&path);
                self.drop_backup(&name);
            }
        }
    }

    pub fn has_line(&self, name: &str, line: &str) -> bool {
        let bytes = self.root.file(name).and_then(fs::read).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(&format!("\n{line}\n"))
    }

    /// The line has a line break on either side, so one that a crash tore spoils no other.
    pub fn add_line(&mut self, name: &str, line: &str) -> bool {
        let path = self.root.new_file(name);
        let file = path.and_then(|path| File::options().create(true).append(true).open(path));
        let written = file.and_then(|mut file| file.write_all(format!("\n{line}\n").as_bytes()));
        written.inspect_err(|error| self.report_failure(error)).is_ok()
    }

    /// Returns whether the file was moved.
    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        if !self.has(from) {
            return false;
        }
        match (self.root.file(from), self.root.new_file(to)) {
            (Ok(from), Ok(to)) => files::rename(&from, &to).is_ok(),
            _ => false,
        }
    }

    pub fn remove(&mut self, name: &str) {
        if !self.protected.contains(name) {
            _ = self.root.file(name).and_then(|path| files::remove(&path));
            self.drop_backup(name);
        }
    }

    /// Removes the half-written files of arcades that were killed. Every write holds the lock, so
    /// none of them is in use.
    pub fn remove_drafts(&mut self) {
        let mut drafts = Vec::new();
        for subfolder in WRITTEN_FOLDERS {
            let paths = self.entries(subfolder).into_iter().map(|entry| entry.path());
            drafts.extend(paths.filter(|path| files::is_draft(path)));
        }
        if !drafts.is_empty()
            && let Ok(_lock) = self.lock(BRIEF_WAIT)
        {
            for draft in drafts {
                _ = fs::remove_file(draft);
            }
        }
    }

    /// Takes the folder's lock, which whoever writes must hold. The lock is a file of its own, because
    /// a write replaces the file that it writes.
    pub fn lock(&mut self, longest_wait: Duration) -> Result<Lock, NoLock> {
        self.tell_of_removal();
        let open = |path| File::options().write(true).create(true).truncate(false).open(path);
        let file = match self.root.new_file("lock").and_then(open) {
            Ok(file) => file,
            Err(error) => {
                self.report_failure(error);
                return Err(NoLock::Refused);
            }
        };
        let start = Instant::now();
        // Some network file systems have no locks. There, a rare lost update beats keeping no records.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > longest_wait {
                return Err(NoLock::HeldByAnotherWindow);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Lock { _file: file })
    }

    fn tell_of_removal(&mut self) {
        if !self.has_told_of_removal
            && self.root.is_removed()
            && let Some(path) = self.root.path()
        {
            self.has_told_of_removal = true;
            let news = "A player of this game has been removed. The game is kept with their files";
            self.tell(format!("{news}, in {}", path.display()));
        }
    }

    /// Only the first failure is told, since a full disk would otherwise nag at every move.
    pub fn report_failure(&mut self, cause: impl Display) {
        if self.failure.is_none() {
            let folder = self.root.path().map(Path::to_owned);
            let failure = SaveFailure { folder, cause: cause.to_string() };
            self.notices.push(Notice::CannotSave(failure.clone()));
            self.failure = Some(failure);
        }
    }

    /// Notes that everything has been written, which is news if there was a failure.
    pub fn report_recovery(&mut self) {
        if self.failure.take().is_some() {
            self.notices.push(Notice::SavingAgain);
        }
    }
}
