//! Runs a match: takes commands, orders the slow work, and saves.

use std::time::Duration;

use super::messages::{Cause, Command, Task, TurnNotice};
use super::phase::{Conclusion, Phase};
use crate::bot::NoMove;
use crate::error::bail;
use crate::game::{Difficulty, Lineup, MoveError, Value};
use crate::play::purposes::{Sequel, checking};
use crate::play::{Advice, Hint, Match, Review, Summary};
use crate::session::offers::{self, Offer, RecentResults};
use crate::session::{Session, Start};
use crate::stop::{Stop, Stoppable};
use crate::storage::Kept;
use crate::ui::Input;

/// A front end goes round one loop: it gives a [`Command`], has each [`Task`] performed, calls
/// [`Controller::save_changes`], and shows the phase and the notices.
pub struct Controller {
    game: Match,
    phase: Phase,
    is_coach_on: bool,
    advice: AdviceState,
    has_unsaved_changes: bool,
    notices: Vec<TurnNotice>,
}

/// The advice that has been asked for or given in the current position.
#[derive(Default)]
struct AdviceState {
    is_hint_wanted: bool,
    /// Once there has been a nudge, the next hint gives the move.
    has_nudged: bool,
    /// The hint that has been given, until it has been deepened.
    hint_to_deepen: Option<Hint>,
    is_check_wanted: bool,
    is_best_possible_wanted: bool,
    best_possible: Option<Value>,
    /// What the coach found, once it has rated every move.
    coaching: Option<String>,
}

