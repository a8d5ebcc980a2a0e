//! The one place where keys become commands.

use crossterm::event::KeyCode;

use super::Key::{self, Ctrl, Plain};
use super::bindings::{DEFAULT_BINDINGS, DefaultBinding};
use super::keyboard::latin_on_same_key;
use super::{Action, Input, KeyHint, Mode, Scroll};

/// Ctrl-C quits whatever the config says, so that there is always a way out.
const ALWAYS_QUITS: Key = Ctrl('c');

/// The keys that can stand for an action even when they are bound to none.
const FALLBACK_KEYS: [Key; 5] =
    [ALWAYS_QUITS, Key::ENTER, Key::ESC, Plain(KeyCode::Up), Plain(KeyCode::Down)];

/// The end of Unicode's block Latin Extended-B.
const LAST_LATIN_LETTER: char = '\u{24f}';

/// The default bindings, with the config's changes to them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    rebindings: Vec<Rebinding>,
}

/// The keys that a config gives an action in place of its usual ones.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Rebinding {
    name: &'static str,
    keys: Vec<Key>,
}

/// A key that a rebound action would share with something else.
#[derive(Debug)]
pub struct Clash {
    pub action: &'static str,
    pub key: Key,
    /// The other action, or `None` if the key has a fixed meaning.
    pub other: Option<&'static str>,
}

// From a key to what it means.
impl Keymap {
    /// What a key means in a mode, if anything.
    pub fn interpret(&self, key: Key, mode: Mode) -> Option<Input> {
        match key {
            Ctrl(letter) => self.ctrl_action(letter).map(Input::Action),
            Plain(KeyCode::Backspace) => Some(Input::Erase),
            Plain(KeyCode::Char(c)) => Some(self.interpret_char(c, mode)),
            Plain(code) => match self.action_of(key) {
                Some(action) => Some(Input::Action(action)),
                None => unbound_meaning(code, mode),
            },
        }
    }

    fn ctrl_action(&self, letter: char) -> Option<Action> {
        if Ctrl(letter) == ALWAYS_QUITS {
            return Some(Action::Quit);
        }
        if let Some(action) = self.action_of(Ctrl(letter)) {
            return Some(action);
        }
        // Windows reports Ctrl with the layout's own letter, which may be Cyrillic or Greek.
        let latin = latin_on_same_key(letter)?;
        self.ctrl_action(latin)
    }

    fn interpret_char(&self, c: char, mode: Mode) -> Input {
        if mode.types(c) {
            return Input::Char(c);
        }
        let may_name_a_column = mode == Mode::Cells && c.is_alphabetic();
        match self.char_action(c) {
            // The first move may be e2, whose e must not change the opponent.
            Some(Action::Easier) if may_name_a_column => Input::Char(c),
            Some(action) => Input::Action(action),
            None => Input::Char(c),
        }
    }

    /// The action of a character's key. Neither Caps Lock nor the keyboard's layout changes it.
    fn char_action(&self, c: char) -> Option<Action> {
        let lower = lower_case(c);
        if let Some(action) = self.action_of(Key::char(lower)) {
            return Some(action);
        }
        let latin = latin_on_same_key(lower)?;
        self.action_of(Key::char(latin))
    }

    /// The action that exactly this key is bound to.
    fn action_of(&self, key: Key) -> Option<Action> {
        for binding in DEFAULT_BINDINGS {
            if self.keys_in_force(binding).contains(&key) {
                return Some(binding.action);
            }
        }
        None
    }

    fn keys_in_force(&self, binding: &DefaultBinding) -> &[Key] {
        let rebinding = self.rebindings.iter().find(|rebinding| rebinding.name == binding.name);
        if let Some(rebinding) = rebinding {
            return &rebinding.keys;
        }
        if binding.yields && binding.keys.iter().any(|&key| self.config_uses(key)) {
            return &[];
        }
        binding.keys
    }

    fn config_uses(&self, key: Key) -> bool {
        self.rebindings.iter().any(|rebinding| rebinding.keys.contains(&key))
    }

    /// Whether a letter comes from a keyboard layout on which no command can be typed.
    pub fn is_foreign(letter: char) -> bool {
        let is_latin = letter <= LAST_LATIN_LETTER;
        letter.is_alphabetic() && !is_latin && latin_on_same_key(lower_case(letter)).is_none()
    }
}

/// What a key means when it is bound to no action. A config may have moved an action to a letter,
/// which is no command while the player is typing, so the action's usual key then stands in.
fn unbound_meaning(code: KeyCode, mode: Mode) -> Option<Input> {
    match code {
        KeyCode::Enter if !mode.has_commands() => Some(Input::CHOOSE),
        KeyCode::Esc if !mode.has_commands() => Some(Input::BACK),
        KeyCode::Up if mode == Mode::Text => Some(Input::Action(Action::Up)),
        KeyCode::Down if mode == Mode::Text => Some(Input::Action(Action::Down)),
        KeyCode::PageUp => Some(Input::Scroll(Scroll::Pages(-1))),
        KeyCode::PageDown => Some(Input::Scroll(Scroll::Pages(1))),
        KeyCode::Home => Some(Input::Scroll(Scroll::Start)),
        KeyCode::End => Some(Input::Scroll(Scroll::End)),
        _ => None,
    }
}

