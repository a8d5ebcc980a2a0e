//! What the play screen holds besides the match, and the work that it has to do.

use std::time::Duration;

use super::ending::Ending;
use super::pace::Pace;
use crate::app::context::Context;
use crate::game::{Lineup, MoveError, Purpose};
use crate::play::{Match, Summary};
use crate::stop::{Stop, Stopped};

/// A line for the player that lasts until the position changes.
pub enum Message {
    Hint(String),
    Refusal(String),
    Note(String),
}

/// What may take long, and so is done between frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply,
    Hint,
    Summary,
    Coach,
}

pub struct Play {
    pub game: Match,
    pub pace: Pace,
    pub message: Option<Message>,
    /// What hides the board while the keyboard changes hands.
    pub curtain: Option<String>,
    /// Present once the game is over.
    pub ending: Option<Ending>,
    pub coach: bool,
    /// Whether the coach has rated every move of this position.
    pub coached: bool,
    pub wants_hint: bool,
    /// Whether an input has cut the computer's pause short, and is waiting for its move.
    pub rushed: bool,
    /// Whether work on this position has had to be interrupted, so that it is known to be slow.
    pub is_slow: bool,
    /// Whether storage has the game as it stands.
    pub stored: bool,
    /// Whether another window has been found to be ahead in it.
    pub is_overtaken: bool,
}

impl Play {
    pub fn new(game: Match, context: &Context) -> Self {
        // The coach would give a puzzle away, or spoil a daily round unasked.
        let coach =
            context.coach && matches!(game.config.purpose, Purpose::Regular | Purpose::Practice);
        let (
            pace,
            message,
            curtain,
            ending,
            coached,
            wants_hint,
            rushed,
            is_slow,
            stored,
            is_overtaken,
        ) = Default::default();
        let mut play = Self {
            game,
            pace,
            message,
            curtain,
            ending,
            coach,
            coached,
            wants_hint,
            rushed,
            is_slow,
            stored,
            is_overtaken,
        };
        play.arrive(context);
        play.pace.skip();
        play
    }

    pub fn is_watched(&self) -> bool {
        self.game.config.lineup() == Lineup::Watched
    }

    /// Whether the computer's moves show things that a person must remember.
    pub fn is_worth_watching(&self) -> bool {
        !self.game.controls().time_to_look.is_zero()
    }

    /// The time left on a person's clock, while it runs.
    pub fn countdown(&self) -> Option<Duration> {
        self.game.time_left().filter(|_| self.curtain.is_none() && !self.game.is_computer_turn())
    }

    /// Brings everything into line with a position that the game has just reached.
    pub fn arrive(&mut self, context: &Context) {
        (self.stored, self.coached, self.wants_hint, self.is_slow) = Default::default();
        self.message = None;
        self.curtain = self.game.handover();
        self.ending = self.game.result().map(|_| Ending::default());
        let animated = context.session.config.general().animations;
        self.pace.begin(animated, self.game.is_triumph());
        if self.game.is_computer_turn() {
            self.pace
                .await_computer(animated || self.is_watched(), self.game.controls().time_to_look);
        }
    }

    pub fn report(&mut self, result: Result<(), MoveError>, context: &mut Context) {
        match result {
            Ok(()) => self.arrive(context),
            Err(MoveError(reason)) => {
                self.message = Some(Message::Refusal(reason));
                context.refused = true;
            }
        }
    }

    /// The most pressing work, if there is any.
    pub fn task(&self) -> Option<Task> {
        match &self.ending {
            Some(ending) => ending.summary.is_none().then_some(Task::Summary),
            None if self.game.is_computer_turn() => self.pace.is_due().then_some(Task::Reply),
            None if self.wants_hint => Some(Task::Hint),
            None => (self.coach && !self.coached).then_some(Task::Coach),
        }
    }

    pub fn perform(&mut self, task: Task, context: &Context, stop: &Stop) -> Result<(), Stopped> {
        let before = self.game.plies();
        match task {
            Task::Reply => self.game.reply(stop)?,
            Task::Hint => {
                self.message = Some(Message::Hint(self.game.hint(stop)?));
                (self.wants_hint, self.stored) = (false, false);
            }
            Task::Summary => {
                self.ending.get_or_insert_default().summary =
                    Some(Summary::of(&mut self.game, stop)?)
            }
            Task::Coach => {
                self.stored &= self.game.config.assisted;
                self.coached = self.game.coach(stop)?;
            }
        }
        if self.game.plies() != before {
            self.arrive(context);
        }
        Ok(())
    }
}
