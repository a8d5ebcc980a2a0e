//! A key, and its name in the config.

use std::fmt;

use crossterm::event::KeyCode;

use crate::prose::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
}

const NAMED: [(&str, KeyCode); 14] = [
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

impl Key {
    pub const ENTER: Self = Self::Plain(KeyCode::Enter);
    pub const ESC: Self = Self::Plain(KeyCode::Esc);

    pub const fn char(c: char) -> Self {
        Self::Plain(KeyCode::Char(c))
    }

    /// Reads a key's name in any case: `k`, `enter`, `Ctrl-U`, `f1`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let single = |text: &str| text.parse::<char>().ok().filter(|&c| !is_control(c));
        if let Some(letter) = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+")) {
            // A terminal sends these four as Backspace, Tab and Enter.
            let distinct = |c: &char| c.is_ascii_lowercase() && !"hijm".contains(*c);
            return single(letter).filter(distinct).map(Self::Ctrl);
        }
        let name = match name.as_str() {
            "escape" => "esc",
            "return" => "enter",
            "delete" => "del",
            other => other,
        };
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
        (NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key))
            .or(function.filter(|number| (1..=12).contains(number)).map(KeyCode::F))
            .or(single(name).map(KeyCode::Char))
            .map(Self::Plain)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = NAMED.iter().find(|&&(_, code)| Self::Plain(code) == *self);
        match (self, name) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Ctrl(c), _) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (Self::Plain(code), _) => code.fmt(f),
        }
    }
}
