//! The one place where keys become commands.

use super::Key::{self, Char, Ctrl};
use super::{Action, Input, KeyHint, Mode};

/// Each action with its name in the config and its usual keys.
const DEFAULTS: [(Action, &str, &[Key]); 22] = [
    (Action::Up, "up", &[Key::Up, Char('k'), Char('w')]),
    (Action::Down, "down", &[Key::Down, Char('j'), Char('s')]),
    (Action::Left, "left", &[Key::Left, Char('h'), Char('a')]),
    (Action::Right, "right", &[Key::Right, Char('l'), Char('d')]),
    (Action::Choose, "choose", &[Key::Enter, Char(' ')]),
    (Action::Back, "back", &[Key::Esc]),
    (Action::Help, "help", &[Char('?'), Key::Function(1)]),
    (Action::Hint, "hint", &[Key::Tab]),
    (Action::Undo, "undo", &[Char('u'), Ctrl('u')]),
    (Action::Redo, "redo", &[Ctrl('r')]),
    (Action::Coach, "coach", &[Ctrl('o')]),
    (Action::Quit, "quit", &[Char('q'), Ctrl('c')]),
    (Action::Suspend, "suspend", &[Ctrl('z')]),
    (Action::Repaint, "repaint", &[Ctrl('l')]),
    (Action::Continue, "continue", &[Char('c')]),
    (Action::Review, "review", &[Char('r')]),
    (Action::OtherSeat, "other_seat", &[Char('o')]),
    (Action::Easier, "easier", &[Char('e')]),
    (Action::Export, "export", &[Char('x')]),
    (Action::Delete, "delete", &[Key::Delete]),
    (Action::Shuffle, "shuffle", &[Char('/')]),
    (Action::Skip, "skip", &[Char('>'), Ctrl('n')]),
];

/// Ctrl-C quits whatever the config says, so that there is always a way out.
const WAY_OUT: Key = Ctrl('c');

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// The keys that replace an action's usual ones, by the action's name.
    rebound: Vec<(&'static str, Vec<Key>)>,
}

/// A key that a rebound action would share with something else.
#[derive(Debug)]
pub struct Clash {
    pub action: &'static str,
    pub key: Key,
    /// The other action, or `None` if the key has a fixed meaning.
    pub other: Option<&'static str>,
}

impl Keymap {
    pub fn names() -> impl Iterator<Item = &'static str> {
        DEFAULTS.iter().map(|&(_, name, _)| name)
    }

    pub fn rebind(&mut self, name: &'static str, keys: Vec<Key>) {
        self.rebound.push((name, keys));
    }

    /// Every action with its name and the keys in force.
    pub fn bindings(&self) -> impl Iterator<Item = (Action, &'static str, &[Key])> {
        DEFAULTS.iter().map(|&(action, name, usual)| {
            let rebound = self.rebound.iter().find(|(other, _)| *other == name);
            (action, name, rebound.map_or(usual, |(_, keys)| keys))
        })
    }

    pub fn clash(&self) -> Option<Clash> {
        let mut rebound =
            self.rebound.iter().flat_map(|(name, keys)| keys.iter().map(|&k| (*name, k)));
        rebound.find_map(|(action, key)| {
            let mut others = self.bindings().filter(|&(_, name, _)| name != action);
            let other = others.find(|(.., keys)| keys.contains(&key)).map(|(_, name, _)| name);
            let fixed = matches!(key, Char('0'..='9') | Key::Backspace)
                || key == WAY_OUT && action != "quit";
            (fixed || other.is_some()).then_some(Clash {
                action,
                key,
                other: other.filter(|_| !fixed),
            })
        })
    }

    pub fn interpret(&self, key: Key, mode: Mode) -> Option<Input> {
        let bound = |key: Key| self.bindings().find(|(.., keys)| keys.contains(&key));
        let command = |key: Key| bound(key).map(|(action, ..)| Input::Action(action));
        match key {
            WAY_OUT => Some(Input::Action(Action::Quit)),
            Key::Backspace => Some(Input::Erase),
            Char(c) if is_typing(key, mode) => Some(Input::Char(c)),
            // Caps Lock changes nothing.
            Char(c) => command(Char(c.to_lowercase().next().unwrap_or(c))).or(Some(Input::Char(c))),
            // Whatever else is bound, typing can be finished or left.
            Key::Enter if mode != Mode::Commands => {
                command(key).or(Some(Input::Action(Action::Choose)))
            }
            Key::Esc if mode != Mode::Commands => {
                command(key).or(Some(Input::Action(Action::Back)))
            }
            _ => command(key),
        }
    }

    /// The keys that work for an action in a mode, the one to show first.
    pub fn keys(&self, action: Action, mode: Mode) -> impl Iterator<Item = Key> {
        let bound = self.bindings().filter(move |&(other, ..)| other == action);
        let bound = bound.flat_map(|(.., keys)| keys.iter().copied());
        let spares = [WAY_OUT, Key::Enter, Key::Esc].into_iter();
        let spares =
            spares.filter(move |key| !self.bindings().any(|(.., keys)| keys.contains(key)));
        bound
            .chain(spares)
            .filter(move |&key| self.interpret(key, mode) == Some(Input::Action(action)))
    }

    /// A hint's keys as the key bar spells them, if it has any in this mode.
    pub fn spell(&self, hint: KeyHint, mode: Mode) -> Option<String> {
        let actions = match hint {
            KeyHint::Fixed(keys, _) => return Some(keys.to_owned()),
            KeyHint::Bound(actions, _) => actions,
        };
        let first_keys = actions.iter().map(|&action| self.keys(action, mode).next());
        let spelled = first_keys.map(|key| {
            Some(match key? {
                Key::Up => "↑".to_owned(),
                Key::Down => "↓".to_owned(),
                Key::Left => "←".to_owned(),
                Key::Right => "→".to_owned(),
                other => other.to_string(),
            })
        });
        let spelled: Vec<String> = spelled.collect::<Option<_>>()?;
        Some(spelled.join(if spelled.iter().all(|key| key.chars().count() == 1) {
            ""
        } else {
            "/"
        }))
    }

    /// An action's key, for use in a sentence.
    pub fn name(&self, action: Action, mode: Mode) -> String {
        self.keys(action, mode).next().map(|key| key.to_string()).unwrap_or_default()
    }
}

fn is_typing(key: Key, mode: Mode) -> bool {
    match (key, mode) {
        (Char(_), Mode::Text) => true,
        (Char(c), Mode::Letters) => c.is_alphabetic(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_usual_key() {
        let mut keymap = Keymap::default();
        DEFAULTS.iter().for_each(|&(_, name, keys)| keymap.rebind(name, keys.to_vec()));
        assert!(keymap.clash().is_none());
    }

    #[test]
    fn q_is_a_letter_in_a_word_game_and_the_key_bar_offers_ctrl_c() {
        let keymap = Keymap::default();
        assert_eq!(keymap.interpret(Char('Q'), Mode::Commands), Some(Input::Action(Action::Quit)));
        assert_eq!(keymap.interpret(Char('q'), Mode::Letters), Some(Input::Char('q')));
        assert_eq!(keymap.name(Action::Quit, Mode::Letters), "Ctrl-C");
    }
}
