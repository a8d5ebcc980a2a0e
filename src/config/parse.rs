//! Reads the config's text. Whatever is wrong is reported with its file, line, key and remedy.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use toml::de::{DeArray, DeTable, DeValue};

use super::spelling::{KEYS_TABLE, names_game, same_name};
use super::{GENERAL, resolved};
use crate::error::{Error, Result};
use crate::game::{DIFFICULTY, Setting, SettingKind, Settings};
use crate::play::{Catalog, GameKind};
use crate::prose::{list, nearest, quoted};
use crate::ui::{Clash, Key, Keymap};
use crate::words::Library;

const KEY_NAMES: &str = r#"a character or a name such as "up", "enter", "space", "f2" or "ctrl-k""#;

/// All that a config file says.
#[derive(Debug, Default)]
pub struct Parsed {
    /// The settings of each game by its id, and under `None` those at the top of the file.
    pub tables: BTreeMap<Option<&'static str>, Settings>,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
}

/// Reads the text of the file at `path`.
///
/// # Errors
/// At the first thing that cannot be obeyed. A key that is not known is only a warning.
pub fn parse(text: &str, path: &Path, catalog: Catalog, library: &Library) -> Result<Parsed> {
    let mut reader = Reader::new(text, path, catalog, library);
    let document = DeTable::parse(text).map_err(|error| reader.syntax_error(&error))?;
    for entry in reader.entries(document.get_ref()) {
        reader.read_top_level(entry)?;
    }
    Ok(reader.parsed)
}

/// A part of the file, in which each key may be set once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    /// What comes before any table.
    Top,
    /// The table of the game with this id.
    Game(&'static str),
    Keys,
}

impl Section {
    fn game_id(self) -> Option<&'static str> {
        match self {
            Self::Game(id) => Some(id),
            Self::Top | Self::Keys => None,
        }
    }
}

