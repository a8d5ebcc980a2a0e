//! The TOML files that the arcade stores. Each says which format it has, and where it should end.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// TOML that is cut at the end of a line is often still valid. So a file promises its last line in
/// its first, and one that breaks the promise has been cut. Both lines are comments.
const PROMISE: &str = "# This file is whole if its last line says that it ends there.";
const END_MARK: &str = "# It ends here.";

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// A later release wrote the file, so it must be left as it is.
    #[error("it comes from a newer Parlour; upgrade to open it")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl Unreadable {
    pub fn cut_short() -> Self {
        Self::Damaged("its end is missing".to_owned())
    }
}

/// The text of a TOML file, with the lines that show whether it has been cut short.
pub fn with_end_mark(toml: &str) -> String {
    format!("{PROMISE}\n{toml}{END_MARK}\n")
}

pub fn has_end_mark(text: &str) -> bool {
    text.lines().rev().any(|line| line == END_MARK)
}

/// Reads a TOML file whose `format` key must be no later than `newest`.
pub fn read_versioned<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }

    let version: Version = toml::from_str(text).map_err(|error| damage(text, &error))?;
    if version.format > newest {
        return Err(Unreadable::Newer);
    }
    if text.lines().any(|line| line == PROMISE) && !has_end_mark(text) {
        return Err(Unreadable::cut_short());
    }
    toml::from_str(text).map_err(|error| damage(text, &error))
}

fn damage(text: &str, error: &toml::de::Error) -> Unreadable {
    let start = error.span().map_or(0, |span| span.start);
    let line = text.get(..start).unwrap_or_default().matches('\n').count() + 1;
    Unreadable::Damaged(format!("line {line}: {}", error.message()))
}