fn lower_case(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

// From an action to the keys that a screen shows for it.
impl Keymap {
    /// The keys that work for an action in a mode, the one to show first.
    pub fn keys(&self, action: Action, mode: Mode) -> impl Iterator<Item = Key> {
        let mut keys = Vec::new();
        for binding in DEFAULT_BINDINGS {
            if binding.action == action {
                keys.extend_from_slice(self.keys_in_force(binding));
            }
        }
        for key in FALLBACK_KEYS {
            if self.action_of(key).is_none() {
                keys.push(key);
            }
        }
        keys.retain(|&key| self.interpret(key, mode) == Some(Input::Action(action)));
        keys.into_iter()
    }

    /// A hint's keys as the key bar spells them, if each of its actions has one in this mode.
    pub fn spell(&self, hint: KeyHint, mode: Mode) -> Option<String> {
        match hint {
            KeyHint::Fixed(keys, _) => Some(keys.to_owned()),
            KeyHint::Bound(actions, _) => self.spell_actions(actions, mode),
            KeyHint::Does(action, _) => self.spell_actions(&[action], mode),
        }
    }

    fn spell_actions(&self, actions: &[Action], mode: Mode) -> Option<String> {
        let mut names = Vec::new();
        for &action in actions {
            let key = self.keys(action, mode).next()?;
            names.push(short_name(key));
        }
        let are_single_characters = names.iter().all(|name| name.chars().count() == 1);
        let separator = if are_single_characters { "" } else { "/" };
        Some(names.join(separator))
    }

    /// An action's key, for use in a sentence. It is empty if the action has none in this mode.
    pub fn name(&self, action: Action, mode: Mode) -> String {
        match self.keys(action, mode).next() {
            Some(key) => key.to_string(),
            None => String::new(),
        }
    }
}

fn short_name(key: Key) -> String {
    match key {
        Plain(KeyCode::Up) => "↑".to_owned(),
        Plain(KeyCode::Down) => "↓".to_owned(),
        Plain(KeyCode::Left) => "←".to_owned(),
        Plain(KeyCode::Right) => "→".to_owned(),
        other => other.to_string(),
    }
}

// What the config needs, to change the bindings and to list them.
impl Keymap {
    /// The names that a config can bind keys to.
    pub fn names() -> impl Iterator<Item = &'static str> {
        DEFAULT_BINDINGS.iter().map(|binding| binding.name)
    }

    pub fn rebind(&mut self, name: &'static str, keys: Vec<Key>) {
        self.rebindings.push(Rebinding { name, keys });
    }

    /// The name of every action in the config, with the keys that are in force for it.
    pub fn bindings(&self) -> impl Iterator<Item = (&'static str, &[Key])> {
        DEFAULT_BINDINGS.iter().map(|binding| (binding.name, self.keys_in_force(binding)))
    }

    /// The first rebound key that also means something else.
    pub fn clash(&self) -> Option<Clash> {
        for rebinding in &self.rebindings {
            for &key in &rebinding.keys {
                if let Some(clash) = self.clash_over(key, rebinding.name) {
                    return Some(clash);
                }
            }
        }
        None
    }

    fn clash_over(&self, key: Key, action: &'static str) -> Option<Clash> {
        let is_for_typing = matches!(key, Plain(KeyCode::Char('0'..='9') | KeyCode::Backspace));
        let would_not_quit = key == ALWAYS_QUITS && action != "quit";
        if is_for_typing || would_not_quit {
            return Some(Clash { action, key, other: None });
        }
        for other in DEFAULT_BINDINGS {
            if other.name != action && self.keys_in_force(other).contains(&key) {
                return Some(Clash { action, key, other: Some(other.name) });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_usual_key() {
        let mut keymap = Keymap::default();
        for binding in DEFAULT_BINDINGS {
            keymap.rebind(binding.name, binding.keys.to_vec());
        }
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

    #[test]
    fn unbound_up_and_down_arrows_keep_their_actions_only_while_text_is_typed() {
        for (name, code, action) in
            [("up", KeyCode::Up, Action::Up), ("down", KeyCode::Down, Action::Down)]
        {
            let mut keymap = Keymap::default();
            keymap.rebind(name, vec![Key::char('i')]);
            let arrow = Plain(code);
            assert_eq!(keymap.interpret(arrow, Mode::Text), Some(Input::Action(action)));
            assert_eq!(keymap.keys(action, Mode::Text).next(), Some(arrow));
            assert_eq!(keymap.interpret(Key::char('i'), Mode::Text), Some(Input::Char('i')));
            for mode in [Mode::Commands, Mode::Cells, Mode::Letters] {
                assert_eq!(keymap.interpret(arrow, mode), None);
            }
        }
    }

    #[test]
    fn an_arrow_that_is_bound_to_another_action_has_that_action_in_text_too() {
        let mut keymap = Keymap::default();
        keymap.rebind("up", vec![Key::char('i')]);
        keymap.rebind("hint", vec![Plain(KeyCode::Up)]);
        let input = keymap.interpret(Plain(KeyCode::Up), Mode::Text);
        assert_eq!(input, Some(Input::Action(Action::Hint)));
    }
}
