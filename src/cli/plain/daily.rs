//! The rounds of one day of the daily challenge, and then its card.

use jiff::civil::Date;

use super::commands::Exit;
use super::game::PlainGame;
use crate::app::Display;
use crate::cli::console::{say, set_up_game};
use crate::error::Result;
use crate::play::GameKind;
use crate::play::purposes::card::ScoredRound;
use crate::session::{Session, Start};

/// Returns how the player left, if they did not play every round.
pub fn play(session: &mut Session, date: Date) -> Result<Option<Exit>> {
    let exit = play_rounds(session, date)?;
    print_result(session, date)?;
    Ok(exit)
}

fn play_rounds(session: &mut Session, date: Date) -> Result<Option<Exit>> {
    for kind in rounds_to_play(session, date) {
        if session.catalog.is_bonus(kind) {
            say("A bonus round, which the streak does not need. /quit leaves it.")?;
        }
        let round = set_up_game(|stop| session.start(&Start::Daily { kind, date }, stop))?;
        if let Some(exit) = PlainGame::new(round, session).play()? {
            return Ok(Some(exit));
        }
        say("")?;
    }
    Ok(None)
}

/// The rounds that are still to be scored. An earlier day that has none is all played as practice.
fn rounds_to_play(session: &mut Session, date: Date) -> Vec<&'static GameKind> {
    let calendar = session.storage.records_around(date).daily;
    let today = session.storage.today();
    let open: Vec<&GameKind> =
        session.catalog.iter().filter(|kind| calendar.is_open(date, kind.info.id, today)).collect();
    if open.is_empty() && date != today { session.catalog.iter().collect() } else { open }
}

/// Prints each round against par and then the card, if the day is complete.
fn print_result(session: &mut Session, date: Date) -> Result<()> {
    let Some(card) = session.card(date, Display::detect().glyphs) else { return Ok(()) };
    let calendar = session.storage.records_around(date).daily;
    for info in session.catalog.infos() {
        let Some(scored) = ScoredRound::of(&calendar, date, info) else { continue };
        if session.config.general().sentences {
            say(format!("{}: {}.", info.title, scored.in_words()))?;
        } else {
            say(format!("{:<16} {}", info.title, scored.verdict()))?;
        }
    }
    say(format!("\n{card}"))
}
