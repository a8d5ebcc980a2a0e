//! The trait for one state of the arcade, and the ways from one state to another.

use std::time::Duration;

use jiff::civil::Date;

use super::context::Context;
use crate::play::GameKind;
use crate::session::Start;
use crate::stop::Stop;
use crate::ui::prelude::*;

/// A screen to go to. Screens name one another only so, and never import one another.
pub enum Route {
    Setup(&'static GameKind),
    Play(Start),
    Review(Start),
    /// From a match's last position; and whether the best line is played out at once.
    Explore(Start, bool),
    Saves,
    Daily(Date),
    Players,
    Puzzles,
    Stats,
    Settings,
}

impl Route {
    /// The opening of a board game, with the options that a new game would have.
    pub fn explore(kind: &'static GameKind, context: &Context) -> Self {
        Self::Explore(Start::New(kind, context.given(kind), None), false)
    }
}

pub enum Transition {
    Stay,
    /// The input must wait: give it again once there has been time for [`Screen::work`].
    Later,
    /// Shows a screen on top of this one.
    Open(Route),
    Replace(Route),
    /// Goes back to the screen underneath.
    Close,
}

/// What the help screen says about a screen.
pub struct Topic {
    pub title: &'static str,
    /// The game that it is about, if it is about one.
    pub game: Option<&'static GameKind>,
    pub text: String,
}

impl Topic {
    pub fn general(title: &'static str, text: &str) -> Self {
        Self { title, game: None, text: text.to_owned() }
    }

    pub fn of_game(kind: &'static GameKind, text: String) -> Self {
        Self { title: kind.info.title, game: Some(kind), text }
    }
}

pub trait Screen {
    /// It changes nothing but where a list is scrolled to.
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// The keys for the key bar, the most needed first.
    fn keys(&self, context: &Context) -> Vec<KeyHint>;

    /// `None` for the help screen itself, which the help key closes.
    fn help(&self) -> Option<Topic>;

    fn mode(&self) -> Mode {
        Mode::Commands
    }

    /// Time has passed while this screen was on top.
    fn advance(&mut self, _time: Duration, _context: &mut Context) {}

    /// How soon [`Screen::advance`] will change the picture, if it will.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Whether there is [`Screen::work`] to do.
    fn is_busy(&self) -> bool {
        false
    }

    /// Does one piece of what may take long, such as a search, unless it is stopped first.
    fn work(&mut self, _context: &mut Context, _stop: &Stop) {}

    /// Writes what has changed to the disk. If that has changed the picture, says where to go.
    fn persist(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// This screen is about to be closed or covered, or the arcade is ending.
    fn leave(&mut self, context: &mut Context) {
        self.persist(context);
    }

    /// The screen on top of this one has closed.
    fn resume(&mut self, _context: &mut Context) {}
}
