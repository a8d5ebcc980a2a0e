//! Reads the config's text. Whatever is wrong is reported with its file, line, key and remedy.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::spelling::{names_game, same_name};
use super::{GENERAL, resolved};
use crate::error::{Error, Result};
use crate::game::{DIFFICULTY, Setting, SettingKind, Settings};
use crate::play::{Catalog, GameKind};
use crate::prose::{joined, list, nearest, quoted};
use crate::ui::{Clash, Key, Keymap};

const KEYS: &str = "keys";
const KEY_NAMES: &str = r#"a character or a name such as "up", "enter", "space", "f2" or "ctrl-k""#;

/// A table's name; `None` is the top of the file.
type Section = Option<&'static str>;
/// A line, and the key and value on it.
type Entry<'t> = (usize, &'t str, &'t DeValue<'t>);

/// What the TOML parser makes of a text.
pub type Toml<'t> = Result<toml::Spanned<DeTable<'t>>, toml::de::Error>;

#[derive(Debug, Default)]
pub struct Parsed {
    pub tables: BTreeMap<Section, Settings>,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    /// Where each line ends.
    line_ends: Vec<usize>,
    catalog: Catalog,
    parsed: Parsed,
    /// The line of each key read so far, by table and key.
    lines: BTreeMap<(Section, &'static str), usize>,
}

pub fn parse(text: &str, toml: Toml, path: &Path, catalog: Catalog) -> Result<Parsed> {
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let (parsed, lines) = Default::default();
    let mut reader = Reader { path, text, line_ends, catalog, parsed, lines };
    let document = toml.map_err(|error| reader.syntax_error(&error))?;
    for (line, name, item) in reader.entries(document.get_ref()) {
        match (item.as_table(), catalog.iter().find(|kind| names_game(name, kind.info))) {
            (Some(table), Some(kind)) => reader.read_game(kind, table)?,
            (Some(table), None) if same_name(name, KEYS) => reader.read_keys(table)?,
            (None, Some(kind)) => {
                let remedy = format!("write [{}] on a line of its own", kind.info.id);
                return Err(reader.error(line, format!("{name} must be a table; {remedy}")));
            }
            _ => reader.read_value(None, &GENERAL, (line, name, item))?,
        }
    }
    Ok(reader.parsed)
}

impl Reader<'_> {
    fn line_at(&self, span: Option<Range<usize>>) -> usize {
        1 + self.line_ends.partition_point(|&end| end < span.as_ref().map_or(0, |span| span.start))
    }

    /// A table's keys and values in the order of the file, each with its line.
    fn entries<'t>(&self, table: &'t DeTable<'t>) -> Vec<Entry<'t>> {
        let entries = table.iter().map(|(key, value)| {
            (self.line_at(Some(key.span())), key.get_ref().as_ref(), value.get_ref())
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|&(line, ..)| line);
        entries
    }

    fn located(&self, line: usize, message: impl std::fmt::Display) -> String {
        format!("{}, line {line}: {message}", self.path.display())
    }

    fn error(&self, line: usize, message: impl std::fmt::Display) -> Error {
        Error::Input(self.located(line, message))
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let line = self.line_at(error.span());
        let source = self.text.lines().nth(line - 1).unwrap_or_default().trim();
        let remedy = if source.contains(['“', '”', '‘', '’']) {
            "Use straight quotes: \"like this\""
        } else if source.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            "The line has a no-break space or the like; type an ordinary space in its place"
        } else if source.contains('\\') {
            "Write a path with / between its folders, or put it in 'single quotes'"
        } else if error.message().contains("duplicate") {
            "Keep only one of the two"
        } else {
            "Write key = value, with words in quotes and lists in brackets"
        };
        self.error(line, format!("cannot read {}: {}. {remedy}", quoted(source), error.message()))
    }

    /// Notes the line of a key, which must not have been met under another spelling.
    fn claim(&mut self, table: Section, key: &'static str, line: usize) -> Result<()> {
        let Some(earlier) = self.lines.insert((table, key), line) else { return Ok(()) };
        let problem = format!("{key} is also set on line {earlier}; keep only one of the two");
        Err(self.error(line, problem))
    }

