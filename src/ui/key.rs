//! A key, and its name in the config.

use std::fmt;
use std::ops::RangeInclusive;

use crossterm::event::KeyCode;

use crate::prose::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
}

const NAMED_KEYS: [(&str, KeyCode); 14] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Enter", KeyCode::Enter),
    ("Space", KeyCode::Char(' ')),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Del", KeyCode::Delete),
    ("Esc", KeyCode::Esc),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];

const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

/// With Ctrl, a terminal sends these letters as Backspace, Tab and Enter.
const AMBIGUOUS_WITH_CTRL: [char; 4] = ['h', 'i', 'j', 'm'];

impl Key {
    pub const ENTER: Self = Self::Plain(KeyCode::Enter);
    pub const ESC: Self = Self::Plain(KeyCode::Esc);

    pub const fn char(c: char) -> Self {
        Self::Plain(KeyCode::Char(c))
    }

    /// Reads a key's name in any case: `k`, `enter`, `Ctrl-U`, `f1`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        match name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+")) {
            Some(letter) => ctrl_letter(letter).map(Self::Ctrl),
            None => code_named(&name).map(Self::Plain),
        }
    }
}

/// The letter that `text` consists of, if it can be bound together with Ctrl.
fn ctrl_letter(text: &str) -> Option<char> {
    let letter = single_character(text)?;
    let can_be_bound = letter.is_ascii_lowercase() && !AMBIGUOUS_WITH_CTRL.contains(&letter);
    if can_be_bound { Some(letter) } else { None }
}

/// The key that has this lower-case name.
fn code_named(name: &str) -> Option<KeyCode> {
    let name = match name {
        "escape" => "esc",
        "return" => "enter",
        "delete" => "del",
        other => other,
    };
    for (known_name, code) in NAMED_KEYS {
        if known_name.eq_ignore_ascii_case(name) {
            return Some(code);
        }
    }
    if let Some(digits) = name.strip_prefix('f')
        && let Ok(number) = digits.parse()
        && FUNCTION_KEYS.contains(&number)
    {
        return Some(KeyCode::F(number));
    }
    single_character(name).map(KeyCode::Char)
}

/// The one printable character that `text` consists of.
fn single_character(text: &str) -> Option<char> {
    let c = text.parse().ok()?;
    if is_control(c) { None } else { Some(c) }
}

fn name_of(code: KeyCode) -> Option<&'static str> {
    let (name, _) = NAMED_KEYS.into_iter().find(|&(_, known_code)| known_code == code)?;
    Some(name)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Plain(code) => match name_of(code) {
                Some(name) => f.write_str(name),
                None => code.fmt(f),
            },
        }
    }
}
