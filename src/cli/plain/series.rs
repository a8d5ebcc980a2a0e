//! One game after another, for as long as the player asks for one.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::commands::{Exit, TypedCommand, command_word};
use super::game::PlainGame;
use crate::cli::console::{read_in_background, read_line, say, set_up_game};
use crate::error::Result;
use crate::play::Match;
use crate::prose::list;
use crate::session::{Session, Start};

/// A script has this long to follow a game with a command. It may be waiting for the program to end.
const WAIT_FOR_SCRIPT: Duration = Duration::from_millis(500);

/// Where the first game was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    CommandLine,
    Menu,
}

/// Returns how the player left the last game, which is never for another one.
pub fn play(first: Match, session: &mut Session, origin: Origin) -> Result<Exit> {
    let mut game = first;
    loop {
        let mut plain = PlainGame::new(game, session);
        let exit = match plain.play()? {
            Some(exit) => exit,
            None => ask_what_next(&mut plain, origin)?,
        };
        let Exit::To(start) = exit else { return Ok(exit) };
        say("")?;
        game = set_up_game(|stop| session.start(&start, stop))?;
    }
}

/// A script that only knows of one game is not asked, and any line of its own but a command ends it.
fn ask_what_next(plain: &mut PlainGame, origin: Origin) -> Result<Exit> {
    let is_asked = origin == Origin::Menu || io::stdin().is_terminal();
    let sequel = plain.controller.sequel();
    loop {
        let line = if is_asked { ask(plain)? } else { command_from_script()? };
        let Some(line) = line else { return Ok(Exit::Quit) };
        let word = command_word(&line);
        match (word.as_str(), sequel) {
            ("again" | "next" | "yes" | "y", Some(sequel)) => {
                return Ok(Exit::To(Start::sequel(plain.game(), sequel)));
            }
            ("no" | "n", _) if origin == Origin::Menu => return Ok(Exit::Menu),
            ("no" | "n" | "q", _) => return Ok(Exit::Quit),
            _ => {}
        }

        let command = TypedCommand::named(&word);
        if let Some(exit) = command.and_then(|command| plain.exit_for(command)) {
            return Ok(exit);
        }
        match command {
            Some(TypedCommand::Review) => plain.review()?,
            Some(TypedCommand::Board) => plain.tell_board()?,
            _ if is_asked => {}
            _ => return Ok(Exit::Quit),
        }
    }
}

fn ask(plain: &PlainGame) -> Result<Option<String>> {
    let mut choices = Vec::new();
    if let Some(sequel) = plain.controller.sequel() {
        choices.push(format!("/again ({})", sequel.label()));
    }
    choices.extend(plain.offers());
    choices.extend(["/review", "/menu", "/quit"].map(String::from));
    say(format!("Type {}:", list(choices, "or")))?;
    read_line()
}

/// The script's next line, if it comes soon and begins with a slash.
fn command_from_script() -> Result<Option<String>> {
    let Ok(line) = read_in_background(read_line)?.recv_timeout(WAIT_FOR_SCRIPT) else {
        return Ok(None);
    };
    Ok(line?.filter(|line| line.starts_with('/')))
}
