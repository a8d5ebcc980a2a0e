//! Writes one setting into the config file, and leaves everything else in it as it was.

use std::io;
use std::path::Path;

use serde::Serialize;
use toml::Value;
use toml_edit::ser::ValueSerializer;
use toml_edit::{DocumentMut, Item, TableLike};

use super::spelling::{names_game, same_name, written};
use crate::error::{Error, Result};
use crate::files::{Flush, Limit, Text, create_folder_of, read_text, replace};
use crate::game::Info;

/// The commented file that `config init` writes, and that a first change starts from.
pub const STARTER: &str = include_str!("../../config.toml");

/// Sets `key` in the table of a game, or at the top of the file if there is no game.
pub fn write(path: Option<&Path>, game: Option<&Info>, key: &str, value: &Value) -> Result<()> {
    let path = path.ok_or_else(|| io::Error::other("there is no home folder"))?;
    // The file is read again, since it may have been edited while the arcade was open.
    let mut text = read_or_start(path)?;
    let mut document: DocumentMut =
        text.body.parse().map_err(|_| Error::input("it is no longer valid TOML"))?;

    let table = match game {
        Some(info) => game_table(&mut document, info)?,
        None => document.as_table_mut(),
    };
    set_value(table, key, value)?;

    text.body = document.to_string();
    create_folder_of(path)?;
    replace(path, &text.encode(), Flush::Now)?;
    Ok(())
}

fn read_or_start(path: &Path) -> Result<Text> {
    if path.exists() {
        read_text(path, Limit::CONFIG)
    } else {
        Text::decode(STARTER.as_bytes()).map_err(Error::input)
    }
}

/// The table of a game, which is added if the file has none.
fn game_table<'a>(document: &'a mut DocumentMut, info: &Info) -> Result<&'a mut dyn TableLike> {
    let name_in_file = find_key(document.as_table(), |name| names_game(name, info));
    let name = name_in_file.unwrap_or_else(|| info.id.to_owned());
    let item = document.entry(&name).or_insert_with(toml_edit::table);
    item.as_table_like_mut().ok_or_else(|| Error::Input(format!("{name} is not a table in it")))
}

fn set_value(table: &mut dyn TableLike, key: &str, value: &Value) -> Result<()> {
    let key_in_file = find_key(table, |name| same_name(name, key));
    let key = key_in_file.unwrap_or_else(|| key.to_owned());
    let mut new = written(value).serialize(ValueSerializer::new()).map_err(Error::input)?;
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        // A value's decor is the spaces around it and the comment after it.
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        table.insert(&key, Item::Value(new));
    }
    Ok(())
}

/// The first key of a table that `matches`, as the file spells it.
fn find_key(table: &dyn TableLike, matches: impl Fn(&str) -> bool) -> Option<String> {
    let (name, _) = table.iter().find(|(name, _)| matches(name))?;
    Some(name.to_owned())
}