/// A key as the file spells it, with its value and its line.
#[derive(Clone, Copy)]
struct Entry<'t> {
    line: usize,
    name: &'t str,
    value: &'t DeValue<'t>,
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    /// The offset in `text` at which each line ends.
    line_ends: Vec<usize>,
    catalog: Catalog,
    library: &'a Library,
    parsed: Parsed,
    /// The line of each key that has been read so far.
    key_lines: BTreeMap<(Section, &'static str), usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, path: &'a Path, catalog: Catalog, library: &'a Library) -> Self {
        Self {
            path,
            text,
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
            catalog,
            library,
            parsed: Parsed::default(),
            key_lines: BTreeMap::new(),
        }
    }

    /// A table's entries, in the order of the file.
    fn entries<'t>(&self, table: &'t DeTable<'t>) -> Vec<Entry<'t>> {
        let mut entries = Vec::new();
        for (key, value) in table.iter() {
            let line = self.line_at(key.span().start);
            entries.push(Entry { line, name: key.get_ref(), value: value.get_ref() });
        }
        entries.sort_by_key(|entry| entry.line);
        entries
    }

    /// Reads a game's table, the table of keys, or a general setting.
    fn read_top_level(&mut self, entry: Entry) -> Result<()> {
        let Entry { line, name, value } = entry;
        if let Some(kind) = self.catalog.iter().find(|kind| names_game(name, kind.info)) {
            let Some(table) = value.as_table() else {
                let remedy = format!("write [{}] on a line of its own", kind.info.id);
                return Err(self.error(line, format!("{name} must be a table; {remedy}")));
            };
            return self.read_game(kind, table);
        }
        if same_name(name, KEYS_TABLE)
            && let Some(table) = value.as_table()
        {
            return self.read_keys(table);
        }
        self.read_setting(Section::Top, &GENERAL, entry)
    }

    fn read_game(&mut self, kind: &GameKind, table: &DeTable) -> Result<()> {
        let section = Section::Game(kind.info.id);
        let mut known = kind.info.table_settings();
        known.push(&DIFFICULTY);
        for entry in self.entries(table) {
            self.read_setting(section, &known, entry)?;
        }

        // Settings that are each allowed may still not go together.
        let given = self.parsed.tables.get(&section.game_id()).cloned().unwrap_or_default();
        kind.game.check(&given).map_err(|error| self.error(self.line_of(section, error.key), error))
    }

    /// Reads an entry that should be one of the `known` settings.
    fn read_setting(&mut self, section: Section, known: &[&Setting], entry: Entry) -> Result<()> {
        let Some(setting) = known.iter().find(|setting| same_name(setting.key, entry.name)) else {
            let known_keys = known.iter().map(|setting| setting.key).collect();
            self.warn_of_unknown_key(section, known_keys, entry);
            return Ok(());
        };
        self.note_key(section, setting.key, entry.line)?;
        let value = self.checked_value(setting, entry)?;
        self.parsed.tables.entry(section.game_id()).or_default().set(setting, value);
        Ok(())
    }

    /// The value that an entry gives to a setting, if the setting allows it.
    fn checked_value(&self, setting: &Setting, entry: Entry) -> Result<toml::Value> {
        let Setting { key, kind, .. } = setting;
        let Some(text) = text_for_setting(entry.value, kind) else {
            let problem = format!("{key} cannot be of the type {}", entry.value.type_str());
            return Err(self.error(entry.line, format!("{problem}; use {}", kind.allowed())));
        };
        let value = setting.read(&text).map_err(|error| self.error(entry.line, error))?;

        let config_folder = self.path.parent().unwrap_or(Path::new(""));
        let value = resolved(setting, value, config_folder, self.library);
        if let Some(file) = setting.missing_file(&value) {
            let problem = format!("{key} names {file}, which does not exist");
            let remedy = "give its path from the config's folder, or the name of a kept list";
            return Err(self.error(entry.line, format!("{problem}; {remedy}")));
        }
        Ok(value)
    }

    fn read_keys(&mut self, table: &DeTable) -> Result<()> {
        for entry in self.entries(table) {
            self.read_binding(entry)?;
        }
        match self.parsed.keymap.clash() {
            Some(clash) => Err(self.clash_error(clash)),
            None => Ok(()),
        }
    }

    fn read_binding(&mut self, entry: Entry) -> Result<()> {
        let Some(action) = Keymap::names().find(|action| same_name(action, entry.name)) else {
            self.warn_of_unknown_key(Section::Keys, Keymap::names().collect(), entry);
            return Ok(());
        };
        self.note_key(Section::Keys, action, entry.line)?;
        let Some(keys) = keys_in(entry.value) else {
            let problem = format!("{action} needs a key, or a list of keys; each is {KEY_NAMES}");
            return Err(self.error(entry.line, problem));
        };
        self.parsed.keymap.rebind(action, keys);
        Ok(())
    }

    /// Notes the line of a key, which must not have been met under another spelling.
    fn note_key(&mut self, section: Section, key: &'static str, line: usize) -> Result<()> {
        if let Some(earlier) = self.key_lines.insert((section, key), line) {
            let problem = format!("{key} is also set on line {earlier}; keep only one of the two");
            return Err(self.error(line, problem));
        }
        Ok(())
    }
}

