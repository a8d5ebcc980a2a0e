//! What every command starts from: the config, with the flags laid over it.

use std::path::PathBuf;

use indicatif::ProgressBar;

use super::arguments::BotFlags;
use super::console::warn;
use super::flags::Flags;
use super::grammar::flag_name;
use crate::bot::{self, BotOptions};
use crate::config::{Config, GENERAL, Location, locate};
use crate::error::{Result, bail};
use crate::game::Settings;
use crate::play::{AnyBoardGame, Catalog, GameKind, Variant};
use crate::prose::{list, quoted};
use crate::session::Session;
use crate::storage::{Storage, data_folder};
use crate::ui::on_suspend;

/// What the command line says, apart from its command.
pub struct Invocation {
    pub catalog: Catalog,
    pub config_file: Option<PathBuf>,
    pub seed: Option<u64>,
    pub player: Option<String>,
    pub is_plain: bool,
    pub flags: Flags,
}

impl Invocation {
    pub fn config_location(&self) -> Location {
        locate(self.config_file.clone(), self.catalog)
    }

    pub fn config(&self) -> Result<Config> {
        let mut config = Config::load(self.config_location(), self.catalog, &self.flags.library)?;
        for warning in &config.warnings {
            warn(format!("warning: {warning}"));
        }
        config.add_overrides(&self.flags.settings(&GENERAL)?);
        Ok(config)
    }

    /// The game that is named.
    pub fn kind(&self) -> Result<&'static GameKind> {
        let Some(kind) = self.flags.game else { bail!("name a game") };
        Ok(kind)
    }

    /// The game that is named, where a bot is to play it.
    pub fn board_game(&self) -> Result<&'static dyn AnyBoardGame> {
        let kind = self.kind()?;
        let Some(board_game) = kind.board_game else {
            let games = list(self.catalog.board_games().iter().map(|kind| kind.info.id), "and");
            bail!("{} takes no bots; they play {games}", kind.info.title);
        };
        Ok(board_game)
    }

    /// Checks what the flags say of bots, and makes Ctrl-Z pause them too. Call it before any thread
    /// starts.
    pub fn prepare_for_bots(&self, flags: BotFlags, variant: &Variant) -> Result<BotOptions> {
        let BotFlags { move_time, api } = flags;
        let board_game = self.board_game()?;
        if let Some(api) = api
            && board_game.api(variant) != Some(api)
        {
            let fits = |kind: &&GameKind| {
                let usual_variant = kind.game.fill_in(&Settings::default());
                kind.board_game.is_some_and(|game| game.api(&usual_variant) == Some(api))
            };
            let games = list(self.catalog.iter().filter(fits).map(|kind| kind.info.id), "or");
            bail!("--api {} is only for {games}, with its usual board and rules", api.name());
        }
        on_suspend(bot::while_paused)?;
        Ok(BotOptions { move_time, api })
    }

    /// All that the config and the flags give for the game that is named.
    pub fn given(&self, config: &Config) -> Result<Settings> {
        let kind = self.kind()?;
        let mut known = kind.info.table_settings();
        known.extend(kind.position_flags);
        let flags = self.flags.settings(&known)?;
        let given = config.given_with(kind.info, &flags);

        let implied = kind.game.fill_in(&given).implied;
        for setting in known {
            if let (Some(flag), Some(implied)) = (flags.get(setting), implied.get(setting))
                && flag != implied
            {
                warn(format!("warning: --{} has no effect with these options", flag_name(setting)));
            }
        }
        Ok(given)
    }

    /// A bar for a terminal. It is drawn with escape codes, so whoever asked for plain lines has none.
    pub fn progress_bar(&self, config: &Config, length: u64) -> ProgressBar {
        if self.is_plain || config.general().sentences {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(length)
        }
    }

    /// The session of the player who is named. A name that is new adds a player.
    pub fn session(&self) -> Result<Session> {
        let mut session = self.first_players_session()?;
        if let Some(name) = &self.player
            && session.sign_in(name)?
        {
            warn(format!("{} is a new player", quoted(name)));
        }
        Ok(session)
    }

    /// The session for a command that only looks, and so adds nobody. A new name has nothing stored.
    pub fn session_to_read(&self) -> Result<Session> {
        let mut session = self.first_players_session()?;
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

    pub fn first_players_session(&self) -> Result<Session> {
        Ok(Session::new(self.catalog, self.config()?, Storage::at(data_folder()), self.seed))
    }
}
