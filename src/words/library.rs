//! The word lists that are kept in the arcade, for all its players.
//!
//! A list's name is a line inside its file. The file itself is never renamed, so that saves, missed
//! words and a config go on finding it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::letters::tidy;
use super::list_file::ListFile;
use super::reading::Directives;
use crate::error::{Error, Result, bail};
use crate::files::{self, Flush, plain_file_name};
use crate::game::{Setting, SettingKind, fresh_id};
use crate::prose::{printable, quoted};

const LONGEST_NAME: usize = 40;

pub const LIST_NAME: Setting = Setting {
    key: "name",
    label: "Name",
    help: "What the list is called. Type to change it",
    kind: SettingKind::Text { longest: LONGEST_NAME },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptList {
    pub name: String,
    pub path: PathBuf,
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// There is no folder if the user has no home.
    folder: Option<PathBuf>,
}

impl Library {
    pub fn in_data_folder(data_folder: Option<PathBuf>) -> Self {
        Self { folder: data_folder.map(|folder| folder.join("lists")) }
    }

    /// Every list, in the order of their names. A file that was put there by hand is named after itself.
    pub fn all(&self) -> Vec<KeptList> {
        let Some(Ok(entries)) = self.folder.as_ref().map(fs::read_dir) else { return Vec::new() };
        let mut lists = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            let stem = stem_of(&path);
            if path.is_file() && !stem.starts_with('.') {
                let name = Directives::of_file(&path).name.filter(|name| !name.is_empty());
                lists.push(KeptList { name: printable(&name.unwrap_or(stem)).into_owned(), path });
            }
        }
        lists.sort_by_cached_key(|list| (list.name.to_lowercase(), list.path.clone()));
        lists
    }

    /// The list with this name, in any case.
    pub fn find(&self, name: &str) -> Option<KeptList> {
        self.all().into_iter().find(|list| tidy(&list.name) == tidy(name))
    }

    /// The file that a config or a flag means by a name. That may be from before the list was renamed.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        let had_name = |list: &KeptList| tidy(&stem_of(&list.path)) == tidy(name);
        let list = self.find(name).or_else(|| self.all().into_iter().find(had_name))?;
        Some(list.path)
    }

    /// The wanted name, with a number after it if another list has it.
    pub fn free_name(&self, wanted: &str) -> String {
        let wanted: String =
            printable(wanted.trim()).chars().take(LONGEST_NAME - " (100)".len()).collect();
        let mut name = wanted.clone();
        let mut number = 1;
        while name.is_empty() || self.find(&name).is_some() {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        name
    }

    /// Refuses a name that is empty or too long, or that a list other than `own` has.
    pub fn check_name(&self, name: &str, own: Option<&Path>) -> Result<()> {
        LIST_NAME.read(name)?;
        if name.trim().is_empty() {
            bail!("a list needs a name; type one");
        }
        if self.find(name).is_some_and(|other| Some(other.path.as_path()) != own) {
            bail!(
                "there is a list called {} already; give another name, or remove that one",
                quoted(name)
            );
        }
        Ok(())
    }

    /// Keeps a new list. It never takes the place of another.
    pub fn add(&self, list: &ListFile) -> Result<KeptList> {
        self.check_name(&list.name, None)?;
        let Some(folder) = &self.folder else { bail!("there is no home folder to keep lists in") };
        let stem = plain_file_name(&list.name);
        let text = list.text();
        let mut path = folder.join(format!("{stem}.txt"));
        for number in 2.. {
            match files::create_new(&path, text.as_bytes()) {
                Ok(()) => break,
                Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {
                    path = folder.join(format!("{stem} ({number}).txt"));
                }
                Err(error) => return Err(not_saved(&path, &error)),
            }
        }
        Ok(KeptList { name: list.name.trim().to_owned(), path })
    }

    pub fn replace(&self, path: &Path, list: &ListFile) -> Result<()> {
        self.check_name(&list.name, Some(path))?;
        files::replace(path, list.text().as_bytes(), Flush::Now)
            .map_err(|error| not_saved(path, &error))
    }

    /// Moves a list out of the way, and returns where it has gone.
    pub fn remove(&self, list: &KeptList) -> Result<PathBuf> {
        let aside = self.place_aside(&list.path)?;
        files::rename(&list.path, &aside)?;
        Ok(aside)
    }

    /// Keeps a copy of a list's file as it is now, among the removed ones.
    pub fn copy_aside(&self, path: &Path) -> Result<()> {
        fs::copy(path, self.place_aside(path)?)?;
        Ok(())
    }

    fn place_aside(&self, path: &Path) -> Result<PathBuf> {
        let aside =
            path.with_file_name("removed").join(format!("{} {}.txt", stem_of(path), fresh_id()));
        files::create_folder_of(&aside)?;
        Ok(aside)
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn not_saved(path: &Path, error: &io::Error) -> Error {
    let remedy = "Make room on the disk, or allow writing there";
    io::Error::other(format!("the list was not saved as {}: {error}. {remedy}", path.display()))
        .into()
}
