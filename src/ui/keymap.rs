//! The one place where keys become commands.

use crossterm::event::KeyCode;

use super::Key::{self, Ctrl, Plain};
use super::keyboard::latin_twin;
use super::{Action, Input, KeyHint, Mode, Scroll};

/// Each action with its name in the config and its usual keys. `step_down` is a second key for
/// `easier`, and has a row of its own so that it yields to a config that has bound that key.
const DEFAULTS: [(Action, &str, &[Key]); 27] = [
    (Action::Up, "up", &[Plain(KeyCode::Up), Key::char('k'), Key::char('w')]),
    (Action::Down, "down", &[Plain(KeyCode::Down), Key::char('j'), Key::char('s')]),
    (Action::Left, "left", &[Plain(KeyCode::Left), Key::char('h'), Key::char('a')]),
    (Action::Right, "right", &[Plain(KeyCode::Right), Key::char('l'), Key::char('d')]),
    (Action::Choose, "choose", &[Key::ENTER, Key::char(' ')]),
    (Action::Back, "back", &[Key::ESC]),
    (Action::Help, "help", &[Key::char('?'), Plain(KeyCode::F(1))]),
    (Action::Hint, "hint", &[Plain(KeyCode::Tab)]),
    (Action::Undo, "undo", &[Key::char('u'), Ctrl('u')]),
    (Action::Redo, "redo", &[Ctrl('r')]),
    (Action::Coach, "coach", &[Ctrl('o')]),
    (Action::Quit, "quit", &[Key::char('q'), Ctrl('c')]),
    (Action::Suspend, "suspend", &[Ctrl('z')]),
    (Action::Repaint, "repaint", &[Ctrl('l')]),
    (Action::Continue, "continue", &[Key::char('c')]),
    (Action::Review, "review", &[Key::char('r')]),
    (Action::OtherSeat, "other_seat", &[Key::char('o')]),
    (Action::Easier, "easier", &[Key::char('e')]),
    (Action::Export, "export", &[Key::char('x')]),
    (Action::Delete, "delete", &[Plain(KeyCode::Delete)]),
    (Action::Shuffle, "shuffle", &[Key::char('/')]),
    (Action::Skip, "skip", &[Key::char('>'), Ctrl('n')]),
    (Action::Explore, "explore", &[Key::char('p')]),
    (Action::Practise, "practise", &[Key::char('m')]),
    (Action::Easier, "step_down", &[Key::char('-')]),
    (Action::Harder, "step_up", &[Key::char('+')]),
    (Action::Players, "players", &[Key::char('n')]),
];

