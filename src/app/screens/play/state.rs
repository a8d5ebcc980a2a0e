//! What the play screen holds besides the controller, and how that follows the controller's notices.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::screens::pace::{Animation, Pace, THINKING};
use crate::game::{Lineup, MoveError, Pin};
use crate::play::{Hint, Ladder, Match, Narration};
use crate::session::{Cause, Command, Conclusion, Controller, OfferKind, Phase, Task, TurnNotice};
use crate::ui::Action;

/// A line for the player that lasts until the position changes.
pub enum Message {
    Hint(Hint),
    Refusal(String),
    Note(String),
}

pub struct Play {
    pub controller: Controller,
    pub pace: Pace,
    pub message: Option<Message>,
    /// Whether work on this position has had to be interrupted, so that it is known to be slow.
    pub is_work_slow: bool,
    /// Whether an input is waiting for the computer's move or for a hint.
    pub is_input_waiting: bool,
}

impl Play {
    pub fn new(game: Match, context: &mut Context) -> Self {
        // An offer may have led to another step than the set-up screen has.
        if game.purpose().is_regular()
            && let Some(step) = Ladder::named_step_of(&game)
        {
            context.choose(game.kind(), &step.changes);
        }
        let mut play = Self {
            controller: Controller::new(game, context.is_coach_wanted),
            pace: Pace::new(),
            message: None,
            is_work_slow: false,
            is_input_waiting: false,
        };
        play.follow_notices(context);
        play
    }

    pub fn game(&self) -> &Match {
        self.controller.game()
    }

    pub fn narration(&self) -> Narration<'_> {
        Narration::of(self.game())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.controller.phase(), Phase::Over(_))
    }

    pub fn is_watched(&self) -> bool {
        self.game().roster().lineup() == Lineup::Watched
    }

    /// The controller's next task. The computer's move becomes one only when its pause is over.
    pub fn next_task(&self) -> Option<Task> {
        self.controller.next_task(self.pace.is_reply_due())
    }

    /// Whether a hint has been given, whose line can be played out.
    pub fn can_play_out_hint(&self) -> bool {
        self.game().kind().is_board_game()
            && !self.game().position().is_dead()
            && matches!(self.message, Some(Message::Hint(_)))
    }

    /// The places that a hint speaks of, or the answer to a wrong move in a puzzle.
    pub fn pins(&self) -> &[Pin] {
        match (&self.message, self.controller.phase()) {
            (_, Phase::Over(Conclusion { summary: Some(summary), .. })) => &summary.pins,
            (Some(Message::Hint(hint)), _) => &hint.pins,
            _ => &[],
        }
    }

    /// Whether the computer's moves show things that a person must remember.
    pub fn has_moves_to_memorise(&self) -> bool {
        !self.game().board().controls().time_to_look.is_zero()
    }

    /// The time left on a person's clock, while it runs.
    pub fn countdown(&self) -> Option<Duration> {
        match self.controller.phase() {
            Phase::PersonToMove(_) => self.game().time_left(),
            _ => None,
        }
    }

    /// Gives the controller a command, and shows what comes of it.
    pub fn command(&mut self, command: Command, context: &mut Context) {
        if let Err(MoveError(reason)) = self.controller.command(command) {
            self.message = Some(Message::Refusal(reason));
            context.has_refused_input = true;
        }
        self.follow_notices(context);
    }

    /// Brings the screen into line with whatever has happened. Returns whether anything has.
    pub fn follow_notices(&mut self, context: &mut Context) -> bool {
        let notices = self.controller.take_notices();
        let has_any = !notices.is_empty();
        for notice in notices {
            match notice {
                TurnNotice::NewPosition { cause, .. } => self.begin_position(cause, context),
                TurnNotice::Hint(hint) => self.message = Some(Message::Hint(hint)),
                TurnNotice::Fault(fault) => context.exit_messages.fault = Some(fault),
                TurnNotice::Counted { .. } => {
                    if let Some(date) = self.game().purpose().day() {
                        context.leave_card(date);
                    }
                }
                // The screen reads these from the controller whenever it needs them.
                TurnNotice::BestPossible(_)
                | TurnNotice::Coached(_)
                | TurnNotice::EndedElsewhere => {}
            }
        }
        has_any
    }

    /// Clears the last position's message, and starts the move's animation and the computer's pause.
    fn begin_position(&mut self, cause: Cause, context: &Context) {
        self.is_work_slow = false;
        self.message = match cause {
            Cause::Undo if !self.is_over() => Some(Message::Note("Undone.".to_owned())),
            Cause::Redo if !self.is_over() => Some(Message::Note("Redone.".to_owned())),
            _ => None,
        };

        let has_animations = context.session.config.general().animations;
        let is_just_played = matches!(cause, Cause::Move | Cause::Ruling)
            || (cause == Cause::Redo && self.is_over());
        let animation = if !has_animations || !is_just_played {
            Animation::None
        } else if self.narration().is_triumph() {
            Animation::MoveAndCelebration
        } else {
            Animation::Move
        };
        self.pace.begin(animation, self.pause_before_reply(has_animations));
    }

    /// How long the computer waits before it moves, or `None` if it is not on turn.
    fn pause_before_reply(&self, has_animations: bool) -> Option<Duration> {
        if !self.game().is_program_turn() {
            return None;
        }
        let time_to_look = self.game().board().controls().time_to_look;
        let seems_to_think = has_animations || self.is_watched();
        Some(if seems_to_think { time_to_look.max(THINKING) } else { time_to_look })
    }
}

/// The action whose key takes an offer.
pub fn action_for(offer: OfferKind) -> Action {
    match offer {
        OfferKind::OtherSeat => Action::OtherSeat,
        OfferKind::Easier => Action::Easier,
        OfferKind::Harder => Action::Harder,
        OfferKind::Practice => Action::Practise,
        OfferKind::AnotherPuzzle => Action::Skip,
    }
}
