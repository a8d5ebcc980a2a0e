//! Finds the config file, and the files that it names.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::GENERAL;
use super::spelling::{names_game, same_name};
use crate::files::{Limit, read_text};
use crate::game::{DIFFICULTY, Setting, SettingKind};
use crate::play::Catalog;
use crate::prose::nearest;

const LOCAL: &str = "config.toml";

#[derive(Debug, Default)]
pub struct Location {
    /// `None` only if the user has no home folder.
    pub path: Option<PathBuf>,
    /// Whether the user named this file, so that its absence is an error.
    pub must_exist: bool,
    pub warning: Option<String>,
}

/// The first of: the flag's file, `PARLOUR_CONFIG`, `./config.toml` unless it is another
/// program's, and the file in the user's config folder.
pub fn locate(flag: Option<PathBuf>, catalog: Catalog) -> Location {
    let variable =
        || std::env::var_os("PARLOUR_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
    let found = |path: &Path| {
        let path = Some(absolute_path(path, Path::new("")));
        Location { path, must_exist: true, warning: None }
    };
    if let Some(path) = flag.or_else(variable) {
        return found(&path);
    }
    let mut warning = None;
    if Path::new(LOCAL).is_file() {
        let Some(names) = foreign_names(catalog) else { return found(Path::new(LOCAL)) };
        let why = "it has neither difficulty nor a game's table";
        warning = remedy(&names, catalog)
            .map(|remedy| format!("./{LOCAL} was passed over, as {why}; {remedy}"));
    }
    let folders = etcetera::choose_base_strategy().ok();
    let path = folders.map(|folders| folders.config_dir().join("parlour").join(LOCAL));
    Location { path, must_exist: false, warning }
}

/// The top-level names of `./config.toml`, if it is valid TOML with none that marks it as ours.
fn foreign_names(catalog: Catalog) -> Option<Vec<String>> {
    let text = read_text(Path::new(LOCAL), Limit::CONFIG).ok()?.body;
    let document = toml::de::DeTable::parse(&text).ok()?.into_inner();
    let is_ours = |name: &str| {
        same_name(name, DIFFICULTY.key) || catalog.iter().any(|kind| names_game(name, kind.info))
    };
    let names = document.keys().map(|key| key.get_ref());
    names.map(|name| (!is_ours(name)).then(|| name.to_string())).collect()
}

/// What would mark a file as ours, if its names look as if it was meant to be.
fn remedy(names: &[String], catalog: Catalog) -> Option<String> {
    let marks = || catalog.iter().map(|kind| kind.info.id).chain([DIFFICULTY.key]);
    let slip = names.iter().find_map(|name| {
        Some(format!("did you mean {} for {name}?", nearest(&name.to_lowercase(), marks())?))
    });
    let settings = || catalog.iter().flat_map(|kind| kind.info.table_settings()).chain(GENERAL);
    let is_known = |name: &String| name == "keys" || settings().any(|s| same_name(s.key, name));
    let are_all_known = !names.is_empty() && names.iter().all(is_known);
    slip.or(are_all_known.then(|| "add a difficulty line to have it read".to_owned()))
}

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
fn absolute_path(path: &Path, folder: &Path) -> PathBuf {
    let in_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    let path = in_home.unwrap_or_else(|| folder.join(path));
    std::path::absolute(&path).unwrap_or(path)
}
