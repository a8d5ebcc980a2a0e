//! The command line: reads the arguments and the config, and hands over to one command.

mod analyze;
mod arguments;
mod config;
mod console;
mod contestants;
mod entrants;
mod flags;
mod grade;
mod grammar;
mod interruption;
mod invocation;
mod plain;
mod play;
mod players;
mod replay;
mod search;
mod selfplay;
mod spreadsheet;
mod starter;
mod stats;
mod tournament;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap_complete::Shell;

use crate::config::SENTENCES;
use crate::error::{Error, Result};
use crate::play::Catalog;
use crate::prose::joined;
use crate::ui::survive_file_limits;
use arguments::{Arguments, Command};
use console::{say, warn};
use grammar::grammar;
use invocation::Invocation;

const LICENCES: [&str; 4] = [
    include_str!("../../LICENSE"),
    include_str!("../../assets/words/SCOWL-NOTICE.txt"),
    include_str!("../../assets/words/CLDR-NOTICE.txt"),
    include_str!("../../assets/book/NOTICE.txt"),
];

/// Runs the program with these games.
pub fn run(catalog: Catalog) -> ExitCode {
    survive_file_limits();
    match parse_and_run(catalog) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading the output has seen enough, as `head` has after ten lines.
        Err(Error::System(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            warn(&error);
            ExitCode::from(error.exit_status())
        }
    }
}

fn parse_and_run(catalog: Catalog) -> Result<()> {
    let (arguments, flags) = match flags::parse(catalog) {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => return Err(usage_error(&error, catalog)),
        // clap gives the help and the version as errors too.
        Err(help) => return say(help.to_string().trim_end()),
    };
    let Arguments { config, seed, player, plain, command } = arguments;
    let asks_for_sentences = flags.settings(&[&SENTENCES])?.get(&SENTENCES) == Some(&true.into());
    let is_plain = plain || asks_for_sentences;
    let invocation = Invocation { catalog, config_file: config, seed, player, is_plain, flags };
    match command {
        Some(command) => run_command(command, &invocation),
        None => play::menu(&invocation),
    }
}

fn run_command(command: Command, invocation: &Invocation) -> Result<()> {
    match command {
        Command::Play(options) => play::game(invocation, options),
        Command::Puzzle { lesson } => play::puzzle(invocation, lesson),
        Command::Daily { date, json } => play::daily(invocation, date, json.wanted),
        Command::Replay { file } => replay::run(invocation, &file),
        Command::Players { command, json } => players::run(invocation, command, json.wanted),
        Command::Stats(json) => stats::run(invocation, json.wanted),
        Command::Analyze { best, distance, json } => {
            let options = analyze::Options {
                is_only_best: best,
                has_distances: distance,
                is_json: json.wanted,
            };
            analyze::run(invocation, options)
        }
        Command::Search { engine, json } => search::run(invocation, engine.as_deref(), json.wanted),
        Command::Selfplay(options) => selfplay::run(invocation, &options),
        Command::Grade(options) => grade::run(invocation, &options),
        Command::Tournament(options) => tournament::run(invocation, &options),
        Command::Starter { language, file } => starter::run(language, file.as_deref()),
        Command::Config { command, json } => config::run(invocation, command, json.wanted),
        Command::Words { command, json } => words::run(invocation, command, json.wanted),
        Command::Completions { shell } => print_completions(shell, invocation.catalog),
        Command::Man => {
            Ok(clap_mangen::Man::new(grammar(invocation.catalog)).render(&mut io::stdout())?)
        }
        Command::Licences => print_licences(),
    }
}

/// A checkout on Windows gives the files other line ends, which `lines` takes off.
fn print_licences() -> Result<()> {
    let text = joined(LICENCES.join("\n").lines(), "\n");
    say(text.replace('\t', "    ").trim_end())
}

/// The script is made in memory, since the generator panics if it cannot write.
fn print_completions(shell: Shell, catalog: Catalog) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(catalog), "parlour", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn usage_error(error: &clap::Error, catalog: Catalog) -> Error {
    let first_word = std::env::args_os().nth(1).unwrap_or_default();
    if let Some(kind) = catalog.find(&first_word.to_string_lossy()) {
        let id = kind.info.id;
        return Error::Input(format!("a game is not a command; did you mean `parlour play {id}`?"));
    }
    // Our own prefix takes the place of clap's.
    Error::input(error.to_string().trim_start_matches("error: ").trim_end())
}