// Errors and warnings.
impl Reader<'_> {
    /// The line, counted from 1, on which an offset into the text lies.
    fn line_at(&self, offset: usize) -> usize {
        let lines_before = self.line_ends.partition_point(|&end| end < offset);
        lines_before + 1
    }

    /// The line on which a key was set, or the first line if it was not.
    fn line_of(&self, section: Section, key: &'static str) -> usize {
        self.key_lines.get(&(section, key)).copied().unwrap_or(1)
    }

    fn located(&self, line: usize, message: impl Display) -> String {
        format!("{}, line {line}: {message}", self.path.display())
    }

    fn error(&self, line: usize, message: impl Display) -> Error {
        Error::Input(self.located(line, message))
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let offset = error.span().map_or(0, |span| span.start);
        let line = self.line_at(offset);
        let source = self.text.lines().nth(line - 1).unwrap_or_default().trim();
        let remedy = syntax_remedy(source, error);
        self.error(line, format!("cannot read {}: {}. {remedy}", quoted(source), error.message()))
    }

    fn clash_error(&self, clash: Clash) -> Error {
        let Clash { action, key, other } = clash;
        let problem = format!("the key \"{key}\" for {action} clashes with");
        let message = match other {
            Some(other) => format!("{problem} {other}; rebind one of the two"),
            None => format!("{problem} its fixed meaning; choose another key"),
        };
        self.error(self.line_of(Section::Keys, action), message)
    }

    fn warn_of_unknown_key(&mut self, section: Section, mut known: Vec<&str>, entry: Entry) {
        if section == Section::Top {
            known.extend(self.catalog.iter().map(|kind| kind.info.id));
            known.push(KEYS_TABLE);
        }
        let remedy = unknown_key_remedy(entry.name, known, self.catalog);
        let name = quoted(entry.name);
        let warning = format!("{name} is not known here, and has no effect; {remedy}");
        self.parsed.warnings.push(self.located(entry.line, warning));
    }
}

/// The likeliest cure for a line that is not TOML.
fn syntax_remedy(source: &str, error: &toml::de::Error) -> &'static str {
    if source.contains(['“', '”', '‘', '’']) {
        "Use straight quotes: \"like this\""
    } else if source.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "The line has a no-break space or the like; type an ordinary space in its place"
    } else if source.contains('\\') {
        "Write a path with / between its folders, or put it in 'single quotes'"
    } else if error.message().contains("duplicate") {
        "Keep only one of the two"
    } else {
        "Write key = value, with words in quotes and lists in brackets"
    }
}

/// The likeliest cure for a key that is not among those `known` in its section.
fn unknown_key_remedy(name: &str, known: Vec<&str>, catalog: Catalog) -> String {
    if has_setting_named(&GENERAL, name) {
        return "did you mean to put it at the top, before any table?".to_owned();
    }

    let mut tables_with_it = Vec::new();
    for kind in catalog.iter() {
        if has_setting_named(&kind.info.table_settings(), name) {
            tables_with_it.push(format!("[{}]", kind.info.id));
        }
    }
    if !tables_with_it.is_empty() {
        return format!("did you mean to put it under {}?", list(tables_with_it, "or"));
    }

    match nearest(&name.to_lowercase(), known.iter().copied()) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => format!("the keys here are {}", list(known, "and")),
    }
}

fn has_setting_named(settings: &[&Setting], name: &str) -> bool {
    settings.iter().any(|setting| same_name(setting.key, name))
}

/// The keys that a value names: one, or a list of at least one.
fn keys_in(value: &DeValue) -> Option<Vec<Key>> {
    let Some(items) = value.as_array() else {
        return Some(vec![key_in(value)?]);
    };
    if items.is_empty() {
        return None;
    }
    items.iter().map(|item| key_in(item.get_ref())).collect()
}

fn key_in(value: &DeValue) -> Option<Key> {
    Key::named(&as_typed(value)?)
}

/// A value as text, if it is of a type that this kind of setting can have.
fn text_for_setting(value: &DeValue, kind: &SettingKind) -> Option<String> {
    let takes_list = matches!(kind, SettingKind::Numbers { .. } | SettingKind::Matrix);
    if value.is_array() && !takes_list {
        return None;
    }
    as_typed(value)
}

/// A value as it would be typed on the command line, so that `21` and `"21"` are the same.
fn as_typed(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Array(items) => list_as_typed(items),
        DeValue::Datetime(_) | DeValue::Table(_) => None,
    }
}

/// `[1, 2]` is typed as `1,2`, and `[[1, 2], [3, 4]]` as `1,2/3,4`.
fn list_as_typed(items: &DeArray) -> Option<String> {
    let has_rows = items.iter().any(|item| item.get_ref().is_array());
    let separator = if has_rows { "/" } else { "," };
    let mut texts = Vec::new();
    for item in items.iter() {
        texts.push(as_typed(item.get_ref())?);
    }
    Some(texts.join(separator))
}
