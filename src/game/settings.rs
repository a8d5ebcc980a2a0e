//! The values of settings, as the config, the flags and a save all hold them.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Setting, SettingError, SettingKind};
use crate::prose::quoted;

/// Settings by key, each in its canonical spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// Stands for a file that was in use, but is not at hand. A real path is absolute.
    pub const NO_SUCH_FILE: &str = "?";

    /// The value, or the empty string if there is none.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == "true"
    }

    pub fn parse<T: FromStr>(&self, key: &'static str) -> Result<T, SettingError> {
        let problem = || format!("cannot be {}", quoted(self.get(key)));
        self.get(key).parse().map_err(|_| SettingError { key, problem: problem() })
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// These values with `pairs` laid over them.
    pub fn with(mut self, pairs: &[(&str, &str)]) -> Self {
        for (key, value) in pairs {
            self.set(key, value);
        }
        self
    }

    /// These values with `others` laid over them.
    pub fn overlaid(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// A value for each of `settings` and nothing else: the one given, or the default.
    pub fn filled(&self, settings: &[&Setting]) -> Self {
        let mut filled = Self::default();
        for setting in settings {
            let given = self.0.get(setting.key).map(String::as_str);
            filled.set(setting.key, given.unwrap_or_else(|| (setting.default)(&filled)));
        }
        filled
    }

    /// As [`Settings::filled`], for values that came from outside and have not been read yet.
    pub fn checked(&self, settings: &[&Setting]) -> Result<Self, SettingError> {
        let mut checked = Self::default();
        for setting in settings.iter().filter(|setting| self.has(setting.key)) {
            checked.set(setting.key, setting.read(self.get(setting.key))?);
        }
        Ok(checked.filled(settings))
    }

    /// These values with [`Settings::NO_SUCH_FILE`] in place of each path.
    pub fn without_files(mut self, settings: &[&Setting]) -> Self {
        for setting in settings.iter().filter(|setting| matches!(setting.kind, SettingKind::File)) {
            if !self.get(setting.key).is_empty() {
                self.set(setting.key, Self::NO_SUCH_FILE);
            }
        }
        self
    }
}
