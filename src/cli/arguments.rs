//! Reads the command line into its words and flags.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::str::FromStr;

use clap::ArgMatches;

use super::console::say;
use super::grammar::{self, flag_name};
use crate::config::{GENERAL, resolved};
use crate::error::{Error, Result};
use crate::game::{Setting, SettingKind, Settings};
use crate::play::Catalog;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    /// Empty for the menu.
    pub command: String,
    /// The word after the command, if there is one: a game, or what to do.
    pub object: String,
    /// What was given, by its name in the grammar. A switch is there as `true`.
    given: BTreeMap<String, OsString>,
}

impl Arguments {
    /// `None` if help or the version was asked for, and has been printed.
    pub fn parse(catalog: Catalog) -> Result<Option<Self>> {
        let words = with_switches_joined(std::env::args_os().skip(1), catalog);
        if let Some(game) = words.first().and_then(|word| catalog.find(word.to_str()?)) {
            let id = game.info().id;
            return Err(Error::Input(format!(
                "a game is not a command; did you mean `parlour play {id}`?"
            )));
        }
        match Self::at_a_glance(&words, catalog)
            .map_or_else(|| Self::by_grammar(&words, catalog), Ok)
        {
            Ok(arguments) => Ok(Some(arguments)),
            Err(error) if error.use_stderr() => {
                Err(Error::input(error.to_string().trim_start_matches("error: ").trim_end()))
            }
            Err(help) => say(help.to_string().trim_end()).map(|()| None),
        }
    }

    fn by_grammar(words: &[OsString], catalog: Catalog) -> clap::error::Result<Self> {
        let program = OsString::from("parlour");
        let line = std::iter::once(&program).chain(words);
        grammar::command(catalog).try_get_matches_from(line).map(|matches| Self::from(&matches))
    }

    /// Reads the usual ways of opening the arcade, since building the grammar would add a fifth to
    /// the time to the first frame. Whatever is unusual or wrong is left to the grammar.
    fn at_a_glance(words: &[OsString], catalog: Catalog) -> Option<Self> {
        let words: Vec<&str> = words.iter().map(|word| word.to_str()).collect::<Option<_>>()?;
        let mut settings = GENERAL.to_vec();
        let (command, object, flags) = match words.as_slice() {
            ["play", game, flags @ ..] => {
                settings.extend(catalog.find(game)?.info().table_settings());
                ("play", *game, flags)
            }
            ["daily", flags @ ..] => ("daily", "", flags),
            flags => ("", "", flags),
        };

        let mut given = BTreeMap::new();
        let mut flags = flags.iter().copied();
        while let Some(flag) = flags.next() {
            let flag = flag.strip_prefix("--")?;
            let (name, attached) = flag.split_once('=').map_or((flag, None), |(n, v)| (n, Some(v)));
            let mut value = || attached.or_else(|| flags.next()).filter(|text| is_ordinary(text));
            let (key, value) = match (name, settings.iter().find(|s| flag_name(s) == name)) {
                (_, Some(setting)) if is_switch(setting) && attached.is_none() => {
                    (setting.key, "true")
                }
                (_, Some(setting)) => (setting.key, value()?),
                ("config", _) => (name, value()?),
                ("seed", _) => (name, value().filter(|seed| seed.parse::<u64>().is_ok())?),
                ("continue", _) if command == "play" && attached.is_none() => (name, "true"),
                _ => return None,
            };
            given.insert(key.to_owned(), value.into());
        }
        Some(Self { command: command.to_owned(), object: object.to_owned(), given })
    }

    /// An argument's value, if it was given. The grammar has checked that it is a `T`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.given.get(name)?.to_str()?.parse().ok()
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.given.get(name).map(PathBuf::from)
    }

    pub fn has(&self, switch: &str) -> bool {
        self.given.contains_key(switch)
    }

    /// The flags given for these settings.
    pub fn values(&self, settings: &[&Setting]) -> Result<Settings> {
        let mut values = Settings::default();
        for setting in settings {
            let Some(text) = self.get::<String>(setting.key) else { continue };
            let value = setting.read(&text).map_err(|invalid| {
                Error::Input(format!("--{} {}", flag_name(setting), invalid.problem))
            })?;
            values.set(setting.key, resolved(setting, value));
        }
        Ok(values)
    }
}

impl From<&ArgMatches> for Arguments {
    fn from(mut matches: &ArgMatches) -> Self {
        let mut arguments = Self::default();
        // The innermost matches hold the global flags too.
        for word in [&mut arguments.command, &mut arguments.object] {
            if let Some((name, inner)) = matches.subcommand() {
                name.clone_into(word);
                matches = inner;
            }
        }
        for name in matches.ids().map(clap::Id::as_str) {
            let is_off = matches!(matches.try_get_one(name), Ok(Some(false)));
            let value = matches.get_raw(name).and_then(Iterator::last).filter(|_| !is_off);
            arguments.given.extend(value.map(|value| (name.to_owned(), OsStr::to_owned(value))));
        }
        arguments
    }
}

fn is_switch(setting: &Setting) -> bool {
    matches!(setting.kind, SettingKind::Switch)
}

/// Whether a value is neither missing nor possibly a flag.
fn is_ordinary(value: &str) -> bool {
    !value.is_empty() && !value.starts_with('-')
}

/// Turns `--bell false` into `--bell=false`. In the grammar, a switch takes its value only after
/// `=`, so that it does not swallow a position.
fn with_switches_joined(line: impl Iterator<Item = OsString>, catalog: Catalog) -> Vec<OsString> {
    let names_switch = |word: &OsString| {
        let settings = catalog.iter().flat_map(|cabinet| cabinet.info().settings).chain(GENERAL);
        settings.filter(|s| is_switch(s)).any(|s| *word == *format!("--{}", flag_name(s)))
    };
    let mut words: Vec<OsString> = Vec::new();
    for word in line {
        let is_answer = word == "true" || word == "false";
        match words.last_mut().filter(|last| is_answer && names_switch(last)) {
            Some(flag) => flag.extend(["=".into(), word]),
            None => words.push(word),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::GAMES;
    use crate::game::Chance;

    #[test]
    fn what_is_read_at_a_glance_is_what_the_grammar_reads() {
        let mut chance = Chance::new(1);
        let mut glanced = 0;
        for info in GAMES.iter().map(|cabinet| cabinet.info()) {
            let settings = info.table_settings().into_iter().chain(GENERAL);
            let others = ["seed", "config", "continue", "plain", "help", "date", "max_take", ""];
            let names: Vec<String> =
                settings.map(flag_name).chain(others.map(String::from)).collect();
            let starts = [vec![], vec!["daily"], vec!["play", info.id]];
            let endings =
                ["", "", " 7", " 7", "=7", "=", "=a=b", " -1", " ", " play", "=false", " 7 7"];
            for round in 0..600 {
                let mut words: Vec<OsString> =
                    starts[round % 3].iter().map(OsString::from).collect();
                for _ in 0..chance.below(4) {
                    let name = chance.below(names.len());
                    let ending = chance.below(endings.len());
                    let flag = format!("--{}{}", names[name], endings[ending]);
                    words.extend(flag.split(' ').map(OsString::from));
                }
                if let Some(arguments) = Arguments::at_a_glance(&words, GAMES) {
                    glanced += usize::from(!arguments.given.is_empty());
                    assert_eq!(
                        Some(arguments),
                        Arguments::by_grammar(&words, GAMES).ok(),
                        "{words:?}"
                    );
                }
            }
        }
        assert!(glanced > 200, "only {glanced} lines with flags were compared");
    }
}
