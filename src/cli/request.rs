//! What a command is asked to do: its arguments, laid over the config.

use super::arguments::Arguments;
use super::console::warn;
use crate::config::{Config, GENERAL, Location, locate};
use crate::error::{Error, Result};
use crate::game::Settings;
use crate::play::{Catalog, GameKind};
use crate::session::Session;
use crate::storage::Storage;

pub struct Request {
    pub catalog: Catalog,
    pub arguments: Arguments,
}

impl Request {
    pub fn wants_json(&self) -> bool {
        self.arguments.has("json")
    }

    pub fn wants_plain(&self) -> bool {
        self.arguments.has("plain")
    }

    pub fn location(&self) -> Location {
        locate(self.arguments.path("config"), self.catalog)
    }

    pub fn config(&self) -> Result<Config> {
        let mut config = Config::load(self.location(), self.catalog)?;
        for warning in &config.warnings {
            warn(format!("warning: {warning}"));
        }
        config.overrides = self.arguments.values(&GENERAL)?;
        Ok(config)
    }

    /// The game that is named, with all that the config and the flags give for it.
    pub fn game(&self, config: &Config) -> Result<(&'static dyn GameKind, Settings)> {
        let cabinet =
            self.catalog.find(&self.arguments.object).ok_or_else(|| Error::input("name a game"))?;
        let mut settings = cabinet.info().table_settings();
        settings.extend(cabinet.position_flags());
        let flags = self.arguments.values(&settings)?;
        let given = config.given(cabinet.info()).overlaid(&flags);
        for &(key, value) in cabinet.implied(&given) {
            if flags.has(key) && flags.get(key) != value {
                warn(format!("warning: --{key} has no effect with these options"));
            }
        }
        Ok((cabinet, given))
    }

    pub fn session(&self) -> Result<Session> {
        let seed = self.arguments.get("seed");
        Ok(Session::new(self.catalog, self.config()?, Storage::in_data_folder(), seed))
    }
}
