//! The keys that each action has until a config says otherwise.

use crossterm::event::KeyCode;

use super::Action;
use super::Key::{self, Ctrl, Plain};

pub struct DefaultBinding {
    pub action: Action,
    /// The name of the binding in the config's `[keys]` table.
    pub name: &'static str,
    pub keys: &'static [Key],
    /// Whether the binding gives up its keys, rather than clash, when a config uses one of them.
    /// A config that was written before an action existed may have put its key to another use.
    pub yields: bool,
}

const fn binding(action: Action, name: &'static str, keys: &'static [Key]) -> DefaultBinding {
    DefaultBinding { action, name, keys, yields: false }
}

const fn yielding(action: Action, name: &'static str, keys: &'static [Key]) -> DefaultBinding {
    DefaultBinding { action, name, keys, yields: true }
}

pub const DEFAULT_BINDINGS: &[DefaultBinding] = &[
    binding(Action::Up, "up", &[Plain(KeyCode::Up), Key::char('k'), Key::char('w')]),
    binding(Action::Down, "down", &[Plain(KeyCode::Down), Key::char('j'), Key::char('s')]),
    binding(Action::Left, "left", &[Plain(KeyCode::Left), Key::char('h'), Key::char('a')]),
    binding(Action::Right, "right", &[Plain(KeyCode::Right), Key::char('l'), Key::char('d')]),
    binding(Action::Choose, "choose", &[Key::ENTER, Key::char(' ')]),
    binding(Action::Back, "back", &[Key::ESC]),
    binding(Action::Help, "help", &[Key::char('?'), Plain(KeyCode::F(1))]),
    binding(Action::Hint, "hint", &[Plain(KeyCode::Tab)]),
    binding(Action::Undo, "undo", &[Key::char('u'), Ctrl('u')]),
    binding(Action::Redo, "redo", &[Ctrl('r')]),
    binding(Action::Coach, "coach", &[Ctrl('o')]),
    binding(Action::Quit, "quit", &[Key::char('q'), Ctrl('c')]),
    binding(Action::Suspend, "suspend", &[Ctrl('z')]),
    binding(Action::Repaint, "repaint", &[Ctrl('l')]),
    binding(Action::Continue, "continue", &[Key::char('c')]),
    binding(Action::Review, "review", &[Key::char('r')]),
    binding(Action::OtherSeat, "other_seat", &[Key::char('o')]),
    binding(Action::Easier, "easier", &[Key::char('e')]),
    binding(Action::Export, "export", &[Key::char('x')]),
    binding(Action::Delete, "delete", &[Plain(KeyCode::Delete)]),
    binding(Action::Shuffle, "shuffle", &[Key::char('/')]),
    binding(Action::Skip, "skip", &[Key::char('>'), Ctrl('n')]),
    yielding(Action::Explore, "explore", &[Key::char('p')]),
    yielding(Action::Practise, "practise", &[Key::char('m')]),
    // This second key for `easier` has a row of its own so that it can yield.
    yielding(Action::Easier, "step_down", &[Key::char('-')]),
    yielding(Action::Harder, "step_up", &[Key::char('+')]),
    yielding(Action::Players, "players", &[Key::char('n')]),
    yielding(Action::Search, "search", &[Key::char('t')]),
];
