//! The part of the command line that is built from the games: a subcommand for each, and a flag for
//! each setting.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use crate::config::{GENERAL, resolved};
use crate::error::Result;
use crate::game::{Setting, SettingKind, Settings};
use crate::play::{Catalog, GameKind};

/// The game that is named, and the settings.
pub struct Flags {
    pub game: Option<&'static GameKind>,
    /// Those of the innermost command, which hold the global flags too.
    matches: ArgMatches,
}

impl Flags {
    /// The flags given for these settings. A path is taken from the current folder.
    pub fn settings(&self, known: &[&Setting]) -> Result<Settings> {
        let mut settings = Settings::default();
        for setting in known {
            let Ok(Some(text)) = self.matches.try_get_one::<String>(setting.key) else { continue };
            let refused = |problem| format!("--{} {problem}", flag_name(setting));
            let value = setting.read(text).map_err(|error| refused(error.problem))?;
            settings.set(setting, resolved(setting, value, Path::new("")));
        }
        Ok(settings)
    }

    /// The bots that `grade` is given.
    pub fn bots(&self) -> Vec<&String> {
        self.matches.get_many("BOT").into_iter().flatten().collect()
    }

    /// The position that `analyze` is given.
    pub fn position(&self) -> &str {
        self.matches.get_one::<String>("POSITION").map_or("", String::as_str)
    }
}

pub fn parse(catalog: Catalog) -> clap::error::Result<(Arguments, Flags)> {
    let all = grammar(catalog)
        .try_get_matches_from(with_switches_joined(std::env::args_os(), catalog))?;
    let (mut matches, mut game) = (&all, None);
    while let Some((name, inner)) = matches.subcommand() {
        (matches, game) = (inner, catalog.find(name));
    }
    Ok((Arguments::from_arg_matches(&all)?, Flags { game, matches: matches.clone() }))
}

pub fn grammar(catalog: Catalog) -> clap::Command {
    let position = |kind: &GameKind| {
        let help = format!("{}; or - to read one on each line of input", kind.position_form);
        let position = Arg::new("POSITION").required(true).help(help);
        kind.position_flags.iter().map(flag).chain([position]).collect()
    };
    Arguments::command()
        .after_help(examples(catalog))
        .args(GENERAL.map(|setting| flag(setting).global(true).help_heading("Settings")))
        .mut_subcommands(|command| match command.get_name() {
            "play" | "selfplay" => with_games(command, catalog, |_| Vec::new()),
            "grade" => with_games(command, catalog, |_| {
                let help = "A file, a command in quotes, or a difficulty";
                vec![Arg::new("BOT").required(true).num_args(1..).help(help)]
            }),
            "puzzle" => {
                let game =
                    |kind: &GameKind| clap::Command::new(kind.info.id).about(kind.info.blurb);
                for_a_game(command).subcommands(catalog.with_puzzles().into_iter().map(game))
            }
            "analyze" => with_games(command, catalog, position),
            _ => command,
        })
}

type Flagger = fn(&GameKind) -> Vec<Arg>;

/// Gives a command a subcommand for each game.
fn with_games(command: clap::Command, catalog: Catalog, more: Flagger) -> clap::Command {
    let game = |kind: &GameKind| {
        let flags = kind.info.table_settings().into_iter().map(flag);
        let flags = flags.map(|flag| flag.help_heading("Game options"));
        clap::Command::new(kind.info.id).about(kind.info.blurb).args(flags).args(more(kind))
    };
    for_a_game(command).subcommands(catalog.iter().map(game))
}

fn for_a_game(command: clap::Command) -> clap::Command {
    command
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
        .subcommand_required(true)
        .disable_help_subcommand(true)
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
