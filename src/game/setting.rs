//! What forms, flags and the config need to know of a setting. Its type and its default are those
//! of the field with the same name in a struct of options.

use toml::Value;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Error;
use crate::prose::{is_control, joined, list, nearest, quoted};

/// In characters as a reader counts them, with an accent and its letter as one.
const LONGEST_NAME: usize = 20;

#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: SettingKind,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Debug)]
pub enum SettingKind {
    Choice(&'static [&'static str]),
    Switch,
    /// From `min` to `max`; an arrow key moves it by `step`.
    Number {
        min: u32,
        max: u32,
        step: u32,
    },
    /// One number from 1 to `max`, or a list of at most `most`.
    Numbers {
        max: u32,
        most: usize,
    },
    /// Whatever `read` accepts; the arrow keys go through `common`.
    Custom {
        allowed: &'static str,
        read: fn(&str) -> Option<Value>,
        common: &'static [&'static str],
    },
    /// Rows of whole numbers, or nothing.
    Matrix,
    Name,
    /// A path, or nothing.
    File,
}

impl SettingKind {
    /// What may be given, to follow "use" in a message.
    pub fn allowed(&self) -> String {
        match self {
            Self::Choice(choices) => list(choices.iter().map(|c| quoted(c)), "or"),
            Self::Switch => "true or false".into(),
            Self::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
            Self::Numbers { max, most } => {
                format!("a whole number from 1 to {max}, or a list of up to {most} of them")
            }
            Self::Matrix => "rows of whole numbers up to 999, as in 4,0,4/0,2,0/4,0,4".into(),
            Self::Custom { allowed, .. } => (*allowed).into(),
            Self::Name => format!("at most {LONGEST_NAME} characters, with no control codes"),
            Self::File => "a path with no control codes (write C:/temp for C:\\temp)".into(),
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        let word = text.trim().to_lowercase();
        match *self {
            Self::Choice(choices) => choices.contains(&word.as_str()).then(|| word.into()),
            Self::Switch => match word.as_str() {
                "true" | "yes" | "on" | "1" => Some(true.into()),
                "false" | "no" | "off" | "0" => Some(false.into()),
                _ => None,
            },
            Self::Number { min, max, .. } => number(&word, min, max).map(Value::from),
            Self::Numbers { max, most } => {
                let parts = word.trim_matches(['[', ']']).split([',', ' ']);
                // "1,000" is a thousand, not a heap of one and a heap of none.
                let numbers = parts.filter(|part| !part.is_empty()).map(|part| {
                    number(part, 1, max).filter(|_| !(word.contains(',') && part.starts_with('0')))
                });
                let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
                (1..=most).contains(&numbers.len()).then(|| numbers.into())
            }
            Self::Matrix => {
                let cell =
                    |cell: &str| cell.trim().parse().ok().filter(|n| (-999..=999).contains(n));
                let row = |row: &str| row.split(',').map(cell).collect::<Option<Vec<i32>>>();
                word.split_terminator('/').map(row).collect::<Option<Vec<_>>>().map(Value::from)
            }
            Self::Custom { read, .. } => read(&word),
            Self::Name if text.trim().graphemes(true).count() > LONGEST_NAME => None,
            // One character can carry any number of accents.
            Self::Name if text.trim().len() > 32 * LONGEST_NAME => None,
            Self::Name | Self::File => (!text.contains(is_control)).then(|| text.trim().into()),
        }
    }

    /// The value one press of an arrow key away, as it would be typed. Text has no neighbours.
    pub fn neighbour(&self, value: &str, forward: bool) -> Option<String> {
        let cycle = |values: &[&str]| {
            let shift = if forward { 1 } else { values.len() - 1 };
            let next = values.iter().position(|v| *v == value).map_or(0, |at| at + shift);
            Some(values[next % values.len()].to_owned())
        };
        let nudge = |text: &str, min: u32, max: u32, step: u32| {
            let now: u32 = text.parse().ok()?;
            Some((if forward { now + step } else { now.saturating_sub(step) }).clamp(min, max))
        };
        match *self {
            Self::Choice(values) | Self::Custom { common: values, .. } => cycle(values),
            Self::Switch => cycle(&["false", "true"]),
            Self::Number { min, max, step } => nudge(value, min, max, step).map(|n| n.to_string()),
            Self::Numbers { max, .. } => {
                let (others, last) = value.split_at(value.rfind(',').map_or(0, |comma| comma + 1));
                nudge(last, 1, max, 1).map(|n| format!("{others}{n}"))
            }
            Self::Matrix | Self::Name | Self::File => None,
        }
    }
}

/// A value as it would be typed after a flag.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(rows) if rows.iter().any(Value::is_array) => {
            joined(rows.iter().map(as_text), "/")
        }
        Value::Array(items) => joined(items.iter().map(as_text), ","),
        other => other.to_string(),
    }
}

