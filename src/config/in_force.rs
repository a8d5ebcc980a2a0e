//! The layers of settings, from the file's up to the command line's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json, json};

use super::general::{GENERAL, General};
use super::locate::Location;
use super::parse::{self, Parsed};
use super::{edit, spelling};
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::{DIFFICULTY, Info, NAME, Setting, Settings};
use crate::play::Catalog;
use crate::ui::Keymap;
use crate::words::reading::Directives;
use crate::words::{Library, SPELLING, WORDS};

#[derive(Debug, Default)]
pub struct Config {
    /// The file in use, or the one that a change of settings would create.
    pub path: Option<PathBuf>,
    /// What the file gives in each game's table, and under `None` what it gives at its top.
    tables: BTreeMap<Option<&'static str>, Settings>,
    /// This holds the name of the player who has been chosen, if they have one. It beats the file.
    from_player: Settings,
    /// What the command line or the menu gives beats all the rest.
    overrides: Settings,
    /// These are the general settings that the three layers above come to.
    general: General,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
}

impl Config {
    /// Reads the file at a location, if there is one.
    pub fn load(location: Location, catalog: Catalog, library: &Library) -> Result<Self> {
        let Location { path, must_exist, warning } = location;
        let mut config = match &path {
            Some(path) if must_exist || path.exists() => {
                let text = read_text(path, Limit::CONFIG)?;
                Self::parse(&text.body, path, catalog, library)?
            }
            _ => Self::default(),
        };
        config.path = path;
        if let Some(warning) = warning {
            config.warnings.push(warning);
        }
        Ok(config)
    }

    /// Reads the text of the file at `path`.
    pub fn parse(text: &str, path: &Path, catalog: Catalog, library: &Library) -> Result<Self> {
        let Parsed { tables, keymap, warnings } = parse::parse(text, path, catalog, library)?;
        let mut config = Self { tables, keymap, warnings, ..Self::default() };
        config.update_general();
        Ok(config)
    }

    pub fn general(&self) -> &General {
        &self.general
    }

    fn update_general(&mut self) {
        self.general = self.table(None).with(&self.from_player).with(&self.overrides).typed();
    }

    /// What the file gives in one game's table, or with `None` at its top.
    pub fn table(&self, game: Option<&Info>) -> Settings {
        self.tables.get(&game.map(|info| info.id)).cloned().unwrap_or_default()
    }

    /// All that was given for a game, with no defaults.
    pub fn given(&self, game: &Info) -> Settings {
        self.in_file(game).with(&self.from_player).with(&self.overrides)
    }

    /// The same, under what has been `chosen` by a flag or on a screen. A word list's own spelling beats
    /// the config's, but not a choice.
    pub fn given_with(&self, game: &Info, chosen: &Settings) -> Settings {
        let mut given = self.given(game).with(chosen);
        if chosen.get(&SPELLING).is_none()
            && game.settings.contains(&SPELLING)
            && let Some(strictness) = Directives::of_file(Path::new(&given.text(&WORDS))).strictness
        {
            given.set(&SPELLING, strictness.name());
        }
        given
    }

    /// What the file gives for a game, in its table or at the top.
    pub fn in_file(&self, game: &Info) -> Settings {
        self.table(None).with(&self.table(Some(game)))
    }

    /// Whether a flag, the menu or the player's own name decides a setting, whatever the file gives.
    pub fn is_decided_above_file(&self, setting: &Setting) -> bool {
        self.is_overridden(setting) || self.from_player.get(setting).is_some()
    }

    /// The name that the file gives, which may be empty.
    pub fn name_in_file(&self) -> String {
        self.table(None).text(&NAME)
    }

    pub fn set_player_name(&mut self, name: Option<&str>) {
        self.from_player = match name {
            Some(name) => Settings::only(&NAME, name),
            None => Settings::default(),
        };
        self.update_general();
    }

    /// Whether a flag or the menu has given a setting a value for this run.
    pub fn is_overridden(&self, setting: &Setting) -> bool {
        self.overrides.get(setting).is_some()
    }

    /// Lays settings over the file's and the player's, until the arcade is closed.
    pub fn add_overrides(&mut self, overrides: &Settings) {
        self.overrides = std::mem::take(&mut self.overrides).with(overrides);
        self.update_general();
    }

    /// Changes one of the file's settings in memory. [`Config::write`] makes that last.
    pub fn change(&mut self, game: Option<&'static Info>, setting: &Setting, value: toml::Value) {
        self.tables.entry(game.map(|info| info.id)).or_default().set(setting, value);
        self.overrides.remove(setting);
        self.update_general();
    }

    /// Writes a setting that was changed into the file.
    pub fn write(&self, game: Option<&Info>, setting: &Setting) -> Result<()> {
        match self.table(game).get(setting) {
            Some(value) => edit::write(self.path.as_deref(), game, setting.key, value),
            None => Ok(()),
        }
    }

    /// The general settings that can be changed. A player who has a name is renamed among the players.
    pub fn general_settings(&self) -> Vec<&'static Setting> {
        GENERAL.into_iter().filter(|setting| self.from_player.get(setting).is_none()).collect()
    }

    /// The settings of a game's table. The difficulty is among them only if the table has its own.
    pub fn table_settings(&self, game: &Info) -> Vec<&'static Setting> {
        let mut settings = game.table_settings();
        if self.table(Some(game)).get(&DIFFICULTY).is_some() {
            settings.push(&DIFFICULTY);
        }
        settings
    }

    /// Every setting in force, with the keys and nesting of the file.
    pub fn as_json(&self, catalog: Catalog) -> Map<String, Json> {
        let mut all = json_table(&GENERAL, &Settings::of(&self.general));
        for kind in catalog.iter() {
            let values = kind.game.fill_in(&self.given(kind.info)).unimplied;
            let mut settings = self.table_settings(kind.info);
            settings.retain(|setting| !values.text(setting).is_empty());
            all.insert(kind.info.id.to_owned(), json_table(&settings, &values).into());
        }

        let mut bindings = Map::new();
        for (action, keys) in self.keymap.bindings() {
            if !keys.is_empty() {
                let names = keys.iter().map(|key| key.to_string().to_lowercase());
                bindings.insert(action.to_owned(), names.collect());
            }
        }
        all.insert(spelling::KEYS_TABLE.to_owned(), bindings.into());
        all
    }
}

fn json_table(settings: &[&Setting], values: &Settings) -> Map<String, Json> {
    let mut table = Map::new();
    for setting in settings {
        if let Some(value) = values.get(setting) {
            table.insert(setting.key.to_owned(), json!(spelling::written(value)));
        }
    }
    table
}
