//! Lists the menu's entries, and follows the one that is typed.

use super::question::ask;
use super::{games, options, players};
use crate::cli::console::{say, set_up_game, warn_of_list, warn_of_notices};
use crate::cli::plain::commands::{Exit, command_word};
use crate::cli::plain::{daily, series};
use crate::cli::stats;
use crate::error::{Error, Result, bail};
use crate::prose::{capitalised, count, quoted};
use crate::session::{Session, Start};

const OTHER_ENTRIES: &str =
    "6 Daily challenge\n7 Puzzles and lessons\n8 Stats\n9 Settings\nn Players\nq Quit";
const QUESTION: &str = "Type a number or a name. To see a game's options, add help, as in 1 help:";

/// What the menu does once an entry has been dealt with.
enum Next {
    Ask,
    ListAndAsk,
    Quit,
}

pub fn run(session: &mut Session) -> Result<()> {
    list_entries(session)?;
    while let Some(words) = ask(QUESTION)? {
        match follow(&words, session) {
            Ok(Next::Ask) => {}
            Ok(Next::ListAndAsk) => list_entries(session)?,
            Ok(Next::Quit) => break,
            Err(Error::Input(problem)) => say(capitalised(&problem))?,
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn list_entries(session: &mut Session) -> Result<()> {
    let saves = session.saves().len();
    let mut lines = vec!["\nParlour".to_owned()];
    if session.players().all().len() > 1 {
        lines.push(format!("{} is playing.", session.player.name));
    }
    for (index, info) in session.catalog.infos().into_iter().enumerate() {
        lines.push(format!("{} {}. {}", games::digit(index), info.title, info.blurb));
    }
    if saves > 0 {
        lines.push(format!("c Continue: {}", count(saves, "unfinished game")));
    }
    lines.push(OTHER_ENTRIES.to_owned());
    lines.push(format!("The computer is {}.", session.config.general().difficulty.label()));
    if !session.has_opened_a_lesson() {
        lines.push("New here? Type 7 for lessons.".to_owned());
    }
    warn_of_notices(session);
    say(lines.join("\n"))
}

/// The first word is an entry, and any others go with it.
fn follow(words: &[String], session: &mut Session) -> Result<Next> {
    let [entry, rest @ ..] = words else { return Ok(Next::Ask) };
    match command_word(entry).as_str() {
        "q" | "quit" | "exit" => return Ok(Next::Quit),
        "help" | "?" | "menu" => return Ok(Next::ListAndAsk),
        "6" | "daily" => {
            let exit = daily::play(session, session.storage.today())?;
            return Ok(after_leaving(&exit.unwrap_or(Exit::Menu)));
        }
        "7" | "puzzles" | "puzzle" | "lessons" => {
            return play(games::choose_puzzle(rest, session)?, session);
        }
        "c" | "continue" => return play(games::choose_unfinished(session)?, session),
        "8" | "stats" => stats::print(session, false)?,
        "9" | "settings" => options::change_settings(rest, session)?,
        "n" | "players" => players::choose(rest, session)?,
        word => {
            let Some(kind) = games::named(word, session.catalog) else {
                bail!("{} is not on the menu. Type help to hear it again.", quoted(entry));
            };
            return play(options::new_game(kind, rest, session)?, session);
        }
    }
    Ok(Next::Ask)
}

/// Plays the game that was chosen, if one was.
fn play(start: Option<Start>, session: &mut Session) -> Result<Next> {
    let Some(start) = start else { return Ok(Next::Ask) };
    let game = set_up_game(|stop| session.start(&start, stop))?;
    warn_of_list(&game);
    say("")?;
    Ok(after_leaving(&series::play(game, session, series::Origin::Menu)?))
}

fn after_leaving(exit: &Exit) -> Next {
    match exit {
        Exit::Quit => Next::Quit,
        Exit::Menu | Exit::To(_) => Next::ListAndAsk,
    }
}
