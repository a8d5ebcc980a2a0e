//! What the play screen holds besides the match, and the work that it has to do.

use std::time::Duration;

use super::pace::Pace;
use crate::app::context::Context;
use crate::error::Result;
use crate::game::{Lineup, MoveError};
use crate::play::{Match, Summary};
use crate::session::{Offer, Prospects};
use crate::stop::Stop;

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
    Ceiling,
    Coach,
}

pub struct Play {
    pub game: Match,
    pub pace: Pace,
    pub coach: bool,
    /// Whether an input has cut the computer's pause short, and is waiting for its move.
    pub rushed: bool,
    /// Whether another window has been found to be ahead in the game.
    pub is_overtaken: bool,
    pub turn: Turn,
}

/// What lasts until the position changes.
#[derive(Default)]
pub struct Turn {
    pub message: Option<Message>,
    /// What hides the board while the keyboard changes hands.
    pub curtain: Option<String>,
    /// What has gone wrong with the bot. It is asked again only when the player says so.
    pub fault: Option<String>,
    /// Present once the game is over.
    pub ending: Option<Ending>,
    pub prospects: Prospects,
    /// Whether what this seat can achieve is yet to be worked out, before the first move.
    wants_ceiling: bool,
    /// Whether the coach has rated every move.
    pub coached: bool,
    pub wants_hint: bool,
    /// Whether work has had to be interrupted, so that it is known to be slow.
    pub is_slow: bool,
    pub needs_saving: bool,
}

#[derive(Default)]
pub struct Ending {
    /// What the AI has to say, once it has worked that out.
    pub summary: Option<Summary>,
    /// What the records have to say, known once the game has been stored.
    pub honour: Option<String>,
}

impl Play {
    pub fn new(game: Match, context: &Context) -> Self {
        let (coach, (pace, turn)) = (context.coach && game.takes_coach(), Default::default());
        let mut play = Self { game, pace, coach, rushed: false, is_overtaken: false, turn };
        play.arrive(context);
        play.pace.skip();
        play
    }

    pub fn is_watched(&self) -> bool {
        self.game.config.lineup() == Lineup::Watched
    }

    /// Whether the coach can mark the moves of a game that is only watched.
    pub fn is_watched_on_a_board(&self) -> bool {
        self.is_watched() && self.game.kind.is_board_game
    }

    pub fn offers(&self) -> Vec<Offer> {
        self.turn.prospects.offers(&self.game)
    }

    /// Whether the player may end the game, since nobody can win it.
    pub fn offers_draw(&self) -> bool {
        self.game.is_dead() && self.game.is_human_turn_at(self.game.plies())
    }

    /// Whether a hint has been given, whose line can be played out.
    pub fn has_line(&self) -> bool {
        self.game.kind.is_board_game
            && !self.game.is_dead()
            && matches!(self.turn.message, Some(Message::Hint(_)))
    }

    /// Whether the computer's moves show things that a person must remember.
    pub fn is_worth_watching(&self) -> bool {
        !self.game.controls().time_to_look.is_zero()
    }

    /// The time left on a person's clock, while it runs.
    pub fn countdown(&self) -> Option<Duration> {
        let is_running = self.turn.curtain.is_none() && !self.game.is_computer_turn();
        self.game.time_left().filter(|_| is_running)
    }

    /// Brings everything into line with a position that the game has just reached.
    pub fn arrive(&mut self, context: &Context) {
        let ending = self.game.result().map(|_| Ending::default());
        let (curtain, wants_ceiling) = (self.game.handover(), self.game.faces_perfect_play());
        self.turn = Turn { curtain, ending, wants_ceiling, needs_saving: true, ..Turn::default() };
        let animated = context.session.config.general().animations;
        self.pace.begin(animated, self.game.is_triumph());
        if self.game.is_computer_turn() {
            let time_to_look = self.game.controls().time_to_look;
            self.pace.await_computer(animated || self.is_watched(), time_to_look);
        }
    }

    pub fn report(&mut self, result: Result<(), MoveError>, context: &mut Context) {
        match result {
            Ok(()) => self.arrive(context),
            Err(MoveError(reason)) => {
                self.turn.message = Some(Message::Refusal(reason));
                context.refused = true;
            }
        }
    }

    /// The most pressing work, if there is any.
    pub fn task(&self) -> Option<Task> {
        match &self.turn.ending {
            Some(ending) => ending.summary.is_none().then_some(Task::Summary),
            None if self.turn.fault.is_some() => None,
            None if self.game.is_computer_turn() && self.pace.is_due() => Some(Task::Reply),
            None if self.game.is_computer_turn() && !self.is_watched_on_a_board() => None,
            None if self.turn.wants_hint => Some(Task::Hint),
            None if self.turn.wants_ceiling => Some(Task::Ceiling),
            None => (self.coach && !self.turn.coached).then_some(Task::Coach),
        }
    }

    pub fn perform(&mut self, task: Task, context: &Context, stop: &Stop) -> Result<()> {
        let before = self.game.plies();
        match task {
            Task::Reply => self.game.reply(stop)?,
            Task::Hint => {
                self.turn.message = Some(Message::Hint(self.game.hint(stop)?));
                (self.turn.wants_hint, self.turn.needs_saving) = (false, true);
            }
            Task::Summary => {
                let summary = Summary::of(&mut self.game, stop)?;
                self.turn.prospects.ceiling = summary.ceiling;
                self.turn.ending.get_or_insert_default().summary = Some(summary);
            }
            Task::Ceiling => {
                self.turn.prospects.ceiling = self.game.ceiling(stop)?;
                self.turn.wants_ceiling = false;
            }
            Task::Coach => {
                self.turn.needs_saving |= !self.game.config.assisted;
                self.turn.coached = self.game.coach(stop)?;
            }
        }
        if self.game.plies() != before {
            self.arrive(context);
        }
        Ok(())
    }
}
