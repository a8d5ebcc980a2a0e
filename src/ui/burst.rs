//! Keys that arrived faster than anyone types. On Windows, that is all that shows of a paste.

use crossterm::event::KeyCode;

use super::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burst(pub Vec<Key>);

impl Burst {
    /// The character that pasted text would have had, to give this key.
    pub fn character_of(key: Key) -> Option<char> {
        match key {
            Key::Plain(KeyCode::Char(c)) => Some(c),
            Key::Plain(KeyCode::Enter) => Some('\n'),
            Key::Plain(KeyCode::Tab) => Some('\t'),
            _ => None,
        }
    }

    /// The keys as text, if an Enter or a Tab comes before their end. Either could leave a text field,
    /// and let the rest of the text loose as commands. Any other burst is harmless as keys.
    pub fn as_paste(&self) -> Option<String> {
        let text: String = self.0.iter().filter_map(|&key| Self::character_of(key)).collect();
        let last_line_unended = text.strip_suffix('\n').unwrap_or(&text);
        if last_line_unended.contains(['\n', '\t']) { Some(text) } else { None }
    }
}
