//! How the config file spells names and values.

use toml::Value;

use crate::game::Info;

/// Whether two names differ only in case and punctuation, as `Max-Take` and `max_take` do.
pub fn same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other]
        .map(|name| name.bytes().filter(|c| !b"-_ ".contains(c)).map(|c| c.to_ascii_lowercase()));
    one.eq(other)
}

/// Whether a table's name is that of a game, by its id or its title.
pub fn names_game(name: &str, info: &Info) -> bool {
    same_name(name, info.id) || same_name(name, info.title)
}

/// A value as the file has it: one heap is a number, and not a list.
pub fn written(value: &Value) -> &Value {
    match value.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => value,
    }
}
