//! How the config file spells names and values.

use toml::Value;

use crate::game::Info;

/// The name of the table that binds keys to actions.
pub const KEYS_TABLE: &str = "keys";

/// Whether two names differ only in case and punctuation, as `Max-Take` and `max_take` do.
pub fn same_name(one: &str, other: &str) -> bool {
    without_punctuation(one).eq_ignore_ascii_case(&without_punctuation(other))
}

fn without_punctuation(name: &str) -> String {
    name.replace(['-', '_', ' '], "")
}

/// Whether a table's name is that of a game, by its id or its title.
pub fn names_game(name: &str, info: &Info) -> bool {
    same_name(name, info.id) || same_name(name, info.title)
}

/// A value as the file has it: a list of one, such as a single heap, is written as its item.
pub fn written(value: &Value) -> &Value {
    match value.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => value,
    }
}
