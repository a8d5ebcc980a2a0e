//! Atomic writes: a reader finds the old file or the new one, never a part of either.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::disk::{flush, flush_folder_of, folder_of, once_not_in_use};

/// A draft is the file that a write makes beside its target, and then renames. Its name is this
/// prefix and so many random letters or digits.
const DRAFT_PREFIX: &str = ".tmp";
const DRAFT_LETTERS: usize = 6;
/// Symlinks can form a circle, so no more than this many are followed.
const MOST_LINKS: usize = 40;

/// When a file goes from the system's cache to the disk. Until then, a power cut can tear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    Now,
    Later,
}

/// Puts `bytes` in place of the file at `path`, through any symlink, keeping its permissions.
///
/// # Errors
/// When its folder is not there, the file is read-only or not a regular file, or the system
/// refuses. The old file is then still whole.
pub fn replace(path: &Path, bytes: &[u8], when: Flush) -> io::Result<()> {
    let target = behind_links(path);
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let draft = draft_beside(&target, bytes, when)?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    // The draft is closed first, and is removed again if it cannot take the file's place.
    let mut draft = draft.into_temp_path();
    once_not_in_use(|| fs::rename(&draft, &target))?;
    draft.disable_cleanup(true);
    if when == Flush::Now {
        flush_folder_of(&target);
    }
    Ok(())
}

/// Makes the folder that a file is to be written in, through any symlink, and those above it.
pub fn create_folder_of(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(&behind_links(path))).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            io::Error::other("a file stands where a folder is needed; move that file away")
        }
        _ => error,
    })
}

/// Writes a file that does not exist yet, and makes its folder if need be.
///
/// # Errors
/// [`ErrorKind::AlreadyExists`] if it does, or whatever the system refuses.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    draft_beside(path, bytes, Flush::Now)?.persist_noclobber(path)?;
    flush_folder_of(path);
    Ok(())
}

/// Writes the first of `STEM-1.txt`, `STEM-2.txt` and so on that the current folder lacks, and
/// returns its full path.
///
/// # Errors
/// Whatever the system refuses.
pub fn create_numbered(stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    for number in 1..u32::MAX {
        let path = PathBuf::from(format!("{stem}-{number}.txt"));
        if path.exists() {
            continue;
        }
        match create_new(&path, bytes) {
            Ok(()) => return std::path::absolute(path),
            // Another program has just taken the name.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

fn draft_beside(path: &Path, bytes: &[u8], when: Flush) -> io::Result<NamedTempFile> {
    // The draft is made as any other file is, so that the umask decides who can read it. An error
    // keeps only its kind, since the draft's name would mean nothing to the player.
    let mut draft = Builder::new()
        .prefix(DRAFT_PREFIX)
        .rand_bytes(DRAFT_LETTERS)
        .make_in(folder_of(path), |path| File::create_new(path))
        .map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    if when == Flush::Now {
        flush(draft.as_file())?;
    }
    Ok(draft)
}

pub fn is_draft(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.strip_prefix(DRAFT_PREFIX)
        .is_some_and(|rest| rest.len() == DRAFT_LETTERS && rest.chars().all(char::is_alphanumeric))
}
