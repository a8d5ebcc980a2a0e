//! Where one player's files are.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use etcetera::BaseStrategy;

use crate::files::create_folder_of;

/// The folder that `PARLOUR_DATA` names, or else the system's usual one. A user with no home has none.
pub fn data_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("PARLOUR_DATA")
        && !folder.is_empty()
    {
        return std::path::absolute(folder).ok();
    }
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.data_dir().join("parlour"))
}

#[derive(Clone, Debug)]
pub enum Root {
    /// There is no home folder, so nothing can be kept.
    Nowhere,
    /// The first player has the data folder itself, which is made when it is first needed.
    DataFolder(PathBuf),
    /// Any other player's folder is only ever made by adding that player. Another window may move it
    /// to `removed` and back at any time, and this window follows it.
    Player { usual: PathBuf, removed: PathBuf },
}

impl Root {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere => None,
            Self::Player { removed, .. } if self.is_removed() => Some(removed),
            Self::DataFolder(path) | Self::Player { usual: path, .. } => Some(path),
        }
    }

    pub fn is_removed(&self) -> bool {
        matches!(self, Self::Player { usual, removed } if !usual.exists() && removed.exists())
    }

    /// The path of a file, from its name inside the folder: `saves/a.toml`.
    pub fn file(&self, name: &str) -> io::Result<PathBuf> {
        match self.path() {
            Some(root) => Ok(root.join(name.replace('/', MAIN_SEPARATOR_STR))),
            None => Err(io::Error::other("there is no home folder")),
        }
    }

    /// The path of a file that is about to be written. Any subfolder that it needs is made.
    pub fn new_file(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.file(name)?;
        if let Self::DataFolder(_) = self {
            create_folder_of(&path)?;
            return Ok(path);
        }
        // Making one level at a time fails if the player's own folder has gone, as it should.
        for (slash, _) in name.match_indices('/') {
            match fs::create_dir(self.file(&name[..slash])?) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        Ok(path)
    }
}
