//! The command line: reads the arguments and the config, and hands over to one command.

mod analyze;
mod arguments;
mod config;
mod console;
mod flags;
mod grade;
mod plain;
mod play;
mod players;
mod replay;
mod request;
mod selfplay;
mod stats;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::config::SENTENCES;
use crate::error::{Error, Result};
use crate::play::Catalog;
use crate::ui::survive_file_limits;
use arguments::{Arguments, Command, Language, WordsCommand};
use console::{say, warn};
use flags::grammar;
use request::Request;

const LICENCES: [&str; 3] = [
    include_str!("../../LICENSE"),
    include_str!("../../assets/words/SCOWL-NOTICE.txt"),
    include_str!("../../assets/book/NOTICE.txt"),
];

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
    let (Arguments { config, seed, player, plain, command }, flags) = match flags::parse(catalog) {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => return Err(usage_error(&error, catalog)),
        Err(help) => return say(help.to_string().trim_end()),
    };
    let is_plain = plain || flags.settings(&[&SENTENCES])?.text(&SENTENCES) == "true";
    let request = Request { catalog, config_file: config, seed, player, is_plain, flags };
    match command {
        None if is_plain => plain::menu(&mut request.session()?),
        None => play::full_screen(request.session()?, None),
        Some(Command::Play(options)) => play::game(&request, options),
        Some(Command::Puzzle { lesson }) => play::puzzle(&request, lesson),
        Some(Command::Daily { date, json }) => play::daily(&request, date, json.wanted),
        Some(Command::Replay { file }) => replay::run(&request, &file),
        Some(Command::Players { command, json }) => players::run(&request, command, json.wanted),
        Some(Command::Stats(json)) => stats::run(&request, json.wanted),
        Some(Command::Analyze { best, json }) => analyze::run(&request, best, json.wanted),
        Some(Command::Selfplay(options)) => selfplay::run(&request, options),
        Some(Command::Grade(options)) => grade::run(&request, options),
        Some(Command::Starter { language }) => say(starter(language).trim_end()),
        Some(Command::Config { command, json }) => config::run(&request, command, json.wanted),
        Some(Command::Words { command: WordsCommand::Check { file, language }, json }) => {
            words::run(&file, &language.unwrap_or_default(), json.wanted)
        }
        Some(Command::Completions { shell }) => {
            // By way of memory, since the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut grammar(catalog, |_| true), "parlour", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Command::Man) => {
            Ok(clap_mangen::Man::new(grammar(catalog, |_| true)).render(&mut io::stdout())?)
        }
        Some(Command::Licences) => say(LICENCES.join("\n").replace('\t', "    ").trim_end()),
    }
}

fn starter(language: Language) -> &'static str {
    match language {
        Language::Python => include_str!("../../assets/starters/bot.py"),
        Language::Java => include_str!("../../assets/starters/Bot.java"),
        Language::C => include_str!("../../assets/starters/bot.c"),
    }
}

fn usage_error(error: &clap::Error, catalog: Catalog) -> Error {
    let game = std::env::args_os().nth(1).and_then(|word| catalog.find(word.to_str()?));
    Error::Input(match game.map(|kind| kind.info.id) {
        Some(id) => format!("a game is not a command; did you mean `parlour play {id}`?"),
        None => error.to_string().trim_start_matches("error: ").trim_end().to_owned(),
    })
}
