//! Reads keys, clicks and pastes from the terminal through crossterm, and turns them into events.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{Burst, Event, Key, Scroll};
use crate::prose::is_control;

/// Nobody types this soon after Esc, so what arrives within it is part of an escape sequence.
const ESCAPE_SEQUENCE_TIME: Duration = Duration::from_millis(20);

/// A long paste reaches a Windows program in pieces, which are no further apart than this.
const LONGEST_GAP_IN_PASTE: Duration = Duration::from_millis(15);

/// How long to wait after a read has failed, as it does while the job is in the background.
const RETRY_DELAY: Duration = Duration::from_millis(50);

/// Reads the terminal for ever, and sends on what happens. crossterm's reader blocks on half an
/// escape sequence, and spins once the window is closed, so this needs a thread to itself.
///
/// `window_size` is the size that the window had before that thread was started.
pub(super) fn read_terminal(sender: &Sender<Event>, window_size: Option<(u16, u16)>) {
    // crossterm reports no resize that comes before it is first polled.
    let is_listening = event::poll(Duration::ZERO).is_ok();
    if is_listening && crossterm::terminal::size().ok() != window_size {
        _ = sender.send(Event::Resized);
    }

    let mut translator = Translator::default();
    loop {
        let Ok(raw_event) = event::read() else {
            std::thread::sleep(RETRY_DELAY);
            continue;
        };
        match translator.translate(raw_event) {
            Some(Event::Key(key)) if cfg!(windows) && Burst::character_of(key).is_some() => {
                send_burst(key, &mut translator, sender);
            }
            Some(event) => _ = sender.send(event),
            None => {}
        }
    }
}

/// Sends a key together with those that came with it, and then whatever event ended them.
fn send_burst(first: Key, translator: &mut Translator, sender: &Sender<Event>) {
    let mut keys = vec![first];
    let mut ending = None;
    while ending.is_none() {
        // A key that comes alone is not kept waiting.
        let wait = if keys.len() == 1 { Duration::ZERO } else { LONGEST_GAP_IN_PASTE };
        if !event::poll(wait).unwrap_or(false) {
            break;
        }
        let Ok(raw_event) = event::read() else { break };
        match translator.translate(raw_event) {
            Some(Event::Key(key)) if Burst::character_of(key).is_some() => keys.push(key),
            other => ending = other,
        }
    }
    _ = sender.send(if keys.len() == 1 { Event::Key(first) } else { Event::Burst(Burst(keys)) });
    if let Some(event) = ending {
        _ = sender.send(event);
    }
}

/// Turns crossterm's events into ours, and evens out the ways in which terminals send a key.
#[derive(Debug, Default)]
pub struct Translator {
    last_key_was_enter: bool,
    /// The keys that have been pressed and not released. Only Windows reports releases.
    keys_down: Vec<KeyCode>,
    /// The escape sequence that the last Esc may have begun.
    sequence: Option<EscapeSequence>,
}

impl Translator {
    /// Our event for one of crossterm's, or `None` if the arcade has no use for it.
    pub fn translate(&mut self, event: event::Event) -> Option<Event> {
        match event {
            event::Event::Key(key) if key.is_release() => self.translate_release(key),
            event::Event::Key(key) => {
                if cfg!(windows) && !self.keys_down.contains(&key.code) {
                    self.keys_down.push(key.code);
                }
                self.translate_key(key)
            }
            event::Event::Mouse(mouse) => translate_mouse(mouse),
            event::Event::Paste(text) => Some(translate_paste(&text)),
            event::Event::Resize(..) => Some(Event::Resized),
            _ => None,
        }
    }

    /// A letter that is typed as an Alt code arrives only as a release, and so does a pasted one that the
    /// keyboard lacks. An ordinary release may name another letter than its press did, as after an accent.
    fn translate_release(&mut self, event: KeyEvent) -> Option<Event> {
        if !self.keys_down.is_empty() {
            let index = self.keys_down.iter().position(|&code| code == event.code).unwrap_or(0);
            self.keys_down.remove(index);
            return None;
        }
        match event.code {
            KeyCode::Char(c) if cfg!(windows) && c.is_alphabetic() && !c.is_ascii() => {
                Some(Event::Key(Key::char(c)))
            }
            _ => None,
        }
    }