impl Controller {
    /// Even if the coach is wanted, it starts off in a challenge, whose answer it would give away.
    pub fn new(game: Match, is_coach_wanted: bool) -> Self {
        let mut controller = Self {
            phase: Phase::of(&game),
            is_coach_on: is_coach_wanted && !game.purpose().is_challenge(),
            game,
            advice: AdviceState::default(),
            has_unsaved_changes: false,
            notices: Vec::new(),
        };
        controller.begin_position(Cause::Opened, controller.game.plies());
        controller
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_coach_on(&self) -> bool {
        self.is_coach_on
    }

    pub fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    /// What has happened since this was last called, in order.
    pub fn take_notices(&mut self) -> Vec<TurnNotice> {
        std::mem::take(&mut self.notices)
    }

    /// Gives an input to the board, which may move its cursor. If the input asks for a move, this
    /// returns the command for it. The move is not played until that is given to [`Self::command`].
    pub fn give_to_board(&mut self, input: &Input) -> Option<Command> {
        let mv = self.game.board_mut().input(input)?;
        Some(Command::Move(mv))
    }

    /// Carries out a command. If it is refused, nothing changes.
    pub fn command(&mut self, command: Command) -> Result<(), MoveError> {
        let plies_before = self.game.plies();
        match (command, &self.phase) {
            (Command::Move(text), Phase::PersonToMove(_)) => {
                self.game.play(&text)?;
                self.begin_position(Cause::Move, plies_before);
            }
            (Command::Hint, Phase::PersonToMove(_)) => self.advice.is_hint_wanted = true,
            (Command::Undo, _) => {
                self.game.undo()?;
                self.begin_position(Cause::Undo, self.game.plies());
            }
            (Command::Redo, _) => {
                self.game.redo()?;
                self.begin_position(Cause::Redo, plies_before);
            }
            (Command::SwitchCoach, _) => self.switch_coach(),
            (Command::EndInDraw, _) if self.offers_draw() => {
                self.fill_board()?;
                self.begin_position(Cause::Move, plies_before);
            }
            (Command::Continue, &Phase::Handover(seat)) => self.phase = Phase::PersonToMove(seat),
            (Command::Continue, Phase::Fault(_)) => self.phase = Phase::of(&self.game),
            _ => bail!("That cannot be done now."),
        }
        Ok(())
    }

    /// Follows every change of position: sets the phase, drops the old advice, and tells the front end.
    /// The moves from `first_new_ply` on are the ones that have just been made.
    fn begin_position(&mut self, cause: Cause, first_new_ply: usize) {
        self.phase = Phase::of(&self.game);
        self.advice = AdviceState {
            is_best_possible_wanted: is_first_move_against_perfect_play(&self.game),
            is_check_wanted: self.game.purpose().demand().is_some(),
            ..AdviceState::default()
        };
        self.has_unsaved_changes = true;
        let new_moves = first_new_ply..self.game.plies();
        self.notices.push(TurnNotice::NewPosition { cause, new_moves });
    }

    fn switch_coach(&mut self) {
        self.is_coach_on = !self.is_coach_on;
        if self.is_coach_on
            && let Some(coaching) = &self.advice.coaching
        {
            self.notices.push(TurnNotice::Coached(coaching.clone()));
        }
    }

    /// Whether the player may end the game, since nobody can win it.
    pub fn offers_draw(&self) -> bool {
        matches!(self.phase, Phase::PersonToMove(_)) && self.game.position().is_dead()
    }

    fn fill_board(&mut self) -> Result<(), MoveError> {
        while self.game.ending().is_none() {
            if let Err(reason) = self.game.play_as(Difficulty::Random, &Stop::never()) {
                bail!("{reason}");
            }
        }
        Ok(())
    }

    /// Runs the clock, if a person is to move. A round that runs out of time ends with a move.
    pub fn pass_time(&mut self, time: Duration) {
        if !matches!(self.phase, Phase::PersonToMove(_)) {
            return;
        }
        let plies_before = self.game.plies();
        let whole_seconds_left = |game: &Match| game.time_left().map(|left| left.as_secs());
        let seconds_before = whole_seconds_left(&self.game);
        let has_run_out = self.game.pass_time(time);
        if has_run_out {
            self.begin_position(Cause::Move, plies_before);
        } else if whole_seconds_left(&self.game) != seconds_before {
            // A countdown is saved each second, so that killing the arcade buys no time.
            self.has_unsaved_changes = true;
        }
    }

    /// The work to do next, if there is any. `is_reply_due` is false while the front end is still
    /// pausing before a program's move.
    pub fn next_task(&self, is_reply_due: bool) -> Option<Task> {
        let is_coach_busy = self.is_coach_on && self.advice.coaching.is_none();
        match &self.phase {
            Phase::ProgramToMove(_) if self.advice.is_check_wanted => Some(Task::CheckMove),
            Phase::ProgramToMove(_) if is_reply_due => Some(Task::Reply),
            Phase::ProgramToMove(_) if is_coach_busy && self.is_watched_on_a_board() => {
                Some(Task::Coach)
            }
            Phase::PersonToMove(_) if self.advice.is_hint_wanted => Some(Task::Hint),
            Phase::PersonToMove(_) if self.advice.is_best_possible_wanted => {
                Some(Task::BestPossible)
            }
            Phase::PersonToMove(_) if is_coach_busy => Some(Task::Coach),
            Phase::PersonToMove(_) if self.advice.hint_to_deepen.is_some() => {
                Some(Task::DeepenHint)
            }
            Phase::Over(conclusion) if conclusion.summary.is_none() => Some(Task::Summary),
            _ => None,
        }
    }

    /// Whether two programs play a game in which the coach can mark their moves.
    pub fn is_watched_on_a_board(&self) -> bool {
        self.game.roster().lineup() == Lineup::Watched && self.game.kind().is_board_game()
    }

    /// Performs a task. If that is stopped, the same task is still to be done.
    pub fn perform(&mut self, task: Task, stop: &Stop) -> Stoppable<()> {
        match task {
            Task::Reply => self.reply(stop),
            Task::Hint => self.hint(stop),
            Task::DeepenHint => self.deepen_hint(stop),
            Task::CheckMove => self.check_move(stop),
            Task::BestPossible => self.find_best_possible(stop),
            Task::Coach => self.coach(stop),
            Task::Summary => self.sum_up(stop),
        }
    }

    fn reply(&mut self, stop: &Stop) -> Stoppable<()> {
        let plies_before = self.game.plies();
        match self.game.reply(stop) {
            Ok(()) => self.begin_position(Cause::Move, plies_before),
            Err(NoMove::Stopped(stopped)) => return Err(stopped),
            Err(NoMove::Fault(fault)) => {
                self.notices.push(TurnNotice::Fault(fault.clone()));
                self.phase = Phase::Fault(fault);
            }
        }
        Ok(())
    }

    fn hint(&mut self, stop: &Stop) -> Stoppable<()> {
        let plies_before = self.game.plies();
        let mut advice = Advice::on(&mut self.game);
        let hint = if self.advice.has_nudged {
            advice.tell(stop)?
        } else {
            Hint::saying(advice.nudge(stop)?)
        };
        self.advice.hint_to_deepen = Some(hint.clone());
        self.notices.push(TurnNotice::Hint(hint));
        // A hint that was bought is a move. The next hint is then bought too, without another nudge.
        if self.game.plies() > plies_before {
            self.begin_position(Cause::Move, plies_before);
        }
        self.advice.is_hint_wanted = false;
        self.advice.has_nudged = true;
        self.has_unsaved_changes = true;
        Ok(())
    }

    fn deepen_hint(&mut self, stop: &Stop) -> Stoppable<()> {
        if let Some(hint) = &self.advice.hint_to_deepen
            && let Some(deeper) = Advice::on(&mut self.game).deepen(hint, stop)?
        {
            self.notices.push(TurnNotice::Hint(deeper));
        }
        self.advice.hint_to_deepen = None;
        Ok(())
    }

    /// A move that settles a puzzle ends it, before the computer replies.
    fn check_move(&mut self, stop: &Stop) -> Stoppable<()> {
        checking::check_last_move(&mut self.game, stop)?;
        self.advice.is_check_wanted = false;
        if self.game.ending().is_some() {
            self.begin_position(Cause::Ruling, self.game.plies());
        }
        Ok(())
    }

    fn find_best_possible(&mut self, stop: &Stop) -> Stoppable<()> {
        self.advice.best_possible = Advice::on(&mut self.game).best_possible(stop)?;
        self.advice.is_best_possible_wanted = false;
        if let Some(best_possible) = self.advice.best_possible {
            self.notices.push(TurnNotice::BestPossible(best_possible));
        }
        Ok(())
    }

    fn coach(&mut self, stop: &Stop) -> Stoppable<()> {
        if !self.game.is_assisted() {
            self.has_unsaved_changes = true;
        }
        let mut advice = Advice::on(&mut self.game);
        if advice.coach(stop)? {
            let coaching = advice.coaching();
            self.notices.push(TurnNotice::Coached(coaching.clone()));
            self.advice.coaching = Some(coaching);
        }
        Ok(())
    }

    fn sum_up(&mut self, stop: &Stop) -> Stoppable<()> {
        let summary = Summary::of(&mut self.game, stop)?;
        self.advice.best_possible = summary.best_possible;
        if let Phase::Over(conclusion) = &mut self.phase {
            conclusion.summary = Some(summary);
        }
        Ok(())
    }

    /// Judges every move so far. Before the end of the match, that is help like any other.
    pub fn review(&mut self) -> Stoppable<Review> {
        if self.game.ending().is_none() {
            Advice::on(&mut self.game).note_help();
            self.has_unsaved_changes = true;
        }
        Review::complete(&mut self.game)
    }

    /// The most that the player gets against perfect play, once that is known to be short of a win.
    pub fn best_possible(&self) -> Option<Value> {
        self.advice.best_possible
    }

    fn recent_results(&self) -> RecentResults {
        match &self.phase {
            Phase::Over(conclusion) => conclusion.recent_results,
            _ => RecentResults::default(),
        }
    }

    /// The other games that the player may leave this one for.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers =
            offers::offers(&self.game, self.advice.best_possible, self.recent_results());
        if let Phase::Over(Conclusion { summary: Some(summary), .. }) = &self.phase {
            offers.extend(offers::mistake_to_practise(&self.game, summary));
        }
        offers
    }

