//! Finds the config file.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use toml::de::DeTable;

use super::GENERAL;
use super::paths::absolute_path;
use super::spelling::{KEYS_TABLE, names_game, same_name};
use crate::files::{Limit, read_text};
use crate::game::DIFFICULTY;
use crate::play::Catalog;
use crate::prose::nearest;

const FILE_NAME: &str = "config.toml";

#[derive(Debug, Default)]
pub struct Location {
    /// The path is `None` only if the user has no home folder.
    pub path: Option<PathBuf>,
    /// Whether the user named this file, so that its absence is an error.
    pub must_exist: bool,
    pub warning: Option<String>,
}

impl Location {
    fn required(path: &Path) -> Self {
        let path = absolute_path(path, Path::new(""));
        Self { path: Some(path), must_exist: true, warning: None }
    }

    fn in_config_folder(warning: Option<String>) -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        let path = folders.map(|folders| folders.config_dir().join("parlour").join(FILE_NAME));
        Self { path, must_exist: false, warning }
    }
}

/// The first of: the flag's file, `PARLOUR_CONFIG`, `./config.toml` unless it is another
/// program's, and the file in the user's config folder.
pub fn locate(flag: Option<PathBuf>, catalog: Catalog) -> Location {
    if let Some(path) = flag {
        return Location::required(&path);
    }
    if let Some(path) = std::env::var_os("PARLOUR_CONFIG")
        && !path.is_empty()
    {
        return Location::required(Path::new(&path));
    }

    let local = Path::new(FILE_NAME);
    if !local.is_file() {
        return Location::in_config_folder(None);
    }
    // A file that cannot be read is taken to be ours, so that loading it reports what is wrong.
    let Some(names) = top_level_names(local) else { return Location::required(local) };
    if names.iter().any(|name| marks_file_as_ours(name, catalog)) {
        return Location::required(local);
    }
    Location::in_config_folder(passed_over_warning(&names, catalog))
}

/// The names of a file's top-level keys and tables, if it can be read and is valid TOML.
fn top_level_names(path: &Path) -> Option<Vec<String>> {
    let text = read_text(path, Limit::CONFIG).ok()?;
    let document = DeTable::parse(&text.body).ok()?.into_inner();
    Some(document.keys().map(|key| key.get_ref().to_string()).collect())
}

fn marks_file_as_ours(name: &str, catalog: Catalog) -> bool {
    same_name(name, DIFFICULTY.key) || catalog.iter().any(|kind| names_game(name, kind.info))
}

/// A warning that `./config.toml` is not used, if its names look as if it was meant to be ours.
fn passed_over_warning(names: &[String], catalog: Catalog) -> Option<String> {
    let remedy = remedy(names, catalog)?;
    let cause = "it has neither difficulty nor a game's table";
    Some(format!("./{FILE_NAME} was passed over, as {cause}; {remedy}"))
}

/// The change that would mark a file as ours.
fn remedy(names: &[String], catalog: Catalog) -> Option<String> {
    for name in names {
        let our_names = catalog.iter().map(|kind| kind.info.id).chain([DIFFICULTY.key]);
        if let Some(meant) = nearest(&name.to_lowercase(), our_names) {
            return Some(format!("did you mean {meant} for {name}?"));
        }
    }
    if !names.is_empty() && names.iter().all(|name| is_known(name, catalog)) {
        return Some("add a difficulty line to have it read".to_owned());
    }
    None
}

/// Whether a name means something anywhere in a config of ours.
fn is_known(name: &str, catalog: Catalog) -> bool {
    let mut settings = catalog.iter().flat_map(|kind| kind.info.table_settings()).chain(GENERAL);
    name == KEYS_TABLE || settings.any(|setting| same_name(setting.key, name))
}
