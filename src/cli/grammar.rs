//! The part of the command line that is built from the games: a subcommand for each, and a flag for
//! each setting.

use clap::{Arg, Command, CommandFactory};

use super::arguments::Arguments;
use crate::config::GENERAL;
use crate::game::{Setting, SettingKind};
use crate::play::{Catalog, GameKind};

/// These are the ids of the two arguments that follow a game's name.
pub const BOT: &str = "BOT";
pub const POSITION: &str = "POSITION";

/// The help lists a flag's values in place of its name if there are no more than this.
const MOST_LISTED_VALUES: usize = 4;

/// The whole command line, for clap.
pub fn grammar(catalog: Catalog) -> Command {
    Arguments::command()
        .after_help(examples(catalog))
        .args(general_flags())
        .mut_subcommands(|command| with_settings_and_games(command, catalog))
}

fn general_flags() -> [Arg; GENERAL.len()] {
    GENERAL.map(|setting| flag(setting).help_heading("Settings"))
}

fn with_settings_and_games(command: Command, catalog: Catalog) -> Command {
    let games: Vec<Command> =
        catalog.iter().filter_map(|kind| game_command(kind, command.get_name())).collect();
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
fn game_command(kind: &GameKind, parent: &str) -> Option<Command> {
    let game = Command::new(kind.info.id).about(kind.info.blurb);
    let settings = kind.info.table_settings().into_iter();
    let options = settings.map(|setting| flag(setting).help_heading("Game options"));
    match parent {
        "puzzle" if kind.is_board_game() => Some(game),
        "play" | "selfplay" => Some(game.args(options)),
        "grade" | "tournament" => {
            let help = "A file, a folder, a command in quotes, a difficulty, or an engine such as alphabeta:4";
            Some(game.args(options).arg(Arg::new(BOT).num_args(1..).help(help)))
        }
        "search" if kind.is_board_game() => {
            let help = format!("{}; left out, it is the start", kind.position_form);
            Some(game.args(options).arg(Arg::new(POSITION).help(help)))
        }
        "analyze" => {
            let help = format!("{}; or - to read one on each line of input", kind.position_form);
            let position = Arg::new(POSITION).required(true).help(help);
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
        SettingKind::Switch => arg
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .value_name("true|false"),
        SettingKind::Choice(choices) if choices.len() <= MOST_LISTED_VALUES => {
            arg.value_name(choices.join("|"))
        }
        SettingKind::Choice(choices) => {
            arg.value_name("NAME").help(format!("{}: {}", setting.help, choices.join(", ")))
        }
        // Three common values are all that such a setting has, but for other names for them.
        SettingKind::Custom { common, .. } if common.len() == 3 => arg.value_name(common.join("|")),
        SettingKind::Name | SettingKind::Text { .. } => arg.value_name("NAME"),
        SettingKind::File => arg.value_name("FILE"),
        SettingKind::Matrix => arg.value_name("ROWS").allow_hyphen_values(true),
        // A negative number is let through, so that its setting can say what is allowed.
        SettingKind::Number { .. } | SettingKind::Numbers { .. } | SettingKind::Custom { .. } => {
            arg.value_name("VALUE").allow_negative_numbers(true)
        }
    }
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
    let mut text = "Examples:".to_owned();
    for (command, purpose) in examples {
        text += &format!("\n  {command:<50}{purpose}");
    }
    text
}