    fn translate_key(&mut self, event: KeyEvent) -> Option<Event> {
        if let Some(sequence) = self.sequence.take()
            && let KeyCode::Char(c) = event.code
            && sequence.can_continue_with(c)
        {
            return self.continue_sequence(sequence, c);
        }
        if event.code == KeyCode::Esc {
            self.sequence = Some(EscapeSequence::begin());
        }

        let follows_enter = self.last_key_was_enter;
        self.last_key_was_enter = event.code == KeyCode::Enter;

        let modifiers = without_alt_gr(event.modifiers);
        let has_ctrl = modifiers.contains(KeyModifiers::CONTROL);
        let key = match event.code {
            KeyCode::Char(c) if is_control(c) => return None,
            KeyCode::Char(c) if has_ctrl => ctrl_key(c, follows_enter)?,
            code => Key::Plain(code),
        };

        if !modifiers.contains(KeyModifiers::ALT) {
            Some(Event::Key(key))
        } else if cfg!(windows) {
            // Windows never reports Esc and a key as Alt with that key.
            None
        } else {
            Some(Event::Alt(key))
        }
    }

    /// Adds a character to an escape sequence, and returns the sequence's key if that completes it.
    fn continue_sequence(&mut self, mut sequence: EscapeSequence, c: char) -> Option<Event> {
        sequence.text.push(c);
        if !sequence.is_complete() {
            self.sequence = Some(sequence);
            return None;
        }
        let code = sequence.key_code()?;
        Some(Event::Key(Key::Plain(code)))
    }
}

/// The key that Ctrl with a character stands for.
fn ctrl_key(c: char, follows_enter: bool) -> Option<Key> {
    match c {
        // Ctrl-J is a line feed, which is Enter unless it is the second half of CR LF.
        'j' if follows_enter => None,
        'j' => Some(Key::ENTER),
        'h' => Some(Key::Plain(KeyCode::Backspace)),
        _ => c.to_lowercase().next().map(Key::Ctrl),
    }
}

/// Windows reports AltGr as Ctrl-Alt, with the character that it types.
fn without_alt_gr(modifiers: KeyModifiers) -> KeyModifiers {
    let is_alt_gr = cfg!(windows) && modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    if is_alt_gr { KeyModifiers::NONE } else { modifiers }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Event> {
    let position = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Event::Click(position)),
        MouseEventKind::ScrollUp => Some(Event::Wheel(Scroll::Lines(-1))),
        MouseEventKind::ScrollDown => Some(Event::Wheel(Scroll::Lines(1))),
        _ => None,
    }
}

/// Terminals paste the end of a line as a carriage return.
fn translate_paste(text: &str) -> Event {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.retain(|c| c == '\n' || c == '\t' || !is_control(c));
    Event::Paste(text)
}

/// An escape sequence that crossterm has mistaken for typing.
///
/// When Esc and an arrow arrive together, as they do in tmux, crossterm takes both escape bytes
/// for the Esc, and reports the rest of the arrow as the characters `[` and `A`.
#[derive(Debug)]
struct EscapeSequence {
    began: Instant,
    /// The characters that have followed the Esc.
    text: String,
}

impl EscapeSequence {
    /// Every sequence has one of these straight after the Esc.
    const INTRODUCERS: [char; 2] = ['[', 'O'];

    fn begin() -> Self {
        Self { began: Instant::now(), text: String::new() }
    }

    fn can_continue_with(&self, c: char) -> bool {
        let is_in_time = self.began.elapsed() < ESCAPE_SEQUENCE_TIME;
        let has_introducer = !self.text.is_empty();
        is_in_time && (has_introducer || Self::INTRODUCERS.contains(&c))
    }

    fn after_introducer(&self) -> &str {
        self.text.strip_prefix(Self::INTRODUCERS).unwrap_or_default()
    }

    /// Digits and semicolons are parameters. Any character from `@` upwards ends a sequence.
    fn is_complete(&self) -> bool {
        self.after_introducer().ends_with(|c: char| c >= '@')
    }

    fn key_code(&self) -> Option<KeyCode> {
        match self.after_introducer() {
            "A" => Some(KeyCode::Up),
            "B" => Some(KeyCode::Down),
            "C" => Some(KeyCode::Right),
            "D" => Some(KeyCode::Left),
            "H" | "1~" => Some(KeyCode::Home),
            "F" | "4~" => Some(KeyCode::End),
            "5~" => Some(KeyCode::PageUp),
            "6~" => Some(KeyCode::PageDown),
            _ => None,
        }
    }
}
