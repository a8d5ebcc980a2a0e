//! Reads the command line, and gives what it says of the game and its settings.

use std::ffi::OsString;
use std::path::Path;

use clap::{ArgMatches, FromArgMatches};

use super::arguments::Arguments;
use super::grammar::{BOT, POSITION, flag_name, grammar};
use crate::config::{GENERAL, resolved};
use crate::error::{Result, bail};
use crate::game::{Setting, SettingKind, Settings};
use crate::play::{Catalog, GameKind};
use crate::storage::data_folder;
use crate::words::Library;

/// The part of the command line that [`Arguments`] cannot hold, since it depends on the games.
pub struct Flags {
    pub game: Option<&'static GameKind>,
    /// What was given at each level: after `parlour`, after its command, and after the game.
    levels: Vec<ArgMatches>,
    /// The kept word lists, which a flag can name.
    pub library: Library,
}

pub fn parse(catalog: Catalog) -> clap::error::Result<(Arguments, Flags)> {
    let words = with_switches_joined(std::env::args_os(), catalog);
    let matches = grammar(catalog).try_get_matches_from(words)?;
    let arguments = Arguments::from_arg_matches(&matches)?;

    let library = Library::in_data_folder(data_folder());
    let mut flags = Flags { game: None, levels: vec![matches.clone()], library };
    let mut level = &matches;
    while let Some((name, inner)) = level.subcommand() {
        flags.game = catalog.find(name);
        flags.levels.push(inner.clone());
        level = inner;
    }
    Ok((arguments, flags))
}

impl Flags {
    /// The last value that was given for an argument.
    fn value(&self, id: &str) -> Option<&String> {
        // A level that has no such argument gives an error, which is no different from no value.
        self.levels.iter().rev().find_map(|level| level.try_get_one(id).ok().flatten())
    }

    /// The flags that were given for these settings. A path is taken from the current folder.
    pub fn settings(&self, known: &[&Setting]) -> Result<Settings> {
        let mut settings = Settings::default();
        for setting in known {
            let Some(text) = self.value(setting.key) else { continue };
            match setting.read(text) {
                Ok(value) => {
                    settings.set(setting, resolved(setting, value, Path::new(""), &self.library))
                }
                Err(error) => bail!("--{} {}", flag_name(setting), error.problem),
            }
        }
        Ok(settings)
    }

    /// The bots that `grade` or `tournament` is given.
    pub fn bots(&self) -> Vec<&String> {
        match self.levels.last().and_then(|level| level.get_many(BOT)) {
            Some(bots) => bots.collect(),
            None => Vec::new(),
        }
    }

    /// The position that `analyze` or `search` is given.
    pub fn position(&self) -> Option<&str> {
        self.value(POSITION).map(String::as_str)
    }
}

/// Turns `--bell false` into `--bell=false`. clap cannot let a switch take `true` or `false` and
/// yet leave a position or a command alone, so in the grammar it takes a value only after `=`.
fn with_switches_joined(line: impl Iterator<Item = OsString>, catalog: Catalog) -> Vec<OsString> {
    let mut switches: Vec<OsString> = Vec::new();
    for setting in catalog.iter().flat_map(|kind| kind.info.settings).chain(GENERAL) {
        if matches!(setting.kind, SettingKind::Switch) {
            switches.push(format!("--{}", flag_name(setting)).into());
        }
    }

    let mut words: Vec<OsString> = Vec::new();
    for word in line {
        if (word == "true" || word == "false")
            && let Some(previous) = words.last_mut()
            && switches.contains(previous)
        {
            previous.push("=");
            previous.push(word);
        } else {
            words.push(word);
        }
    }
    words
}