/// How many of those the first release had. A config may have bound a later one's key to something else.
const FIRST_ACTIONS: usize = 22;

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
        DEFAULTS.iter().enumerate().map(|(index, &(action, name, usual))| {
            let rebound = self.rebound.iter().find(|(other, _)| *other == name);
            let is_taken = |key| self.rebound.iter().any(|(_, keys)| keys.contains(key));
            let usual =
                if index >= FIRST_ACTIONS && usual.iter().any(is_taken) { &[] } else { usual };
            (action, name, rebound.map_or(usual, |(_, keys)| keys))
        })
    }

    pub fn clash(&self) -> Option<Clash> {
        let mut rebound =
            self.rebound.iter().flat_map(|(name, keys)| keys.iter().map(|&k| (*name, k)));
        rebound.find_map(|(action, key)| {
            let mut others = self.bindings().filter(|&(_, name, _)| name != action);
            let other = others.find(|(.., keys)| keys.contains(&key)).map(|(_, name, _)| name);
            let fixed = matches!(key, Plain(KeyCode::Char('0'..='9') | KeyCode::Backspace))
                || key == WAY_OUT && action != "quit";
            let other = other.filter(|_| !fixed);
            (fixed || other.is_some()).then_some(Clash { action, key, other })
        })
    }

    pub fn interpret(&self, key: Key, mode: Mode) -> Option<Input> {
        let command = |key: Key| {
            let bound = self.bindings().find(|(.., keys)| keys.contains(&key));
            bound.map(|(action, ..)| Input::Action(action))
        };
        match key {
            WAY_OUT => Some(Input::Action(Action::Quit)),
            // Windows gives Ctrl with the layout's own letter.
            Ctrl(c) => command(key).or_else(|| self.interpret(Ctrl(latin_twin(c)?), mode)),
            Plain(KeyCode::Backspace) => Some(Input::Erase),
            Plain(KeyCode::Char(c)) if mode.types(c) => Some(Input::Char(c)),
            Plain(KeyCode::Char(c)) => {
                // Neither Caps Lock nor the keyboard's layout changes a command.
                let lower = c.to_lowercase().next().unwrap_or(c);
                let mut keys = [lower].into_iter().chain(latin_twin(lower)).map(Key::char);
                // The first move may be e2, which must not change the opponent.
                let is_column = mode == Mode::Cells && c.is_alphabetic();
                let is_meant =
                    |input: &Input| !is_column || *input != Input::Action(Action::Easier);
                keys.find_map(command).filter(is_meant).or(Some(Input::Char(c)))
            }
            // These keep their meaning unless they are bound.
            Plain(code) => command(key).or(match code {
                KeyCode::Enter if !mode.has_commands() => Some(Input::CHOOSE),
                KeyCode::Esc if !mode.has_commands() => Some(Input::BACK),
                KeyCode::PageUp => Some(Input::Scroll(Scroll::Pages(-1))),
                KeyCode::PageDown => Some(Input::Scroll(Scroll::Pages(1))),
                KeyCode::Home => Some(Input::Scroll(Scroll::Start)),
                KeyCode::End => Some(Input::Scroll(Scroll::End)),
                _ => None,
            }),
        }
    }

    /// Whether a letter comes from a keyboard layout on which no command can be typed.
    pub fn is_foreign(letter: char) -> bool {
        let is_latin = letter <= '\u{24f}';
        let lower = letter.to_lowercase().next().unwrap_or(letter);
        letter.is_alphabetic() && !is_latin && latin_twin(lower).is_none()
    }

    /// The keys that work for an action in a mode, the one to show first.
    pub fn keys(&self, action: Action, mode: Mode) -> impl Iterator<Item = Key> {
        let bound = self.bindings().filter(move |&(other, ..)| other == action);
        let bound = bound.flat_map(|(.., keys)| keys.iter().copied());
        let spares = [WAY_OUT, Key::ENTER, Key::ESC].into_iter();
        let is_free = move |key: &Key| !self.bindings().any(|(.., keys)| keys.contains(key));
        let works = move |&key: &Key| self.interpret(key, mode) == Some(Input::Action(action));
        bound.chain(spares.filter(is_free)).filter(works)
    }

    /// A hint's keys as the key bar spells them, if it has any in this mode.
    pub fn spell(&self, hint: KeyHint, mode: Mode) -> Option<String> {
        let actions = match hint {
            KeyHint::Fixed(keys, _) => return Some(keys.to_owned()),
            KeyHint::Bound(actions, _) => actions,
            KeyHint::Does(action, _) => &[action],
        };
        let first_keys = actions.iter().map(|&action| self.keys(action, mode).next());
        let spelled = first_keys.map(|key| {
            Some(match key? {
                Plain(KeyCode::Up) => "↑".to_owned(),
                Plain(KeyCode::Down) => "↓".to_owned(),
                Plain(KeyCode::Left) => "←".to_owned(),
                Plain(KeyCode::Right) => "→".to_owned(),
                other => other.to_string(),
            })
        });
        let spelled: Vec<String> = spelled.collect::<Option<_>>()?;
        let are_short = spelled.iter().all(|key| key.chars().count() == 1);
        Some(spelled.join(if are_short { "" } else { "/" }))
    }

    /// An action's key, for use in a sentence.
    pub fn name(&self, action: Action, mode: Mode) -> String {
        self.keys(action, mode).next().map(|key| key.to_string()).unwrap_or_default()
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
        let quit = Some(Input::Action(Action::Quit));
        assert_eq!(keymap.interpret(Key::char('Q'), Mode::Commands), quit);
        assert_eq!(keymap.interpret(Key::char('q'), Mode::Letters), Some(Input::Char('q')));
        assert_eq!(keymap.name(Action::Quit, Mode::Letters), "Ctrl-C");
    }
}
