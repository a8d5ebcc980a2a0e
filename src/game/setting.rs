//! What forms, flags and the config need to know of a setting. Its type and its default are those
//! of the field with the same name in a struct of options.

use std::path::Path;

use toml::Value;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Error;
use crate::prose::{is_control, joined, list, nearest, quoted};

/// A name's characters are counted as a reader counts them: an accent and its letter are one.
pub const LONGEST_NAME: usize = 20;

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
    /// Any text of at most so many characters.
    Text {
        longest: usize,
    },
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
            Self::Text { longest } => {
                format!("at most {longest} characters, with no control codes")
            }
            Self::File => "a path with no control codes (write C:/temp for C:\\temp)".into(),
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        let word = text.trim().to_lowercase();
        match *self {
            Self::Choice(choices) if choices.contains(&word.as_str()) => Some(word.into()),
            Self::Choice(_) => None,
            Self::Switch => match word.as_str() {
                "true" | "yes" | "on" | "1" => Some(true.into()),
                "false" | "no" | "off" | "0" => Some(false.into()),
                _ => None,
            },
            Self::Number { min, max, .. } => read_number(&word, min, max).map(Value::from),
            Self::Numbers { max, most } => read_numbers(&word, max, most).map(Value::from),
            Self::Matrix => read_matrix(&word).map(Value::from),
            Self::Custom { read, .. } => read(&word),
            Self::Name if is_too_long_a_name(text.trim()) => None,
            Self::Text { longest } if text.trim().chars().count() > longest => None,
            Self::Name | Self::Text { .. } | Self::File if text.contains(is_control) => None,
            Self::Name | Self::Text { .. } | Self::File => Some(text.trim().into()),
        }
    }

    /// Whether a value is typed, rather than stepped through with the arrows.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Matrix | Self::Name | Self::Text { .. } | Self::File)
    }

    /// The value that is one press of an arrow key away, as it would be typed. `direction` is 1 or
    /// -1. Text has no neighbours.
    pub fn neighbour(&self, value: &str, direction: isize) -> Option<String> {
        match *self {
            Self::Choice(values) | Self::Custom { common: values, .. } => {
                Some(next_in_circle(values, value, direction))
            }
            Self::Switch => Some(next_in_circle(&["false", "true"], value, direction)),
            Self::Number { min, max, step } => {
                let number: u32 = value.parse().ok()?;
                let next = number.saturating_add_signed(direction as i32 * step as i32);
                Some(next.clamp(min, max).to_string())
            }
            // The arrows change the last number of a list.
            Self::Numbers { max, .. } => {
                let (others, last) = value.split_at(value.rfind(',').map_or(0, |comma| comma + 1));
                let last = Self::Number { min: 1, max, step: 1 }.neighbour(last, direction)?;
                Some(format!("{others}{last}"))
            }
            Self::Matrix | Self::Name | Self::Text { .. } | Self::File => None,
        }
    }
}

/// From a value that is not among `values`, either direction leads to the first.
fn next_in_circle(values: &[&str], value: &str, direction: isize) -> String {
    let next = match values.iter().position(|other| *other == value) {
        Some(index) => (index as isize + direction).rem_euclid(values.len() as isize) as usize,
        None => 0,
    };
    values[next].to_owned()
}

fn is_too_long_a_name(name: &str) -> bool {
    // One character can carry any number of accents, so the bytes have a limit too.
    name.graphemes(true).count() > LONGEST_NAME || name.len() > 32 * LONGEST_NAME
}

/// A spreadsheet's `21.0` is a whole number too.
fn read_number(text: &str, min: u32, max: u32) -> Option<u32> {
    let whole = text.strip_suffix(".0").unwrap_or(text);
    whole.parse().ok().filter(|number| (min..=max).contains(number))
}

fn read_numbers(text: &str, max: u32, most: usize) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    for part in text.trim_matches(['[', ']']).split([',', ' ']) {
        // "1,050" is a thousand and fifty, and not a heap of one and a heap of fifty.
        if text.contains(',') && part.starts_with('0') {
            return None;
        }
        if !part.is_empty() {
            numbers.push(read_number(part, 1, max)?);
        }
    }
    if numbers.is_empty() || numbers.len() > most {
        return None;
    }
    Some(numbers)
}

fn read_matrix(text: &str) -> Option<Vec<Vec<i32>>> {
    let mut rows = Vec::new();
    for row in text.split_terminator('/') {
        let mut numbers = Vec::new();
        for cell in row.split(',') {
            let number: i32 = cell.trim().parse().ok()?;
            if !(-999..=999).contains(&number) {
                return None;
            }
            numbers.push(number);
        }
        rows.push(numbers);
    }
    Some(rows)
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

impl Setting {
    /// Turns a value as a person wrote it into one of the setting's type.
    pub fn read(&self, text: &str) -> Result<Value, SettingError> {
        if let Some(value) = self.kind.read(text) {
            return Ok(value);
        }
        let mut problem = format!("cannot be {}; use {}", quoted(text), self.kind.allowed());
        if let Some(guess) = self.value_meant_by(text) {
            problem += &format!(" (did you mean \"{guess}\"?)");
        }
        Err(SettingError { key: self.key, problem })
    }

    fn value_meant_by(&self, typo: &str) -> Option<&'static str> {
        let (SettingKind::Choice(values) | SettingKind::Custom { common: values, .. }) = self.kind
        else {
            return None;
        };
        // Almost anything resembles a very short value.
        let long_values = values.iter().copied().filter(|value| value.len() > 3);
        nearest(&typo.to_lowercase(), long_values)
    }

    /// The path in a value, if it names a file that is not there.
    pub fn missing_file<'a>(&self, value: &'a Value) -> Option<&'a str> {
        if !matches!(self.kind, SettingKind::File) {
            return None;
        }
        value.as_str().filter(|path| !path.is_empty() && !Path::new(path).exists())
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
        assert_eq!(choice.neighbour("a", -1).as_deref(), Some("c"));
        let seconds = SettingKind::Number { min: 0, max: 20, step: 15 };
        assert_eq!(seconds.neighbour("15", 1).as_deref(), Some("20"));
        assert_eq!(seconds.neighbour("5", -1).as_deref(), Some("0"));
    }
}
