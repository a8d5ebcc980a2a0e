//! Finds the config file.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use toml::de::DeTable;

use super::GENERAL;
use super::parse::{Parsed, Toml, parse};
use super::paths::absolute_path;
use super::spelling::{names_game, same_name};
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::DIFFICULTY;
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
    /// What the file holds, if it had to be read to be recognised.
    pub contents: Option<Result<Parsed>>,
}

/// The first of: the flag's file, `PARLOUR_CONFIG`, `./config.toml` unless it is another
/// program's, and the file in the user's config folder.
pub fn locate(flag: Option<PathBuf>, catalog: Catalog) -> Location {
    let variable =
        || std::env::var_os("PARLOUR_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
    let found =
        |path, contents| Location { path: Some(path), must_exist: true, warning: None, contents };
    if let Some(path) = flag.or_else(variable) {
        return found(absolute_path(&path, Path::new("")), None);
    }
    let mut warning = None;
    if Path::new(LOCAL).is_file() {
        let path = absolute_path(Path::new(LOCAL), Path::new(""));
        let Ok(text) = read_text(Path::new(LOCAL), Limit::CONFIG) else { return found(path, None) };
        let toml = DeTable::parse(&text.body);
        let Some(names) = foreign_names(&toml, catalog) else {
            let contents = parse(&text.body, toml, &path, catalog);
            return found(path, Some(contents));
        };
        let why = "it has neither difficulty nor a game's table";
        warning = remedy(&names, catalog)
            .map(|remedy| format!("./{LOCAL} was passed over, as {why}; {remedy}"));
    }
    let folders = etcetera::choose_base_strategy().ok();
    let path = folders.map(|folders| folders.config_dir().join("parlour").join(LOCAL));
    Location { path, warning, ..Location::default() }
}

/// The top-level names of a file, if it is valid TOML with none that marks it as ours.
fn foreign_names(toml: &Toml, catalog: Catalog) -> Option<Vec<String>> {
    let is_ours = |name: &str| {
        same_name(name, DIFFICULTY.key) || catalog.iter().any(|kind| names_game(name, kind.info))
    };
    let names = toml.as_ref().ok()?.get_ref().keys().map(|key| key.get_ref());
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
