//! `parlour players`: lists, adds, renames and removes the people who play here.

use serde_json::json;

use super::arguments::PlayersCommand;
use super::console::{say, warn, warn_of_notices};
use super::invocation::Invocation;
use crate::error::{Result, bail};
use crate::prose::{list, quoted};
use crate::session::Session;
use crate::storage::Profile;

pub fn run(invocation: &Invocation, command: Option<PlayersCommand>, is_json: bool) -> Result<()> {
    let mut session = invocation.first_players_session()?;
    warn_of_notices(&mut session);
    match command {
        Some(PlayersCommand::Add { name }) => _ = session.players().add(&name)?,
        Some(PlayersCommand::Rename { name, new_name }) => rename(&mut session, &name, &new_name)?,
        Some(PlayersCommand::Remove { name }) => remove(&mut session, &name)?,
        None => {}
    }
    let names = names(&session);
    if is_json { say(json!({"players": names})) } else { say(names.join("\n")) }
}

pub fn names(session: &Session) -> Vec<String> {
    session.players().all().into_iter().map(|player| player.name).collect()
}

fn find(session: &Session, name: &str) -> Result<Profile> {
    let Some(player) = session.players().find(name) else {
        let known = list(names(session).iter().map(|name| quoted(name)), "or");
        bail!("there is no player called {}; use {known}", quoted(name));
    };
    Ok(player)
}

pub fn rename(session: &mut Session, name: &str, new_name: &str) -> Result<()> {
    session.rename(&find(session, name)?, new_name)
}

pub fn remove(session: &mut Session, name: &str) -> Result<()> {
    let place = session.remove(&find(session, name)?)?;
    warn(format!("the files of {} are now in {}", quoted(name), place.display()));
    Ok(())
}
