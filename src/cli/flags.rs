//! The part of the command line that is built from the games: a subcommand for each, and a flag for
//! each setting.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use crate::config::{GENERAL, resolved};
use crate::error::Result;
use crate::game::{Setting, SettingKind, Settings};
use crate::play::{Catalog, GameKind};

/// The game that is named, and the settings.
pub struct Flags {
    pub game: Option<&'static GameKind>,
    /// Those of the program, of its command, and so on down.
    matches: Vec<ArgMatches>,
}

impl Flags {
    /// The last value given for an argument.
    fn value(&self, id: &str) -> Option<&String> {
        self.matches.iter().rev().find_map(|matches| matches.try_get_one(id).ok()?)
    }

    /// The flags given for these settings. A path is taken from the current folder.
    pub fn settings(&self, known: &[&Setting]) -> Result<Settings> {
        let mut settings = Settings::default();
        for setting in known {
            let Some(text) = self.value(setting.key) else { continue };
            let refused = |problem| format!("--{} {problem}", flag_name(setting));
            let value = setting.read(text).map_err(|error| refused(error.problem))?;
            settings.set(setting, resolved(setting, value, Path::new("")));
        }
        Ok(settings)
    }

    /// The bots that `grade` is given.
    pub fn bots(&self) -> Vec<&String> {
        let bots = self.matches.last().and_then(|matches| matches.get_many("BOT"));
        bots.into_iter().flatten().collect()
    }

    /// The position that `analyze` is given.
    pub fn position(&self) -> &str {
        self.value("POSITION").map_or("", String::as_str)
    }
}

pub fn parse(catalog: Catalog) -> clap::error::Result<(Arguments, Flags)> {
    let line = with_switches_joined(std::env::args_os(), catalog);
    let grammar = grammar(catalog, |command| line.iter().any(|word| word == command));
    let mut matches = grammar.try_get_matches_from(line)?;
    let arguments = Arguments::from_arg_matches(&matches)?;
    let mut flags = Flags { game: None, matches: Vec::new() };
    while let Some((name, inner)) = matches.remove_subcommand() {
        flags.game = catalog.find(&name);
        flags.matches.push(std::mem::replace(&mut matches, inner));
    }
    flags.matches.push(matches);
    Ok((arguments, flags))
}

/// The command line, for clap. Only the commands that are wanted get their settings and games,
/// which are most of the work.
pub fn grammar(catalog: Catalog, is_wanted: impl Fn(&str) -> bool) -> Command {
    let outline = Arguments::command().after_help(examples(catalog)).args(general_flags());
    outline.mut_subcommands(|command| {
        let is_named = is_wanted(command.get_name()) || command.get_all_aliases().any(&is_wanted);
        if is_named { fill_in(command, catalog) } else { command }
    })
}

fn general_flags() -> [Arg; GENERAL.len()] {
    GENERAL.map(|setting| flag(setting).help_heading("Settings"))
}

/// Gives a command the settings, and its games.
fn fill_in(command: Command, catalog: Catalog) -> Command {
    let games: Vec<_> = catalog.iter().filter_map(|kind| game(kind, command.get_name())).collect();
    let command = command.args(general_flags().map(|flag| flag.global(true)));
    if games.is_empty() {
        return command;
    }
    command
        .subcommands(games)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
        .subcommand_required(true)
        .disable_help_subcommand(true)
}

/// A game as a subcommand of `parent`, if that takes it.
fn game(kind: &GameKind, parent: &str) -> Option<Command> {
    let game = Command::new(kind.info.id).about(kind.info.blurb);
    let options = kind.info.table_settings().into_iter();
    let options = options.map(|setting| flag(setting).help_heading("Game options"));
    match parent {
        "puzzle" => kind.puzzles.map(|_| game),
        "play" | "selfplay" => Some(game.args(options)),
        "grade" => {
            let help = "A file, a command in quotes, or a difficulty";
            Some(game.args(options).arg(Arg::new("BOT").required(true).num_args(1..).help(help)))
        }
        "analyze" => {
            let help = format!("{}; or - to read one on each line of input", kind.position_form);
            let position = Arg::new("POSITION").required(true).help(help);
            Some(game.args(options).args(kind.position_flags.iter().map(flag)).arg(position))
        }
        _ => None,
    }
}

pub fn flag_name(setting: &Setting) -> String {
    setting.key.replace('_', "-")
}

fn flag(setting: &Setting) -> Arg {
    let arg = Arg::new(setting.key).long(flag_name(setting)).help(setting.help);
    match setting.kind {
        SettingKind::Switch => {
            let switch = arg.num_args(0..=1).require_equals(true).default_missing_value("true");
            switch.value_name("true|false")
        }
        SettingKind::Choice(choices) | SettingKind::Custom { common: choices @ [_, _, _], .. }
            if choices.len() <= 4 =>
        {
            arg.value_name(choices.join("|"))
        }
        SettingKind::Choice(choices) => {
            arg.value_name("NAME").help(format!("{}: {}", setting.help, choices.join(", ")))
        }
        SettingKind::Name => arg.value_name("NAME"),
        SettingKind::File => arg.value_name("FILE"),
        SettingKind::Matrix => arg.value_name("ROWS").allow_hyphen_values(true),
        _ => arg.value_name("VALUE").allow_negative_numbers(true),
    }
}

/// Turns `--bell false` into `--bell=false`. clap cannot let a switch take `true` or `false` and
/// yet leave a position or a command alone, so in the grammar it takes a value only after `=`.
fn with_switches_joined(line: impl Iterator<Item = OsString>, catalog: Catalog) -> Vec<OsString> {
    let settings = catalog.iter().flat_map(|kind| kind.info.settings).chain(GENERAL);
    let switches = settings.filter(|setting| matches!(setting.kind, SettingKind::Switch));
    let switches: Vec<OsString> = switches.map(|s| format!("--{}", flag_name(s)).into()).collect();
    let mut words: Vec<OsString> = Vec::new();
    for word in line {
        let is_answer = word == "true" || word == "false";
        match words.last_mut().filter(|last| is_answer && switches.contains(last)) {
            Some(flag) => flag.extend(["=".into(), word]),
            None => words.push(word),
        }
    }
    words
}

fn examples(catalog: Catalog) -> String {
    let game = |index: usize| catalog.0.get(index).map_or("GAME", |kind| kind.info.id);
    let examples = [
        ("parlour".to_owned(), "open the menu"),
        (format!("parlour play {} --difficulty weighted", game(1)), "start at once"),
        ("parlour --plain".to_owned(), "play line by line"),
        (format!("parlour puzzle {}", game(0)), "take a lesson"),
        (format!("parlour analyze {} 18", game(0)), "rate every move"),
        (format!("parlour selfplay {} --players optimal,random", game(3)), "measure the computer"),
        (format!("parlour grade {} mine.py", game(1)), "test your own AI"),
        (format!("parlour play {} --help", game(4)), "list a game's options"),
    ];
    let lines = examples.map(|(line, does)| format!("\n  {line:<50}{does}"));
    format!("Examples:{}", lines.concat())
}