    /// The match that follows this finished one, such as a rematch or the next puzzle, if any does.
    pub fn sequel(&self) -> Option<Sequel> {
        self.game.purpose().sequel(self.game.ending()?, self.recent_results().missed_words)
    }

    /// Stores whatever has changed. This is what enters a finished match in the records, so it must be
    /// called before an undo takes that ending back.
    pub fn save_changes(&mut self, session: &mut Session) {
        if !self.has_unsaved_changes {
            return;
        }
        self.has_unsaved_changes = false;
        match session.keep(&self.game) {
            Kept::Stored { achievement } => {
                if let Phase::Over(conclusion) = &mut self.phase {
                    conclusion.achievement.clone_from(&achievement);
                    conclusion.recent_results = RecentResults::after(&self.game, session);
                    self.notices.push(TurnNotice::Counted { achievement });
                }
            }
            Kept::Overtaken { newer_save } => self.catch_up(newer_save, session),
        }
    }

    /// Stores the match as the player leaves it. Its clock has run since the last move.
    pub fn save_on_leaving(&mut self, session: &mut Session) {
        if !matches!(self.phase, Phase::Over(_) | Phase::EndedElsewhere) {
            self.has_unsaved_changes = true;
        }
        self.save_changes(session);
    }

    /// Gives up this window's moves for those that another window has saved.
    fn catch_up(&mut self, newer_save: Option<String>, session: &mut Session) {
        self.notices.clear();
        let newer = newer_save.map(|name| session.start(&Start::Saved(name), &Stop::never()));
        if let Some(Ok(game)) = newer {
            self.game = game;
            self.begin_position(Cause::CaughtUp, self.game.plies());
        } else {
            self.phase = Phase::EndedElsewhere;
            self.notices.push(TurnNotice::EndedElsewhere);
        }
    }
}

/// Whether a person is about to make their first move against a computer that makes no mistakes.
fn is_first_move_against_perfect_play(game: &Match) -> bool {
    let first_human_turn = (0..=game.plies()).find(|&ply| game.is_human_turn_at(ply));
    game.kind().is_board_game()
        && game.purpose().is_regular()
        && game.roster().lineup() == Lineup::Versus
        && game.variant().players.difficulty == Difficulty::Optimal
        && first_human_turn == Some(game.plies())
}
