//! Turns the bytes that a Unix terminal sends into events.
//!
//! crossterm's reader is not used on Unix: it blocks on half an escape sequence, stalls on a
//! long paste, and spins once the window is closed.

use std::time::Duration;

use super::{Event, Key};
use crate::prose::is_control;

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A paste can only fill in a name or a path, so the rest of a longer one is dropped.
const LONGEST_PASTE: usize = 4096;
const LONGEST_SEQUENCE: usize = 32;

#[derive(Debug, Default)]
pub struct Decoder {
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
}

/// What the pending bytes amount to.
enum Reading {
    Incomplete,
    Meaningless,
    PasteBegins,
    Complete(Event),
}

impl Decoder {
    pub fn feed(&mut self, byte: u8, events: &mut impl Extend<Event>) {
        if self.paste.is_some() {
            return self.feed_paste(byte, events);
        }
        // A byte that cannot continue a sequence ends it, and then counts in its own right.
        let continues = match self.pending.first() {
            Some(&ESC) => byte >= b' ',
            Some(_) => (0x80..0xc0).contains(&byte),
            None => true,
        };
        if !continues {
            self.flush(events);
        }
        self.pending.push(byte);
        match read(&self.pending) {
            Reading::Incomplete if self.pending.len() < LONGEST_SEQUENCE => return,
            Reading::Incomplete | Reading::Meaningless => {}
            Reading::PasteBegins => self.paste = Some(Vec::new()),
            Reading::Complete(event) => events.extend([event]),
        }
        self.pending.clear();
    }

    fn feed_paste(&mut self, byte: u8, events: &mut impl Extend<Event>) {
        self.pending.push(byte);
        while !PASTE_END.starts_with(&self.pending) {
            let pasted = self.pending.remove(0);
            if let Some(paste) = self.paste.as_mut().filter(|paste| paste.len() < LONGEST_PASTE) {
                paste.push(pasted);
            }
        }
        if self.pending == PASTE_END {
            self.flush(events);
        }
    }

    /// How long to wait for the rest of a sequence before calling [`Decoder::flush`].
    pub fn patience(&self) -> Option<Duration> {
        match (&self.paste, self.pending.as_slice()) {
            (None, []) => None,
            (None, [ESC]) => Some(Duration::from_millis(25)),
            (None, _) => Some(Duration::from_millis(250)),
            (Some(_), _) => Some(Duration::from_secs(2)),
        }
    }

    /// Takes what has come as all there is: a lone escape byte is the Esc key.
    pub fn flush(&mut self, events: &mut impl Extend<Event>) {
        if let Some(bytes) = self.paste.take() {
            events.extend([Event::Paste(String::from_utf8_lossy(&bytes).replace(is_control, ""))]);
        } else if self.pending == [ESC] {
            events.extend([Event::Key(Key::Esc)]);
        }
        self.pending.clear();
    }
}

fn key(key: Key) -> Reading {
    Reading::Complete(Event::Key(key))
}

fn read(bytes: &[u8]) -> Reading {
    match bytes {
        [b'\r' | b'\n'] => key(Key::Enter),
        [b'\t'] => key(Key::Tab),
        [0x7f | 0x08] => key(Key::Backspace),
        [letter @ 1..=26] => key(Key::Ctrl(char::from(b'a' + letter - 1))),
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => Reading::Incomplete,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => key(Key::Function(last - b'A' + 1)),
        // A mouse report in the old form, whose three bytes would otherwise be typed.
        [ESC, b'[', b'M', rest @ ..] if rest.len() < 3 => Reading::Incomplete,
        [ESC, b'[', b'M', ..] => Reading::Meaningless,
        [ESC, b'[' | b'O', parameters @ .., last @ b'@'..=b'~'] => sequence(parameters, *last),
        [ESC, b'[' | b'O', ..] => Reading::Incomplete,
        [ESC, with_alt @ ..] => match character(with_alt) {
            Reading::Incomplete => Reading::Incomplete,
            _ => Reading::Meaningless,
        },
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Reading {
    match str::from_utf8(bytes).map(|text| text.chars().next()) {
        Ok(Some(c)) if !is_control(c) => key(Key::Char(c)),
        Err(error) if error.error_len().is_none() => Reading::Incomplete,
        _ => Reading::Meaningless,
    }
}

fn sequence(parameters: &[u8], last: u8) -> Reading {
    let text = String::from_utf8_lossy(parameters);
    let numbers: Vec<u16> = text.trim_start_matches('<').split(';').flat_map(str::parse).collect();
    match (last, numbers.as_slice()) {
        (b'A', _) => key(Key::Up),
        (b'B', _) => key(Key::Down),
        (b'C', _) => key(Key::Right),
        (b'D', _) => key(Key::Left),
        (b'H', _) | (b'~', [1 | 7]) => key(Key::Home),
        (b'F', _) | (b'~', [4 | 8]) => key(Key::End),
        (b'P'..=b'S', []) => key(Key::Function(last - b'P' + 1)),
        (b'M', []) => key(Key::Enter),
        (b'M', &[0, x, y]) => {
            Reading::Complete(Event::Click { x: i32::from(x) - 1, y: i32::from(y) - 1 })
        }
        (b'~', [3]) => key(Key::Delete),
        (b'~', [5]) => key(Key::PageUp),
        (b'~', [6]) => key(Key::PageDown),
        (b'~', &[code @ 11..=15]) => key(Key::Function(code as u8 - 10)),
        (b'~', &[code @ 17..=21]) => key(Key::Function(code as u8 - 11)),
        (b'~', &[code @ 23..=24]) => key(Key::Function(code as u8 - 12)),
        (b'~', [200]) => Reading::PasteBegins,
        _ => Reading::Meaningless,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = Vec::new();
        bytes.iter().for_each(|&byte| decoder.feed(byte, &mut events));
        decoder.flush(&mut events);
        events
    }

    #[test]
    fn keys_are_read_in_each_form_that_terminals_send() {
        let keys =
            [Key::Up, Key::Up, Key::Function(1), Key::Function(1), Key::Char('é'), Key::Backspace];
        assert_eq!(decode("\x1b[A\x1bOA\x1bOP\x1b[[Aé\x08".as_bytes()), keys.map(Event::Key));
    }

    #[test]
    fn alt_letters_mean_nothing_and_a_quick_second_escape_is_kept() {
        assert_eq!(decode("\x1be\x1bé".as_bytes()), []);
        assert_eq!(decode(b"\x1b\x1b\x03"), [Key::Esc, Key::Esc, Key::Ctrl('c')].map(Event::Key));
    }

    #[test]
    fn a_paste_is_one_event_without_its_control_codes() {
        let events = decode(b"\x1b[200~a\r\x1b[Ab\x1b[201~c");
        assert_eq!(events, [Event::Paste("a[Ab".into()), Event::Key(Key::Char('c'))]);
    }

    #[test]
    fn only_a_press_of_the_left_button_is_a_click() {
        assert_eq!(
            decode(b"\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<2;5;3M\x1b[M abz")[..1],
            [Event::Click { x: 4, y: 2 }]
        );
        assert_eq!(decode(b"\x1b[<0;5;3m\x1b[<2;5;3M\x1b[M ab"), []);
    }
}
