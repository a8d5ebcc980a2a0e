//! What can happen at the terminal, before any key is given a meaning.

use std::fmt;

use crate::prose::is_control;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click {
        x: i32,
        y: i32,
    },
    Paste(String),
    Resized,
    /// The process was stopped, and runs again.
    Resumed,
    /// The window is gone.
    Closed,
    /// A signal, by its number, asks the process to end.
    Killed(i32),
}

/// A key that can mean something. Alt combinations never do, so they have no form here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Tab,
    Backspace,
    Delete,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Key); 14] = [
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Enter", Key::Enter),
    ("Space", Key::Char(' ')),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Del", Key::Delete),
    ("Esc", Key::Esc),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

impl Key {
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
            .or(function.filter(|number| (1..=12).contains(number)).map(Self::Function))
            .or(single(name).map(Self::Char))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| key == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Char(c), _) => write!(f, "{c}"),
            (Self::Ctrl(c), _) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(f, "F{number}"),
            (other, _) => write!(f, "{other:?}"),
        }
    }
}
