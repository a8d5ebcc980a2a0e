//! `parlour players`: lists, adds, renames and removes the people who play here.

use serde_json::json;

use super::arguments::PlayersCommand;
use super::console::{say, warn};
use super::request::Request;
use crate::error::Result;
use crate::prose::{list, quoted};
use crate::session::Session;
use crate::storage::Profile;

pub fn run(request: &Request, command: Option<PlayersCommand>, is_json: bool) -> Result<()> {
    let mut session = request.first_session()?;
    command.map_or(Ok(()), |command| change(&mut session, command))?;
    let names = names(&session);
    if is_json { say(json!({"players": names})) } else { say(names.join("\n")) }
}

pub fn names(session: &Session) -> Vec<String> {
    session.players().all().into_iter().map(|player| player.name).collect()
}

pub fn find(session: &Session, name: &str) -> Result<Profile> {
    let known = || list(names(session).iter().map(|name| quoted(name)), "or");
    Ok(session
        .players()
        .find(name)
        .ok_or_else(|| format!("there is no player called {}; use {}", quoted(name), known()))?)
}

pub fn change(session: &mut Session, command: PlayersCommand) -> Result<()> {
    match command {
        PlayersCommand::Add { name } => session.players().add(&name).map(drop),
        PlayersCommand::Rename { name, new_name } => {
            session.rename(&find(session, &name)?, &new_name)
        }
        PlayersCommand::Remove { name } => {
            let place = session.remove(&find(session, &name)?)?;
            warn(format!("the files of {} are now in {}", quoted(&name), place.display()));
            Ok(())
        }
    }
}
