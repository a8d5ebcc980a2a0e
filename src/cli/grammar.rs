//! The grammar of the command line. Each game's flags are made from its settings.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use jiff::civil::Date;

use crate::config::GENERAL;
use crate::game::{Setting, SettingKind};
use crate::play::{Catalog, GameKind};

fn examples(catalog: Catalog) -> String {
    let game = |index: usize| catalog.iter().nth(index).map_or("GAME", |cabinet| cabinet.info().id);
    let examples = [
        ("parlour".to_owned(), "open the menu"),
        (format!("parlour play {} --difficulty weighted", game(1)), "start at once"),
        (format!("parlour play {} --plain", game(2)), "play line by line"),
        (format!("parlour analyze {} 18", game(0)), "rate every move"),
        (format!("parlour selfplay {} --players optimal,random", game(3)), "measure the computer"),
        (format!("parlour play {} --help", game(4)), "list a game's options"),
    ];
    examples
        .iter()
        .fold("Examples:".to_owned(), |text, (line, does)| format!("{text}\n  {line:<50}{does}"))
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue).global(true)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).global(true)
}

pub fn flag_name(setting: &Setting) -> String {
    setting.key.replace('_', "-")
}

fn flag(setting: &Setting) -> Arg {
    let arg = Arg::new(setting.key).long(flag_name(setting)).help(setting.help);
    match setting.kind {
        SettingKind::Switch => arg
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .value_name("true|false"),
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
        _ => arg.value_name("VALUE").allow_negative_numbers(true),
    }
}

/// A command with a subcommand for each game.
fn per_game(
    name: &'static str,
    about: &'static str,
    catalog: Catalog,
    extra: fn(&dyn GameKind) -> Vec<Arg>,
) -> Command {
    let game = |cabinet: &dyn GameKind| {
        let info = cabinet.info();
        let flags = info
            .table_settings()
            .into_iter()
            .map(|setting| flag(setting).help_heading("Game options"));
        Command::new(info.id).about(info.blurb).args(flags).args(extra(cabinet))
    };
    let command = Command::new(name)
        .about(about)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games");
    command
        .subcommand_required(true)
        .disable_help_subcommand(true)
        .subcommands(catalog.iter().map(game))
}

fn position(cabinet: &dyn GameKind) -> Vec<Arg> {
    let position = Arg::new("POSITION")
        .required(true)
        .help(format!("{}; or - to read one on each line of input", cabinet.position_form()));
    cabinet.position_flags().iter().map(flag).chain([position]).collect()
}

pub fn command(catalog: Catalog) -> Command {
    let plain = || switch("plain", "Line by line, with no escape codes");
    let json = || switch("json", "Print JSON, one object on each line");
    let file =
        |help| Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf)).help(help);
    let group = |name, about| Command::new(name).about(about).subcommand_required(true).arg(json());
    let play = per_game("play", "Start a game at once", catalog, |_| Vec::new())
        .args([plain(), switch("continue", "Go on with the latest unfinished game")]);
    let analyze =
        per_game("analyze", "Rate every move of a position", catalog, position).arg(json());
    let selfplay = per_game("selfplay", "Let the computer play itself", catalog, |_| Vec::new())
        .args([
            option("players", "A,B", "Two difficulties, in seat order, or one for a solo game"),
            option("games", "N", "How many games to play")
                .value_parser(value_parser!(u64).range(1..))
                .default_value("1000"),
            json(),
        ]);
    let date =
        option("date", "YYYY-MM-DD", "An earlier day, for practice").value_parser(|text: &str| {
            text.parse::<Date>().map_err(|_| "write a real date as YYYY-MM-DD")
        });
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell));

    Command::new("parlour")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(examples(catalog))
        .args_override_self(true)
        .arg(option("config", "FILE", "Read this config file").value_parser(value_parser!(PathBuf)))
        .arg(option("seed", "N", "Make chance repeat itself").value_parser(value_parser!(u64)))
        .args(GENERAL.map(|setting| flag(setting).global(true).help_heading("Settings")))
        .subcommands([
            play,
            Command::new("daily").about("Play today's challenge").args([date, plain(), json()]),
            Command::new("replay")
                .about("Step through a recorded game")
                .args([file("An exported game"), plain()]),
            Command::new("stats").about("Show your records").arg(json()),
            analyze,
            selfplay,
            group("config", "Show or start the config file").subcommands([
                Command::new("show").about("Print the settings in force"),
                Command::new("path").about("Print the file that they come from"),
                Command::new("init").about("Write a commented starter file"),
            ]),
            group("words", "Check a word list").subcommand(
                Command::new("check")
                    .about("Show what a list yields, and what is skipped")
                    .arg(file("A word list")),
            ),
            Command::new("completions").about("Print a shell's completion script").arg(shell),
            Command::new("man").about("Print the manual page"),
        ])
}
