//! Choosing, adding, renaming and removing a player.

use super::question::given_or_asked;
use crate::cli::console::say;
use crate::cli::players;
use crate::error::{Result, bail};
use crate::prose::list;
use crate::session::Session;

const QUESTION: &str =
    "Type a name, old or new; or rename NAME NEW, remove NAME, or nothing to go back:";

/// Someone who types one of these wants to go back, and is not giving a new player's name.
const WAYS_BACK: [&str; 6] = ["q", "quit", "help", "?", "back", "menu"];

pub fn choose(words: &[String], session: &mut Session) -> Result<()> {
    let list_players = || say(format!("The players: {}.", list(players::names(session), "and")));
    match given_or_asked(words, QUESTION, list_players)?.as_slice() {
        [] => {}
        [word] if WAYS_BACK.contains(&word.trim_start_matches('/')) => {}
        [verb, name, new_name] if verb == "rename" => players::rename(session, name, new_name)?,
        [verb, ..] if verb == "rename" => {
            bail!("give the name and the new one, in quotes if they have spaces.");
        }
        [verb, name @ ..] if verb == "remove" => players::remove(session, &name.join(" "))?,
        name => _ = session.sign_in(&name.join(" "))?,
    }
    say(format!("{} is playing.", session.player.name))
}
