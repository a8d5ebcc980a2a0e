//! The settings in force: the config file, with flags laid over it.

mod edit;
mod general;
mod locate;
mod parse;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json};

pub use general::{ANIMATIONS, ASCII, BELL, COACH, GENERAL, MOUSE, THEME};
use locate::absolute_path;
pub use locate::{Location, locate};

use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::match_config::DIFFICULTY;
use crate::game::{Info, Setting, SettingKind, Settings};
use crate::play::Catalog;
use crate::ui::{Key, Keymap};

/// The commented file that `config init` writes.
pub const STARTER: &str = include_str!("../../config.toml");

#[derive(Debug, Default)]
pub struct Config {
    /// The file in use, or the one that a change of settings would create.
    pub path: Option<PathBuf>,
    /// What the file gives, by table. The top level is under the empty name.
    tables: BTreeMap<&'static str, Settings>,
    /// What the command line or the menu gives, which beats the file.
    pub overrides: Settings,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
}

impl Config {
    /// Reads the file at a location, if there is one.
    pub fn load(location: Location, catalog: Catalog) -> Result<Self> {
        let Location { path, must_exist, warning } = location;
        let mut config = match path.as_deref().filter(|path| must_exist || path.exists()) {
            Some(path) => Self::parse(&read_text(path, Limit::CONFIG)?.body, path, catalog)?,
            None => Self::default(),
        };
        config.path = path;
        config.warnings.extend(warning);
        Ok(config)
    }

    /// Reads the text of the file at `path`.
    pub fn parse(text: &str, path: &Path, catalog: Catalog) -> Result<Self> {
        parse::parse(text, path, catalog)
    }

    /// What the file gives in one table, or at the top level.
    pub fn table(&self, game: Option<&Info>) -> Settings {
        self.tables.get(game.map_or("", |info| info.id)).cloned().unwrap_or_default()
    }

    /// All that was given for a game, with no defaults.
    pub fn given(&self, game: &Info) -> Settings {
        self.table(None).overlaid(&self.table(Some(game))).overlaid(&self.overrides)
    }

    /// A general setting.
    pub fn get(&self, setting: &Setting) -> &str {
        let given = [Some(&self.overrides), self.tables.get("")]
            .into_iter()
            .flatten()
            .find(|v| v.has(setting.key));
        given.map_or_else(|| (setting.default)(&self.overrides), |values| values.get(setting.key))
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) == "true"
    }

    /// Changes a setting now, and in the file. If the file cannot be written, the change still
    /// holds for this session.
    pub fn change(
        &mut self,
        game: Option<&'static Info>,
        setting: &Setting,
        value: &str,
    ) -> Result<()> {
        self.tables.entry(game.map_or("", |info| info.id)).or_default().set(setting.key, value);
        self.overrides.remove(setting.key);
        edit::write(self.path.as_deref(), game, setting, value)
    }

    /// Every setting in force, with the keys and nesting of the file.
    pub fn in_force(&self, catalog: Catalog) -> Map<String, Json> {
        let entry =
            |setting: &Setting, value: &str| (setting.key.to_owned(), typed(setting, value));
        let mut all: Map<_, _> =
            GENERAL.iter().map(|setting| entry(setting, self.get(setting))).collect();
        for info in catalog.iter().map(|cabinet| cabinet.info()) {
            let mut settings = info.table_settings();
            settings.extend(self.table(Some(info)).has(DIFFICULTY.key).then_some(&DIFFICULTY));
            let values = self.given(info).filled(&settings);
            settings.retain(|setting| !values.get(setting.key).is_empty());
            all.insert(
                info.id.to_owned(),
                settings.iter().map(|s| entry(s, values.get(s.key))).collect(),
            );
        }
        let names =
            |keys: &[Key]| keys.iter().map(|key| key.to_string().to_lowercase()).collect::<Json>();
        all.insert(
            "keys".to_owned(),
            self.keymap.bindings().map(|(_, name, keys)| (name, names(keys))).collect(),
        );
        all
    }
}

/// A value that was typed or given as a flag. A path is made absolute, from the current folder.
pub fn resolved(setting: &Setting, value: String) -> String {
    match setting.kind {
        SettingKind::File if !value.is_empty() => {
            absolute_path(Path::new(&value), Path::new("")).display().to_string()
        }
        _ => value,
    }
}

/// A value as the number, list, switch or string that it is. JSON and TOML write these alike.
fn typed(setting: &Setting, value: &str) -> Json {
    let number = |text: &str| text.parse::<u32>().map_or_else(|_| Json::from(text), Json::from);
    match setting.kind {
        SettingKind::Switch => Json::Bool(value == "true"),
        SettingKind::Numbers { .. } if value.contains(',') => {
            value.split(',').map(number).collect()
        }
        SettingKind::Number { .. } | SettingKind::Numbers { .. } | SettingKind::Custom { .. } => {
            number(value)
        }
        SettingKind::Choice(_) | SettingKind::Name | SettingKind::File => Json::from(value),
    }
}

/// Whether two names differ only in case and punctuation, as `Max-Take` and `max_take` do.
fn same_name(one: &str, other: &str) -> bool {
    fn bare(name: &str) -> impl Iterator<Item = u8> {
        name.bytes()
            .filter(|byte| !matches!(byte, b'-' | b'_' | b' '))
            .map(|byte| byte.to_ascii_lowercase())
    }
    bare(one).eq(bare(other))
}

/// Whether a table's name is that of a game, by its id or its title.
fn names_game(name: &str, info: &Info) -> bool {
    same_name(name, info.id) || same_name(name, info.title)
}
