//! What happens at the terminal. Threads wait for it, and send it down one channel to the loop.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::terminal::size;
use ratatui::layout::{Position, Size};

use super::{Key, Scroll};
use crate::prose::is_control;

/// A paste can only fill in a name, a path or a word, so the rest of a longer one is dropped.
const LONGEST_PASTE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// Alt with a key, which is also how a terminal sends Esc and then that key, if they come close.
    Alt(Key),
    Click(Position),
    Wheel(Scroll),
    Paste(String),
    Resized,
    /// A signal asks the process to stop until `fg`.
    Suspended,
    /// The process was stopped, and runs again.
    Resumed,
    /// A signal, by its number, asks the process to end. A closed window is a hang-up.
    Killed(i32),
}

/// Turns crossterm's events into ours, and evens out the ways in which terminals send a key.
#[derive(Debug, Default)]
pub struct Translator {
    after_enter: bool,
    /// When Esc came, and the rest of an escape sequence that has followed it.
    after_esc: Option<(Instant, String)>,
}

/// The key whose escape sequence ends so.
fn key_ending_in(sequence: &str) -> Option<KeyCode> {
    use KeyCode::{Down, End, Home, Left, PageDown, PageUp, Right, Up};
    let endings = ["A", "B", "C", "D", "H", "1~", "F", "4~", "5~", "6~"];
    let mut keys =
        endings.into_iter().zip([Up, Down, Right, Left, Home, Home, End, End, PageUp, PageDown]);
    keys.find(|&(ending, _)| ending == sequence).map(|(_, key)| key)
}

impl Translator {
    pub fn translate(&mut self, event: event::Event) -> Option<Event> {
        match event {
            event::Event::Key(key) if !key.is_release() => self.key(key),
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Event::Click((mouse.column, mouse.row).into()))
                }
                MouseEventKind::ScrollUp => Some(Event::Wheel(Scroll::Lines(-1))),
                MouseEventKind::ScrollDown => Some(Event::Wheel(Scroll::Lines(1))),
                _ => None,
            },
            event::Event::Paste(text) => Some(Event::Paste(
                text.chars().filter(|&c| !is_control(c)).take(LONGEST_PASTE).collect(),
            )),
            event::Event::Resize(..) => Some(Event::Resized),
            _ => None,
        }
    }

    fn key(&mut self, KeyEvent { code, mut modifiers, .. }: KeyEvent) -> Option<Event> {
        // When Esc and an arrow arrive together, as they do in tmux, crossterm takes both escape
        // bytes for the Esc, and the rest of the arrow for typing. No hand is that quick.
        let after_esc = self.after_esc.take().filter(|(time, _)| time.elapsed().as_millis() < 20);
        if let (Some((time, mut sequence)), KeyCode::Char(c)) = (after_esc, code) {
            sequence.push(c);
            match sequence.strip_prefix(['[', 'O']) {
                Some(rest) if rest.ends_with(|c: char| c >= '@') => {
                    return Some(Event::Key(Key::Plain(key_ending_in(rest)?)));
                }
                Some(_) => {
                    self.after_esc = Some((time, sequence));
                    return None;
                }
                None => {}
            }
        }
        self.after_esc = (code == KeyCode::Esc).then(|| (Instant::now(), String::new()));
        let after_enter = std::mem::replace(&mut self.after_enter, code == KeyCode::Enter);
        // Windows reports AltGr as Ctrl-Alt, with the character that it types.
        if cfg!(windows) && modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            modifiers = KeyModifiers::NONE;
        }
        let key = match (code, modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char(c), _) if is_control(c) => return None,
            // A line feed is Enter, unless it is the second half of CR LF.
            (KeyCode::Char('j'), true) if after_enter => return None,
            (KeyCode::Char('j'), true) => Key::ENTER,
            (KeyCode::Char('h'), true) => Key::Plain(KeyCode::Backspace),
            (KeyCode::Char(c), true) => Key::Ctrl(c.to_lowercase().next()?),
            (code, _) => Key::Plain(code),
        };
        match modifiers.contains(KeyModifiers::ALT) {
            // On Windows, Alt is never an Esc in disguise.
            true if cfg!(windows) => None,
            true => Some(Event::Alt(key)),
            false => Some(Event::Key(key)),
        }
    }

    /// Reads the terminal for ever. crossterm's reader blocks on half an escape sequence, and
    /// spins once the window is closed, so it has a thread to itself.
    pub(super) fn forward(mut self, drawn: Size, sender: &Sender<Event>) {
        // crossterm hears of no resize before it is first polled.
        if event::poll(Duration::ZERO).is_ok() && size().is_ok_and(|now| drawn != now.into()) {
            _ = sender.send(Event::Resized);
        }
        loop {
            match event::read().map(|event| self.translate(event)) {
                Ok(event) => event.into_iter().for_each(|event| _ = sender.send(event)),
                // A job in the background may not read.
                Err(_) => std::thread::sleep(Duration::from_millis(50)),
            }
        }
    }
}

/// The loop's end of the channel.
pub struct Events {
    receiver: Receiver<Event>,
    /// Events that have been seen to be waiting, but not yet taken.
    seen: RefCell<VecDeque<Event>>,
}

impl Events {
    pub(super) fn new(receiver: Receiver<Event>) -> Self {
        Self { receiver, seen: RefCell::default() }
    }

    /// Whether an event of some kind has come, and has not been taken.
    pub fn has(&self, is_wanted: impl Fn(&Event) -> bool) -> bool {
        let mut seen = self.seen.borrow_mut();
        seen.extend(self.receiver.try_iter());
        seen.iter().any(is_wanted)
    }

    /// The next event, or nothing if `timeout` passes first.
    pub fn next(&self, timeout: Option<Duration>) -> Option<Event> {
        self.seen.borrow_mut().pop_front().or_else(|| match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        })
    }
}
