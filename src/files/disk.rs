//! Flushing, renaming and removing, in the ways that each system needs.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

/// The number of macOS's error "not supported", which Rust gives no kind of its own.
const NOT_SUPPORTED_ON_MACOS: i32 = 45;

/// The numbers of Windows' errors "access denied" and "sharing violation".
const IN_USE_ON_WINDOWS: [i32; 2] = [5, 32];
/// A virus scanner has let go of a file within this time, as a rule.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
const RETRY_DELAY: Duration = Duration::from_millis(5);

/// Waits until the disk has a file. Some file systems cannot be asked, which is no reason not to save.
pub fn flush(file: &File) -> io::Result<()> {
    let mut result = file.sync_data();
    // On macOS that was a full flush, which a network share refuses. It may still take an ordinary one.
    #[cfg(unix)]
    if result.as_ref().is_err_and(|error| error.raw_os_error() == Some(NOT_SUPPORTED_ON_MACOS)) {
        result = nix::unistd::fsync(file).map_err(io::Error::from);
    }
    if result.as_ref().is_err_and(is_unsupported) {
        result = Ok(());
    }
    result
}

fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error() == Some(NOT_SUPPORTED_ON_MACOS)
}

/// Makes a file's new name outlast a power cut. The file is in place already, so a failure here loses
/// nothing. Windows cannot open a folder in this way, and keeps names in a journal of its own.
pub fn flush_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        _ = flush(&folder);
    }
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Renames a file or a folder, and waits until the disk has the new name.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    once_not_in_use(|| fs::rename(from, to))?;
    flush_folder_of(to);
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    once_not_in_use(|| fs::remove_file(path))
}

/// Windows refuses to replace or remove a file while another program has it open, so the change is
/// tried again for a moment.
pub fn once_not_in_use(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match change() {
            Err(error) if is_in_use(&error) && start.elapsed() < LONGEST_WAIT => {
                std::thread::sleep(RETRY_DELAY)
            }
            result => return result,
        }
    }
}

pub fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|number| IN_USE_ON_WINDOWS.contains(&number))
}