    fn read_game(&mut self, kind: &GameKind, table: &DeTable) -> Result<()> {
        let info = kind.info;
        let settings = [info.table_settings(), vec![&DIFFICULTY]].concat();
        for entry in self.entries(table) {
            self.read_value(Some(info.id), &settings, entry)?;
        }
        let given = self.parsed.tables.get(&Some(info.id)).cloned().unwrap_or_default();
        let line = |key| self.lines.get(&(Some(info.id), key)).copied().unwrap_or(1);
        (kind.check)(&given).map_err(|error| self.error(line(error.key), error))
    }

    fn read_value(&mut self, table: Section, settings: &[&Setting], entry: Entry) -> Result<()> {
        let (line, name, item) = entry;
        let Some(setting) = settings.iter().find(|setting| same_name(setting.key, name)) else {
            self.warn_of(name, table, settings.iter().map(|setting| setting.key).collect(), line);
            return Ok(());
        };
        let Setting { key, kind, .. } = setting;
        self.claim(table, key, line)?;
        let takes_list = matches!(kind, SettingKind::Numbers { .. } | SettingKind::Matrix);
        let Some(given) = plain(item).filter(|_| !item.is_array() || takes_list) else {
            let problem = format!("{key} cannot be of the type {}", item.type_str());
            return Err(self.error(line, format!("{problem}; use {}", kind.allowed())));
        };
        let value = setting.read(&given).map_err(|error| self.error(line, error))?;
        let value = resolved(setting, value, self.path.parent().unwrap_or(Path::new("")));
        if let Some(file) = setting.missing_file(&value) {
            let problem = format!("{key} names {file}, which does not exist");
            return Err(self.error(line, problem + "; give its path from the config's folder"));
        }
        self.parsed.tables.entry(table).or_default().set(setting, value);
        Ok(())
    }

    fn warn_of(&mut self, name: &str, table: Section, mut known: Vec<&'static str>, line: usize) {
        let games = || self.catalog.iter().map(|kind| kind.info);
        if table.is_none() {
            known.extend(games().map(|info| info.id).chain([KEYS]));
        }
        let is_it = |setting: &&Setting| same_name(setting.key, name);
        let homes = games().filter(|info| info.table_settings().iter().any(is_it));
        let homes = list(homes.map(|info| format!("[{}]", info.id)), "or");
        let remedy = match nearest(&name.to_lowercase(), known.iter().copied()) {
            _ if GENERAL.iter().any(is_it) => {
                "did you mean to put it at the top, before any table?"
            }
            _ if !homes.is_empty() => &format!("did you mean to put it under {homes}?"),
            Some(guess) => &format!("did you mean \"{guess}\"?"),
            None => &format!("the keys here are {}", list(known, "and")),
        };
        let warning = format!("{} is not known here, and has no effect; {remedy}", quoted(name));
        self.parsed.warnings.push(self.located(line, warning));
    }

    fn read_keys(&mut self, table: &DeTable) -> Result<()> {
        for (line, name, item) in self.entries(table) {
            let Some(action) = Keymap::names().find(|action| same_name(action, name)) else {
                self.warn_of(name, Some(KEYS), Keymap::names().collect(), line);
                continue;
            };
            self.claim(Some(KEYS), action, line)?;
            let items =
                item.as_array().map(|items| items.iter().map(|item| item.get_ref()).collect());
            let keys =
                items.unwrap_or(vec![item]).into_iter().map(|item| Key::named(&plain(item)?));
            let Some(keys) = keys.collect::<Option<Vec<Key>>>().filter(|keys| !keys.is_empty())
            else {
                let problem =
                    format!("{action} needs a key, or a list of keys; each is {KEY_NAMES}");
                return Err(self.error(line, problem));
            };
            self.parsed.keymap.rebind(action, keys);
        }
        let Some(Clash { action, key, other }) = self.parsed.keymap.clash() else { return Ok(()) };
        let remedy = other.map_or("its fixed meaning; choose another key".into(), |other| {
            format!("{other}; rebind one of the two")
        });
        let line = self.lines.get(&(Some(KEYS), action)).copied().unwrap_or(1);
        Err(self.error(line, format!("the key \"{key}\" for {action} clashes with {remedy}")))
    }
}

/// A value as it would be typed on the command line, so that `21` and `"21"` are the same.
fn plain(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Array(items) => {
            let separator =
                if items.iter().any(|item| item.get_ref().is_array()) { "/" } else { "," };
            let items: Option<Vec<_>> = items.iter().map(|item| plain(item.get_ref())).collect();
            Some(joined(items?, separator))
        }
        DeValue::Datetime(_) | DeValue::Table(_) => None,
    }
}
