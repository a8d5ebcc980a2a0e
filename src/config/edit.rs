//! Writes one setting into the config file, and leaves everything else in it as it was.

use std::io;
use std::path::Path;

use serde::Serialize;
use toml::Value;
use toml_edit::ser::ValueSerializer;
use toml_edit::{DocumentMut, Item, TableLike};

use super::spelling::{names_game, same_name, written};
use crate::error::{Error, Result};
use crate::files::{Flush, Limit, Text, read_text, replace};
use crate::game::Info;

/// The commented file that `config init` writes, and that a first change starts from.
pub const STARTER: &str = include_str!("../../config.toml");

pub fn write(path: Option<&Path>, game: Option<&Info>, key: &str, value: &Value) -> Result<()> {
    let path = path.ok_or_else(|| io::Error::other("there is no home folder"))?;
    // Read again, since the file may have been edited while the arcade was open.
    let mut text = if path.exists() {
        read_text(path, Limit::CONFIG)?
    } else {
        Text::decode(STARTER.as_bytes()).map_err(Error::input)?
    };
    let mut document: DocumentMut =
        text.body.parse().map_err(|_| Error::input("it is no longer valid TOML"))?;

    let mut table: &mut dyn TableLike = document.as_table_mut();
    if let Some(info) = game {
        let name =
            spelling(table, |name| names_game(name, info)).unwrap_or_else(|| info.id.to_owned());
        let inner = table.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut();
        table = inner.ok_or_else(|| Error::Input(format!("{name} is not a table in it")))?;
    }
    let key = spelling(table, |name| same_name(name, key)).unwrap_or_else(|| key.to_owned());
    let mut new = written(value).serialize(ValueSerializer::new()).map_err(Error::input)?;
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => _ = table.insert(&key, Item::Value(new)),
    }
    text.body = document.to_string();
    Ok(replace(path, &text.encode(), Flush::Now)?)
}

/// A name as this file spells it.
fn spelling(table: &dyn TableLike, matches: impl Fn(&str) -> bool) -> Option<String> {
    table.iter().map(|(name, _)| name).find(|name| matches(name)).map(str::to_owned)
}
