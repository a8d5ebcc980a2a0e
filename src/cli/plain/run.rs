//! Plain play from its first line to its last.

use jiff::civil::Date;

use super::commands::Exit;
use super::{daily, menu, series};
use crate::cli::console::warn;
use crate::error::Result;
use crate::play::Match;
use crate::session::Session;

/// What plain play begins with. A player can go on from any of these to the menu.
pub enum Opening {
    Menu,
    Game(Box<Match>),
    Daily(Date),
}

/// However play ends, saving has its last try, and the player is told of anything that was lost.
pub fn run(mut session: Session, opening: Opening) -> Result<()> {
    let result = play(&mut session, opening);
    session.close().iter().for_each(warn);
    result
}

fn play(session: &mut Session, opening: Opening) -> Result<()> {
    let exit = match opening {
        Opening::Menu => Exit::Menu,
        Opening::Game(game) => series::play(*game, session, series::Origin::CommandLine)?,
        Opening::Daily(date) => daily::play(session, date)?.unwrap_or(Exit::Quit),
    };
    match exit {
        Exit::Menu => menu::run(session),
        Exit::Quit | Exit::To(_) => Ok(()),
    }
}
