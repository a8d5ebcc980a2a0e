//! Settings on their way from a file, a flag or a form to the struct that gives them types.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Setting, SettingError, SettingKind, as_text};

/// Keys, each with its value as it would be typed after a flag.
pub type Texts<'a> = &'a [(&'a str, &'a str)];

/// Values by key, which can be laid over one another: a flag over the config, over the defaults.
///
/// Settings stay in this form only on their way in. `GameKind::variant` and `Config` check them
/// once, and the rest of the arcade reads the typed structs that those give.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(toml::Table);

impl Settings {
    /// Every field of a struct of options.
    pub fn of(options: &impl Serialize) -> Self {
        Self(toml::Table::try_from(options).expect("options are a struct of plain values"))
    }

    pub fn only(setting: &Setting, value: impl Into<toml::Value>) -> Self {
        Self(toml::Table::from_iter([(setting.key.to_owned(), value.into())]))
    }

    /// Reads the texts whose keys are among `known`.
    pub fn read<'a>(
        known: &[&Setting],
        texts: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        let mut settings = Self::default();
        for (key, text) in texts {
            if let Some(setting) = known.iter().find(|setting| setting.key == key) {
                settings.set(setting, setting.read(text)?);
            }
        }
        Ok(settings)
    }

    /// The options that these settings give, with the default for each that they lack.
    ///
    /// # Panics
    /// If a [`Setting`] reads values that its field cannot hold. No input can cause that, since
    /// every value has been through [`Setting::read`], or comes from a struct of options.
    pub fn typed<T: DeserializeOwned>(&self) -> T {
        self.0.clone().try_into().expect("each setting reads values of its field's type")
    }

    pub fn get(&self, setting: &Setting) -> Option<&toml::Value> {
        self.0.get(setting.key)
    }

    /// A value as it would be typed, for a form or a save.
    pub fn text(&self, setting: &Setting) -> String {
        self.get(setting).map(as_text).unwrap_or_default()
    }

    pub fn set(&mut self, setting: &Setting, value: impl Into<toml::Value>) {
        self.0.insert(setting.key.to_owned(), value.into());
    }

    pub fn remove(&mut self, setting: &Setting) {
        self.0.remove(setting.key);
    }

    /// These settings with `others` laid over them.
    pub fn with(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// Whether laying `others` over these settings would change nothing.
    pub fn includes(&self, others: &Self) -> bool {
        others.0.iter().all(|(key, value)| self.0.get(key) == Some(value))
    }

    /// These settings with every path among `known` withheld.
    pub fn without_files(mut self, known: &[&Setting]) -> Self {
        for setting in known.iter().filter(|setting| matches!(setting.kind, SettingKind::File)) {
            if FileChoice::from(self.text(setting)) != FileChoice::None {
                self.set(setting, String::from(FileChoice::Withheld));
            }
        }
        self
    }
}

/// The value of a setting that names a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum FileChoice {
    #[default]
    None,
    Path(PathBuf),
    /// There was a file, but a game that is shared does not say which.
    Withheld,
}

impl From<String> for FileChoice {
    fn from(text: String) -> Self {
        match text.as_str() {
            "" => Self::None,
            "?" => Self::Withheld,
            _ => Self::Path(text.into()),
        }
    }
}

impl From<FileChoice> for String {
    fn from(choice: FileChoice) -> Self {
        match choice {
            FileChoice::None => Self::new(),
            FileChoice::Withheld => "?".to_owned(),
            FileChoice::Path(path) => path.display().to_string(),
        }
    }
}
