//! Atomic writes: a reader finds the old file or the new one, never a part of either.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

const DRAFT_PREFIX: &str = ".tmp";

/// When a file goes from the system's cache to the disk. Until then, a power cut can tear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    Now,
    Later,
}

/// Puts `bytes` in place of the file at `path`, through any symlink, keeping its permissions.
///
/// # Errors
/// When the file is read-only or not a regular file, or the system refuses. The old file is
/// then still whole.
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
    draft.persist(&target)?;
    Ok(())
}

/// Writes a file that does not exist yet.
///
/// # Errors
/// [`ErrorKind::AlreadyExists`] if it does, or whatever the system refuses.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes, Flush::Now)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes the first of `STEM-1.txt`, `STEM-2.txt` and so on that the current folder lacks, and
/// returns its full path.
///
/// # Errors
/// Whatever the system refuses.
pub fn create_numbered(stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let paths = (1..u32::MAX).map(|number| PathBuf::from(format!("{stem}-{number}.txt")));
    for path in paths.filter(|path| !path.exists()) {
        match create_new(&path, bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.and_then(|()| std::path::absolute(path)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

fn draft_beside(path: &Path, bytes: &[u8], when: Flush) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made as any other file is, so that the umask decides who can read it.
    let draft = Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path));
    let mut draft = draft.map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    if when == Flush::Now {
        flush(draft.as_file())?;
    }
    Ok(draft)
}

/// Whether a file is one that a write makes beside its target, and then renames.
pub fn is_draft(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.strip_prefix(DRAFT_PREFIX)
        .is_some_and(|rest| rest.len() == 6 && rest.chars().all(char::is_alphanumeric))
}

/// Waits until the disk has a file. Some file systems cannot be asked, which is no reason not to save.
pub fn flush(file: &File) -> io::Result<()> {
    let cannot_be_asked = |kind| matches!(kind, ErrorKind::Unsupported | ErrorKind::InvalidInput);
    file.sync_data().or_else(|why| if cannot_be_asked(why.kind()) { Ok(()) } else { Err(why) })
}
