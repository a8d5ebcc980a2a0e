//! The command line: reads the arguments and the config, and hands over to one command.

mod analyze;
mod arguments;
mod config;
mod console;
mod plain;
mod replay;
mod selfplay;
mod stats;
mod words;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use jiff::civil::Date;

use crate::app::{self, Opening};
use crate::arcade::{Cabinet, Catalog};
use crate::config::{Config, GENERAL, locate};
use crate::engine::Values;
use crate::error::{Error, Result};
use crate::sitting::Sitting;
use crate::store::Store;
use crate::tui::{Terminal, survive_file_limits};
use arguments::Arguments;
use console::{say, warn};

/// Runs the program with these games.
pub fn run(catalog: Catalog) -> ExitCode {
    survive_file_limits();
    match dispatch(catalog) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::System(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            warn(&error);
            ExitCode::from(error.exit_status())
        }
    }
}

fn dispatch(catalog: Catalog) -> Result<()> {
    let Some(Arguments { words: [command, object], flags }) = arguments::parse(catalog)? else {
        return Ok(());
    };
    let request = Request { catalog, object, flags };
    let grammar = || arguments::command(catalog, catalog.0);
    match command.as_str() {
        "play" => play(&request),
        "daily" => daily(&request),
        "replay" => replay::run(&request),
        "analyze" => analyze::run(&request),
        "selfplay" => selfplay::run(&request),
        "stats" => stats::run(&request),
        "config" => config::run(&request),
        "words" => words::run(&request),
        "completions" => {
            let mut script = Vec::new();
            if let Some(shell) = request.get::<clap_complete::Shell>("SHELL") {
                clap_complete::generate(shell, &mut grammar(), "parlour", &mut script);
            }
            Ok(io::stdout().write_all(&script)?)
        }
        "man" => Ok(clap_mangen::Man::new(grammar()).render(&mut io::stdout())?),
        _ => full_screen(request.sitting()?, Opening::Menu),
    }
}

/// What a command is asked to do.
struct Request {
    catalog: Catalog,
    /// The word after the command: a game, or what to do.
    object: String,
    flags: ArgMatches,
}

impl Request {
    /// An argument's value, if this command has that argument and it was given.
    fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.flags.try_get_one(name).ok().flatten().cloned()
    }

    fn has(&self, switch: &str) -> bool {
        self.get(switch).unwrap_or(false)
    }

    fn file(&self) -> PathBuf {
        self.get("FILE").unwrap_or_default()
    }

    fn config(&self) -> Result<Config> {
        let mut config = Config::load(locate(self.get("config"), self.catalog), self.catalog)?;
        config.warnings.iter().for_each(|warning| warn(format!("warning: {warning}")));
        config.overrides = arguments::values(&self.flags, &GENERAL)?;
        Ok(config)
    }

    /// The game that is named, with all that the config and the flags give for it.
    fn game(&self, config: &Config) -> Result<(&'static dyn Cabinet, Values)> {
        let cabinet = self.catalog.find(&self.object).ok_or_else(|| Error::input("name a game"))?;
        let mut settings = cabinet.info().table_settings();
        settings.extend(cabinet.position_flags());
        let flags = arguments::values(&self.flags, &settings)?;
        let given = config.given(cabinet.info()).overlaid(&flags);
        for (key, _) in cabinet
            .implied(&given)
            .iter()
            .filter(|(key, value)| flags.has(key) && flags.get(key) != *value)
        {
            warn(format!("warning: --{key} has no effect with these options"));
        }
        Ok((cabinet, given))
    }

    fn sitting(&self) -> Result<Sitting> {
        Ok(Sitting::new(self.catalog, self.config()?, Store::in_data_folder(), self.get("seed")))
    }
}

fn full_screen(sitting: Sitting, opening: Opening) -> Result<()> {
    let parting = app::run(sitting, opening, Terminal::open()?)?;
    parting.notices.iter().for_each(warn);
    parting.card.map_or(Ok(()), say)
}

fn play(request: &Request) -> Result<()> {
    let mut sitting = request.sitting()?;
    let (cabinet, given) = request.game(&sitting.config)?;
    let table = if request.has("continue") {
        let saves = sitting.store.saves(sitting.catalog);
        let mut ours = saves.iter().filter(|save| save.game == cabinet.info().id);
        let table =
            ours.find_map(|save| sitting.store.unfinished(&save.game, &save.id, sitting.catalog));
        if table.is_none() {
            sitting.store.take_notices().iter().for_each(warn);
        }
        table.ok_or_else(|| {
            Error::input("there is no such game to continue; leave out --continue to start one")
        })?
    } else {
        let terms = sitting.terms(cabinet, &given);
        sitting.start(cabinet, terms)?
    };
    if request.has("plain") {
        plain::play(table, &mut sitting).map(drop)
    } else {
        full_screen(sitting, Opening::Play(table))
    }
}

fn daily(request: &Request) -> Result<()> {
    let mut sitting = request.sitting()?;
    let today = (sitting.store.now)().date();
    let date: Date = request.get("date").unwrap_or(today);
    if date > today {
        Err(Error::Input(format!("{date} has not come yet; give {today} or an earlier day")))
    } else if request.has("json") {
        stats::daily(&mut sitting, date)
    } else if request.has("plain") {
        plain::daily(&mut sitting, date)
    } else {
        full_screen(sitting, Opening::Daily(date))
    }
}
