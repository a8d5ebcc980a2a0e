//! What every command starts from: the config, with the flags laid over it.

use std::path::PathBuf;

use super::console::warn;
use super::flags::{Flags, flag_name};
use crate::config::{Config, GENERAL, Location, locate};
use crate::error::{Error, Result, bail};
use crate::game::Settings;
use crate::play::{Catalog, GameKind};
use crate::prose::{list, quoted};
use crate::session::Session;
use crate::storage::Storage;

pub struct Request {
    pub catalog: Catalog,
    pub config_file: Option<PathBuf>,
    pub seed: Option<u64>,
    pub player: Option<String>,
    pub is_plain: bool,
    pub flags: Flags,
}

impl Request {
    pub fn location(&self) -> Location {
        locate(self.config_file.clone(), self.catalog)
    }

    pub fn config(&self) -> Result<Config> {
        let mut config = Config::load(self.location(), self.catalog)?;
        config.warnings.iter().for_each(|warning| warn(format!("warning: {warning}")));
        config.overrides = self.flags.settings(&GENERAL)?;
        Ok(config)
    }

    /// The game that is named, with all that the config and the flags give for it.
    pub fn game(&self, config: &Config) -> Result<(&'static GameKind, Settings)> {
        let kind = self.flags.game.ok_or_else(|| Error::input("name a game"))?;
        let mut known = kind.info.table_settings();
        known.extend(kind.position_flags);
        let flags = self.flags.settings(&known)?;
        let given = config.given(kind.info).with(&flags);
        let implied = (kind.variant)(&given).implied;
        for setting in known {
            let values = flags.get(setting).zip(implied.get(setting));
            if values.is_some_and(|(flag, implied)| flag != implied) {
                warn(format!("warning: --{} has no effect with these options", flag_name(setting)));
            }
        }
        Ok((kind, given))
    }

    /// The same, where a bot is to play it.
    pub fn board_game(&self, config: &Config) -> Result<(&'static GameKind, Settings)> {
        let (kind, given) = self.game(config)?;
        if !kind.is_board_game {
            let games = list(self.catalog.board_games().iter().map(|kind| kind.info.id), "and");
            bail!("{} takes no bots; they play {games}", kind.info.title);
        }
        Ok((kind, given))
    }

    /// The session of the player who is named. A name that is new adds a player.
    pub fn session(&self) -> Result<Session> {
        let mut session = self.first_session()?;
        if let Some(name) = &self.player
            && session.sign_in(name)?
        {
            warn(format!("{} is a new player", quoted(name)));
        }
        Ok(session)
    }

    /// The same for a command that only looks, which adds nobody: a new name has nothing stored.
    pub fn session_to_read(&self) -> Result<Session> {
        let mut session = self.first_session()?;
        let Some(name) = &self.player else { return Ok(session) };
        if let Some(player) = session.players().find(name) {
            session.switch_to(player);
        } else {
            session.players().check(name, None)?;
            let remedy = "`parlour players` lists those who have";
            warn(format!("warning: {} has not played here; {remedy}", quoted(name)));
            session.storage = Storage::at(None);
        }
        Ok(session)
    }

    pub fn first_session(&self) -> Result<Session> {
        Ok(Session::new(self.catalog, self.config()?, Storage::in_data_folder(), self.seed))
    }
}
