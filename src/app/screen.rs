//! The trait for one state of the arcade, and the ways from one state to another.

use std::time::Duration;

use super::Context;
use crate::play::GameKind;
use crate::ui::{Area, Canvas, Input, KeyHint, Mode};

pub enum Transition {
    Stay,
    /// Shows a screen on top of this one.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Goes back to the screen underneath.
    Close,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// What the help screen says about a screen.
pub struct Topic {
    pub title: &'static str,
    /// The game that it is about, if it is about one.
    pub game: Option<&'static dyn GameKind>,
    pub text: String,
}

impl Topic {
    pub fn general(title: &'static str, text: &str) -> Self {
        Self { title, game: None, text: text.to_owned() }
    }

    pub fn of_game(cabinet: &'static dyn GameKind, text: String) -> Self {
        Self { title: cabinet.info().title, game: Some(cabinet), text }
    }
}

pub trait Screen {
    /// Drawing reads state, and changes nothing.
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// The keys for the key bar, the most needed first.
    fn keys(&self, context: &Context) -> Vec<KeyHint>;

    /// `None` for the help screen itself, which the help key closes.
    fn help(&self, context: &Context) -> Option<Topic>;

    fn mode(&self) -> Mode {
        Mode::Commands
    }

    /// Time has passed while this screen was on top.
    fn advance(&mut self, _time: Duration, _context: &mut Context) {}

    /// How soon [`Screen::advance`] will change the picture, if it will.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// The screen on top of this one has closed.
    fn resume(&mut self, _context: &mut Context) {}

    /// Writes what has changed to the disk. Returns whether that changed the picture.
    fn persist(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// The arcade is ending.
    fn leave(&mut self, _context: &mut Context) {}
}
