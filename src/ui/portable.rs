//! Waiting where there are no Unix signals: crossterm reads the events.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::{Event, Key};

pub struct Events;

impl Events {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn wait(
        &mut self,
        timeout: Option<Duration>,
        events: &mut VecDeque<Event>,
    ) -> io::Result<()> {
        if timeout.map_or(Ok(true), event::poll)? {
            events.extend(match event::read()? {
                event::Event::Key(key) if key.is_press() => translate(key).map(Event::Key),
                event::Event::Mouse(mouse)
                    if mouse.kind == MouseEventKind::Down(MouseButton::Left) =>
                {
                    Some(Event::Click { x: mouse.column.into(), y: mouse.row.into() })
                }
                event::Event::Paste(text) => Some(Event::Paste(text)),
                event::Event::Resize(..) => Some(Event::Resized),
                _ => None,
            });
        }
        Ok(())
    }

    pub fn fatal_signal(&mut self) -> Option<i32> {
        None
    }
}

pub fn window_size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

fn translate(key: KeyEvent) -> Option<Key> {
    match key.code {
        _ if key.modifiers.contains(KeyModifiers::ALT) => None,
        KeyCode::Char(c) if key.modifiers.contains(KeyModifiers::CONTROL) => Some(Key::Ctrl(c)),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::F(number) => Some(Key::Function(number)),
        other => Key::named(&format!("{other:?}")),
    }
}

pub fn survive_file_limits() {}

/// There is no job control here.
pub fn stop_job() {}

pub fn die_of(signal: i32) {
    std::process::exit(128 + signal);
}
