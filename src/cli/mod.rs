//! The command line: reads the arguments and the config, and hands over to one command.

mod analyze;
mod arguments;
mod config;
mod console;
mod grammar;
mod plain;
mod replay;
mod request;
mod selfplay;
mod stats;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use jiff::civil::Date;

use crate::app::{self, Opening};
use crate::error::{Error, Result};
use crate::play::{Catalog, Table};
use crate::session::Session;
use crate::ui::{Terminal, survive_file_limits};
use arguments::Arguments;
use console::{say, warn};
use request::Request;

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
    let Some(arguments) = Arguments::parse(catalog)? else { return Ok(()) };
    let request = Request { catalog, arguments };
    match request.arguments.command.as_str() {
        "play" => play(&request),
        "daily" => daily(&request),
        "replay" => replay::run(&request),
        "analyze" => analyze::run(&request),
        "selfplay" => selfplay::run(&request),
        "stats" => stats::run(&request),
        "config" => config::run(&request),
        "words" => words::run(&request),
        "completions" => completions(&request),
        "man" => Ok(clap_mangen::Man::new(grammar::command(catalog)).render(&mut io::stdout())?),
        _ => full_screen(request.session()?, Opening::Menu),
    }
}

fn completions(request: &Request) -> Result<()> {
    // By way of memory, since the generator panics if it cannot write.
    let mut script = Vec::new();
    if let Some(shell) = request.arguments.get::<clap_complete::Shell>("SHELL") {
        clap_complete::generate(
            shell,
            &mut grammar::command(request.catalog),
            "parlour",
            &mut script,
        );
    }
    Ok(io::stdout().write_all(&script)?)
}

fn full_screen(session: Session, opening: Opening) -> Result<()> {
    let parting = app::run(session, opening, Terminal::open()?)?;
    parting.notices.iter().for_each(warn);
    parting.card.map_or(Ok(()), say)
}

fn play(request: &Request) -> Result<()> {
    let mut session = request.session()?;
    let (cabinet, given) = request.game(&session.config)?;
    let table = if request.arguments.has("continue") {
        latest_unfinished(cabinet.info().id, &mut session)?
    } else {
        let terms = session.terms(cabinet, &given);
        session.start(cabinet, terms)?
    };
    if request.wants_plain() {
        plain::play(table, &mut session).map(drop)
    } else {
        full_screen(session, Opening::Play(table))
    }
}

fn latest_unfinished(game: &str, session: &mut Session) -> Result<Box<dyn Table>> {
    let saves = session.store.saves(session.catalog);
    for save in saves.iter().filter(|save| save.game == game) {
        if let Some(table) = session.store.unfinished(game, &save.id, session.catalog) {
            return Ok(table);
        }
    }
    session.store.take_notices().iter().for_each(warn);
    Err(Error::input("there is no such game to continue; leave out --continue to start one"))
}

fn daily(request: &Request) -> Result<()> {
    let mut session = request.session()?;
    let today = (session.store.now)().date();
    let date: Date = request.arguments.get("date").unwrap_or(today);
    if date > today {
        Err(Error::Input(format!("{date} has not come yet; give {today} or an earlier day")))
    } else if request.wants_json() {
        stats::daily(&mut session, date)
    } else if request.wants_plain() {
        plain::daily(&mut session, date)
    } else {
        full_screen(session, Opening::Daily(date))
    }
}
