//! Paths as people write them, in the config or after a flag.

use std::path::{Path, PathBuf};

use crate::game::{Setting, SettingKind};
use crate::words::Library;

/// A setting's value with any path in it made absolute, from `folder`. Where no file has that name,
/// it may be the name of a kept list.
pub fn resolved(
    setting: &Setting,
    value: toml::Value,
    folder: &Path,
    library: &Library,
) -> toml::Value {
    if matches!(setting.kind, SettingKind::File)
        && let Some(text) = value.as_str()
        && !text.is_empty()
    {
        let mut path = absolute_path(Path::new(text), folder);
        let is_a_file = path.exists() && !path.is_dir();
        if !is_a_file && let Some(kept) = library.path_of(text) {
            path = kept;
        }
        return toml::Value::String(path.display().to_string());
    }
    value
}

/// A path as a person wrote it, with `~` expanded, and taken from `folder` if it is relative.
pub fn absolute_path(path: &Path, folder: &Path) -> PathBuf {
    let path = with_home_expanded(path).unwrap_or_else(|| folder.join(path));
    std::path::absolute(&path).unwrap_or(path)
}

/// The path with the home folder in place of its `~`, if it begins with one.
fn with_home_expanded(path: &Path) -> Option<PathBuf> {
    let rest = path.strip_prefix("~").ok()?;
    let home = etcetera::home_dir().ok()?;
    Some(home.join(rest))
}
