//! The settings in force: the config file, with flags laid over it.

mod edit;
mod general;
mod locate;
mod parse;
mod paths;
mod spelling;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json, json};

pub use edit::STARTER;
pub use general::{COACH, GENERAL, General, SENTENCES};
pub use locate::{Location, locate};
pub use paths::resolved;

use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::{DIFFICULTY, Info, Setting, Settings};
use crate::play::{Catalog, GameKind};
use crate::ui::{Key, Keymap};
use parse::Parsed;

#[derive(Debug, Default)]
pub struct Config {
    /// The file in use, or the one that a change of settings would create.
    pub path: Option<PathBuf>,
    /// What the file gives for each game, and under `None` at its top.
    tables: BTreeMap<Option<&'static str>, Settings>,
    /// The name of the player who has been chosen, if they have one. It beats the file.
    pub player: Settings,
    /// What the command line or the menu gives, which beats the file.
    pub overrides: Settings,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
}

impl Config {
    /// Reads the file at a location, if there is one.
    pub fn load(location: Location, catalog: Catalog) -> Result<Self> {
        let Location { path, must_exist, warning } = location;
        let mut config = match &path {
            Some(path) if must_exist || path.exists() => {
                let text = read_text(path, Limit::CONFIG)?;
                Self::parse(&text.body, path, catalog)?
            }
            _ => Self::default(),
        };
        config.path = path;
        config.warnings.extend(warning);
        Ok(config)
    }

    /// Reads the text of the file at `path`.
    pub fn parse(text: &str, path: &Path, catalog: Catalog) -> Result<Self> {
        let Parsed { tables, keymap, warnings } = parse::parse(text, path, catalog)?;
        Ok(Self { tables, keymap, warnings, ..Self::default() })
    }

    /// What the file gives in one table, or at the top level.
    pub fn table(&self, game: Option<&Info>) -> Settings {
        self.tables.get(&game.map(|info| info.id)).cloned().unwrap_or_default()
    }

    /// All that was given for a game, with no defaults.
    pub fn given(&self, game: &Info) -> Settings {
        self.table(None).with(&self.table(Some(game))).with(&self.player).with(&self.overrides)
    }

    pub fn general(&self) -> General {
        self.table(None).with(&self.player).with(&self.overrides).typed()
    }

    /// The general settings that can be changed. A player who has a name is renamed among the players.
    pub fn general_settings(&self) -> Vec<&'static Setting> {
        GENERAL.into_iter().filter(|setting| self.player.get(setting).is_none()).collect()
    }

    /// The settings that a game's table has or could have, and their values with `given` ones.
    pub fn section(&self, kind: &GameKind, given: &Settings) -> (Vec<&'static Setting>, Settings) {
        let mut known = kind.info.table_settings();
        known.extend(self.table(Some(kind.info)).get(&DIFFICULTY).map(|_| &DIFFICULTY));
        (known, (kind.variant)(given).unimplied)
    }

    /// Changes a setting for this session. [`Config::write`] makes it last.
    pub fn change(&mut self, game: Option<&'static Info>, setting: &Setting, value: toml::Value) {
        self.tables.entry(game.map(|info| info.id)).or_default().set(setting, value);
        self.overrides.remove(setting);
    }

    /// Writes a setting that was changed into the file.
    pub fn write(&self, game: Option<&Info>, setting: &Setting) -> Result<()> {
        let Some(value) = self.table(game).get(setting).cloned() else { return Ok(()) };
        edit::write(self.path.as_deref(), game, setting.key, &value)
    }

    /// Every setting in force, with the keys and nesting of the file.
    pub fn in_force(&self, catalog: Catalog) -> Map<String, Json> {
        let entries = |known: &[&Setting], values: &Settings| -> Map<String, Json> {
            let entry = |setting: &&Setting| {
                Some((setting.key.to_owned(), json!(spelling::written(values.get(setting)?))))
            };
            known.iter().filter_map(entry).collect()
        };
        let mut all = entries(&GENERAL, &Settings::of(&self.general()));
        for kind in catalog.iter() {
            let (mut known, values) = self.section(kind, &self.given(kind.info));
            known.retain(|setting| !values.text(setting).is_empty());
            all.insert(kind.info.id.to_owned(), entries(&known, &values).into());
        }
        let names =
            |keys: &[Key]| keys.iter().map(|key| json!(key.to_string().to_lowercase())).collect();
        let bound = self.keymap.bindings().filter(|(.., keys)| !keys.is_empty());
        let keys = bound.map(|(_, name, keys)| (name, Json::Array(names(keys))));
        all.insert("keys".to_owned(), keys.collect());
        all
    }
}
