//! The trait for one state of the arcade, and the ways from one state to another.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::context::Context;
use crate::arena::tournament::Running;
use crate::error::Result;
use crate::game::Engine;
use crate::play::search::{CourseLesson, Root};
use crate::play::{GameKind, Match};
use crate::prose::capitalised;
use crate::session::Start;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::{KeptList, ListFile};

/// A screen to go to. Screens name one another only by their routes, and never import one another.
pub enum Route {
    Setup(&'static GameKind),
    Play(Start),
    Review(Start),
    /// Explores the last position of a match, and may at once play the best line out from there.
    Explore {
        start: Start,
        plays_out: bool,
    },
    /// Starts a tournament's games, and shows them.
    Tournament {
        kind: &'static GameKind,
        running: Arc<Running>,
    },
    /// The way to Explore, the search, the learner and the course. The game is the one that they open on.
    ExploreMenu(&'static GameKind),
    /// Shows a search, by the usual engine unless one is given.
    Search {
        root: Box<Root>,
        engine: Option<Engine>,
    },
    /// Opens the learner, which first trains for so many games.
    Learner {
        root: Box<Root>,
        training_games: u64,
    },
    Lesson(CourseLesson),
    /// The kept word lists. On this screen and the next four, the game is the one that a list is wanted for.
    Lists(&'static GameKind),
    /// Edits a kept list, or else a new one.
    EditList {
        kind: &'static GameKind,
        kept: Option<KeptList>,
    },
    Browse {
        kind: &'static GameKind,
        folder: PathBuf,
    },
    Import {
        kind: &'static GameKind,
        file: PathBuf,
    },
    /// Imports text that was pasted into a list that is still empty.
    ImportPasted {
        kind: &'static GameKind,
        text: String,
        list: ListFile,
    },
    Saves,
    Daily(Date),
    Players,
    Puzzles,
    Stats,
    Settings,
}

impl Route {
    /// Explores the opening of a board game, with the options that a new game would have.
    pub fn explore_opening(kind: &'static GameKind, context: &Context) -> Self {
        Self::Explore { start: Start::New { kind, given: context.given(kind) }, plays_out: false }
    }

    /// Shows the usual search of a match's last position.
    pub fn search(game: &Match) -> Result<Self> {
        Ok(Self::Search { root: Box::new(Root::of(game)?), engine: None })
    }

    /// Opens a learner that knows nothing, with the options that a new game would have.
    pub fn learner(kind: &'static GameKind, context: &Context) -> Result<Self> {
        let root = Box::new(Root::at(kind, &context.given(kind), None)?);
        Ok(Self::Learner { root, training_games: 0 })
    }
}

/// A screen's answer to an input.
pub enum Transition {
    Stay,
    /// The input must wait. It is given again once there has been time for [`Screen::work`].
    Later,
    /// Shows a screen on top of this one.
    Open(Route),
    Replace(Route),
    /// Goes back to the screen underneath.
    Close,
}

impl Transition {
    /// Opens a screen, or tells the player why it cannot be opened.
    pub fn open_or_tell(route: Result<Route>, context: &mut Context) -> Self {
        match route {
            Ok(route) => Self::Open(route),
            Err(error) => {
                context.notices.push(capitalised(&error.to_string()));
                context.has_refused_input = true;
                Self::Stay
            }
        }
    }
}

/// What saving has done to a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSaving {
    Unchanged,
    /// There is news to show, such as a high score.
    Redraw,
    /// What the screen showed is gone.
    Close,
}

/// What the help screen says about a screen.
pub struct Topic {
    pub title: &'static str,
    /// The game that the help is about, if it is about one.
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
    /// Drawing changes nothing but where a list is scrolled to.
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// The keys for the key bar, the most needed first.
    fn keys(&self) -> Vec<KeyHint>;

    /// The keys that only the help lists, so that the key bar stays short.
    fn rare_keys(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    /// Only the help screen itself has no help.
    fn help(&self) -> Option<Topic>;

    /// Which keys are commands just now, and which are typing.
    fn mode(&self) -> Mode {
        Mode::Commands
    }

    /// Tells the screen that time has passed while it was on top.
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

    /// Writes what has changed to the disk. This is called after drawing.
    fn persist(&mut self, _context: &mut Context) -> AfterSaving {
        AfterSaving::Unchanged
    }

    /// Tells the screen that it is about to be closed or covered, or that the arcade is ending.
    fn leave(&mut self, context: &mut Context) {
        self.persist(context);
    }

    /// Tells the screen that the one on top of it has closed.
    fn resume(&mut self, _context: &mut Context) {}
}
