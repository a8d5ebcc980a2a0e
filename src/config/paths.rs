//! Paths as people write them, in the config or after a flag.

use std::path::{Path, PathBuf};

use crate::game::{Setting, SettingKind};

/// A setting's value with any path in it made absolute, from `folder`.
pub fn resolved(setting: &Setting, value: toml::Value, folder: &Path) -> toml::Value {
    match (&setting.kind, value.as_str()) {
        (SettingKind::File, Some(path)) if !path.is_empty() => {
            absolute_path(Path::new(path), folder).display().to_string().into()
        }
        _ => value,
    }
}

/// A path as a person wrote it, with `~` expanded, and taken from `folder` if it is relative.
pub fn absolute_path(path: &Path, folder: &Path) -> PathBuf {
    let in_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    let path = in_home.unwrap_or_else(|| folder.join(path));
    std::path::absolute(&path).unwrap_or(path)
}
