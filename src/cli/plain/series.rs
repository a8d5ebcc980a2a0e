//! One game after another: what may follow a game, and the rounds of a day.

use std::io::{self, IsTerminal};
use std::time::Duration;

use jiff::civil::Date;

use super::game::{Exit, Plain};
use crate::app::Display;
use crate::cli::console::{in_background, read_line, say};
use crate::error::Result;
use crate::game::Info;
use crate::play::Match;
use crate::prose::list;
use crate::session::{Session, Start};
use crate::stop::Stop;

/// How long a script has to follow a game with a command. It may be waiting for the program to end.
const PATIENCE: Duration = Duration::from_millis(500);

/// Plays games for as long as the player asks for another.
pub fn play_on(mut game: Match, session: &mut Session, is_from_menu: bool) -> Result<Exit> {
    loop {
        let mut plain = Plain::new(game, session);
        let exit = match plain.play()? {
            Some(exit) => exit,
            None => ask_what_next(&mut plain, is_from_menu)?,
        };
        let Exit::To(start) = exit else { return Ok(exit) };
        say("")?;
        game = session.start(&start, &Stop::never())?;
    }
}

/// A script that only knows of one game is not asked, and any line of its own but a command ends it.
fn ask_what_next(plain: &mut Plain, is_from_menu: bool) -> Result<Exit> {
    let is_asked = is_from_menu || io::stdin().is_terminal();
    loop {
        let sequel = plain.prospects.sequel(&plain.game);
        let line = if is_asked {
            let again = sequel.as_ref().map(|(label, _)| format!("/again ({label})"));
            let usual = ["/review", "/menu", "/quit"].map(String::from);
            let choices = again.into_iter().chain(plain.offers()).chain(usual);
            say(format!("Type {}:", list(choices, "or")))?;
            read_line()?
        } else {
            let line = in_background(read_line)?.recv_timeout(PATIENCE).unwrap_or(Ok(None))?;
            line.filter(|line| line.starts_with('/'))
        };
        let Some(line) = line else { return Ok(Exit::Quit) };
        match (line.trim_start_matches('/').to_lowercase().as_str(), sequel) {
            ("again" | "next" | "yes" | "y", Some((_, start))) => return Ok(Exit::To(start)),
            ("no" | "n", _) => return Ok(if is_from_menu { Exit::Menu } else { Exit::Quit }),
            ("review", _) => plain.review()?,
            ("board", _) => plain.tell_board()?,
            (command, _) if let Some(exit) = plain.exit_for(command) => return Ok(exit),
            ("q", _) => return Ok(Exit::Quit),
            _ if is_asked => {}
            _ => return Ok(Exit::Quit),
        }
    }
}

/// The rounds of a day that are still to be scored, or all of them as practice; then the card.
/// Returns how the player left, if they did not play every round.
pub fn daily(session: &mut Session, date: Date) -> Result<Option<Exit>> {
    let (calendar, today) = (session.storage.records().daily, session.storage.today());
    let open: Vec<_> =
        session.catalog.iter().filter(|kind| calendar.is_open(date, kind.info.id, today)).collect();
    let (practice, mut exit) = (open.is_empty() && date != today, None);
    for kind in if practice { session.catalog.iter().collect() } else { open } {
        if session.catalog.is_bonus(kind) {
            say("A bonus round, which the streak does not need. /quit leaves it.")?;
        }
        let round = session.start(&Start::Daily(kind, date), &Stop::never())?;
        exit = Plain::new(round, session).play()?;
        if exit.is_some() {
            break;
        }
        say("")?;
    }
    if let Some(card) = session.card(date, Display::detect().glyphs) {
        let calendar = session.storage.records().daily;
        let in_sentences = session.config.general().sentences;
        let line = |info: &Info| {
            let round = calendar.round(date, info.id)?;
            Some(match in_sentences {
                true => format!("{}: {}.\n", info.title, round.in_words(info.measure)),
                false => format!("{:<16} {}\n", info.title, round.verdict(info.measure)),
            })
        };
        let rounds: String = session.catalog.infos().into_iter().filter_map(line).collect();
        say(format!("{rounds}\n{card}"))?;
    }
    Ok(exit)
}