fn number(text: &str, min: u32, max: u32) -> Option<u32> {
    let whole = text.strip_suffix(".0").unwrap_or(text);
    whole.parse().ok().filter(|n| (min..=max).contains(n))
}

impl Setting {
    /// Turns a value as a person wrote it into one of the setting's type.
    pub fn read(&self, text: &str) -> Result<Value, SettingError> {
        self.kind.read(text).ok_or_else(|| {
            let guess = match self.kind {
                SettingKind::Choice(values) | SettingKind::Custom { common: values, .. } => {
                    nearest(&text.to_lowercase(), values.iter().copied().filter(|v| v.len() > 3))
                }
                _ => None,
            };
            let guess = guess.map(|g| format!(" (did you mean \"{g}\"?)")).unwrap_or_default();
            let problem = format!("cannot be {}; use {}{guess}", quoted(text), self.kind.allowed());
            SettingError { key: self.key, problem }
        })
    }

    /// The path in a value, if it names a file that is not there.
    pub fn missing_file<'a>(&self, value: &'a Value) -> Option<&'a str> {
        let is_missing = |path: &&str| !path.is_empty() && !std::path::Path::new(path).exists();
        value.as_str().filter(|_| matches!(self.kind, SettingKind::File)).filter(is_missing)
    }
}

/// A value that a setting cannot take.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{key} {problem}")]
pub struct SettingError {
    pub key: &'static str,
    /// The rest of a sentence that begins with the key.
    pub problem: String,
}

impl From<SettingError> for Error {
    fn from(invalid: SettingError) -> Self {
        Self::input(invalid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_numbers_is_read_however_it_is_spaced_but_a_thousand_is_not_a_list() {
        let heaps = SettingKind::Numbers { max: 999, most: 8 };
        for text in ["1,3,5", "[1, 3, 5]", " 1 3 5 "] {
            assert_eq!(heaps.read(text), Some(vec![1, 3, 5].into()));
        }
        for text in ["1,000", "1,050", "", "1,1,1,1,1,1,1,1,1", "-3", "2.5"] {
            assert_eq!(heaps.read(text), None, "{text}");
        }
    }

    #[test]
    fn an_accent_that_is_stored_apart_does_not_lengthen_a_name() {
        let name = |letters| SettingKind::Name.read(&"e\u{301}".repeat(letters));
        assert!(name(20).is_some() && name(21).is_none());
    }

    #[test]
    fn arrows_wrap_round_choices_and_stop_at_the_ends_of_numbers() {
        let choice = SettingKind::Choice(&["a", "b", "c"]);
        assert_eq!(choice.neighbour("a", false).as_deref(), Some("c"));
        let seconds = SettingKind::Number { min: 0, max: 20, step: 15 };
        assert_eq!(seconds.neighbour("15", true).as_deref(), Some("20"));
        assert_eq!(seconds.neighbour("5", false).as_deref(), Some("0"));
    }
}
