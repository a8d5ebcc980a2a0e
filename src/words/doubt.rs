//! A sign that a list may not have been read as its author meant, and what can be done about it.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Doubt {
    /// What was seen, as a sentence without its full stop.
    pub cause: String,
    /// What the list's screens let the player do about it, to follow "To".
    pub remedy: &'static str,
    /// The flag of `parlour words add` that does the same, if there is one.
    pub flag: Option<&'static str>,
    /// Whether it is about how the file was cut into words, rather than about the words themselves.
    pub is_about_shape: bool,
}

impl Doubt {
    pub fn of_shape(cause: String, remedy: &'static str, flag: &'static str) -> Self {
        Self { cause, remedy, flag: Some(flag), is_about_shape: true }
    }

    pub fn of_words(cause: String, remedy: &'static str) -> Self {
        Self { cause, remedy, flag: None, is_about_shape: false }
    }

    pub fn of_language(cause: String, remedy: &'static str) -> Self {
        Self { flag: Some("--language"), ..Self::of_words(cause, remedy) }
    }
}

/// Shows the doubt as a warning on the command line.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}. To {}, open the list on a word game's set-up screen",
            self.cause, self.remedy
        )?;
        match self.flag {
            Some(flag) => write!(f, ", or use `parlour words add` with {flag}."),
            None => write!(f, "."),
        }
    }
}
