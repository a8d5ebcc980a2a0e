//! What each input does in a game, and when the game is saved.

use std::time::Duration;

use super::state::{Message, Play};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::error::Error;
use crate::game::Purpose;
use crate::session::{Prospects, Start};
use crate::stop::Stop;
use crate::storage::Kept;
use crate::ui::prelude::*;

impl Play {
    /// Undoes or redoes, and says that it has.
    fn travel(&mut self, action: Action, context: &mut Context) {
        let (result, note) = match action {
            Action::Undo => (self.game.undo(), "Undone."),
            _ => (self.game.redo(), "Redone."),
        };
        let done = result.is_ok();
        self.report(result, context);
        if done && self.turn.ending.is_none() {
            self.pace.skip();
            self.turn.message = Some(Message::Note(note.to_owned()));
        }
    }

    fn switch_coach(&mut self, context: &mut Context) {
        self.coach = !self.coach;
        context.coach = self.coach;
        let note = if self.coach { &format!("on: it {}", self.game.kind.coach) } else { "off" };
        self.turn.message = Some(Message::Note(format!("The coach is {note}.")));
    }

    fn watch(&mut self, input: &Input, context: &mut Context) {
        match input {
            Input::Action(Action::Coach) if self.is_watched_on_a_board() => {
                self.switch_coach(context)
            }
            Input::Action(Action::Choose) => self.pace.paused ^= true,
            Input::Action(Action::Up) => self.pace.change_speed(1),
            Input::Action(Action::Down) => self.pace.change_speed(-1),
            Input::Action(Action::Right) => {
                self.pace.paused = true;
                self.pace.hurry();
            }
            _ => {}
        }
    }

    /// The game that is offered for this input, if any is.
    fn take_offer(&self, input: &Input) -> Option<Transition> {
        let offer =
            self.offers().into_iter().find(|offer| *input == Input::Action(offer.action))?;
        Some(Transition::Replace(Route::Play(offer.start)))
    }

    fn go_on(&self, input: &Input) -> Transition {
        match (input, self.turn.prospects.sequel(&self.game)) {
            (Input::Action(Action::Review), _) => {
                Transition::Open(Route::Review(self.game.clone().into()))
            }
            (&Input::CHOOSE, Some((_, sequel))) => Transition::Replace(Route::Play(sequel)),
            (&Input::CHOOSE, None) => Transition::Close,
            _ => self.take_offer(input).unwrap_or(Transition::Stay),
        }
    }

    fn take_turn(&mut self, input: &Input, context: &mut Context) -> Transition {
        // An input never waits for the computer's pause: the computer moves, and then the input
        // counts. Only the cursor can be moved meanwhile, if there is something to watch or to wait for.
        let is_arrow = input.direction().is_some();
        let is_busy = self.game.is_computer_turn();
        let aims = (is_arrow || input.digit().is_some()) && is_busy && self.is_worth_watching();
        if (is_busy || self.turn.wants_hint) && !(aims || is_arrow && self.turn.is_slow) {
            self.rushed = true;
            self.pace.hurry();
            return Transition::Later;
        }
        match input {
            Input::Action(Action::Hint) => self.turn.wants_hint = true,
            Input::Action(Action::Coach) => self.switch_coach(context),
            Input::Action(Action::Skip) if self.offers_draw() => {
                self.game.end_in_draw();
                self.arrive(context);
            }
            Input::Action(Action::OtherSeat | Action::Easier) => {
                return self.take_offer(input).unwrap_or(Transition::Stay);
            }
            Input::Action(Action::Explore) if self.has_line() => {
                return Transition::Open(Route::Explore(self.game.clone().into(), true));
            }
            _ => match self.game.input(input) {
                Some(result) => self.report(result, context),
                None if matches!(self.turn.message, Some(Message::Hint(_))) => {}
                None => self.turn.message = None,
            },
        }
        Transition::Stay
    }
}

impl Screen for Play {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        view::render(self, area, buf, ui, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Input::Scroll(_) = input {
            return Transition::Stay;
        }
        self.pace.skip();
        let was_rushed = std::mem::take(&mut self.rushed);
        // A finished game is counted before anything follows it.
        if self.turn.ending.is_some()
            && let Some(away @ (Transition::Replace(_) | Transition::Close)) = self.persist(context)
        {
            return away;
        }
        match (input, &self.turn.ending) {
            (&Input::BACK, _) => return Transition::Close,
            // It would dismiss a result that has not been seen.
            (_, Some(_)) if was_rushed => {}
            // These keys are letters, and a quick typist runs on past the end of a word game.
            (Input::Action(Action::Undo | Action::Easier | Action::Practise), Some(_))
                if self.pace.is_fresh() && !self.game.controls().mode.has_commands() => {}
            (&Input::Action(action @ (Action::Undo | Action::Redo)), _) if !self.is_watched() => {
                self.travel(action, context)
            }
            (_, Some(_)) => return self.go_on(input),
            (&Input::CHOOSE, _) if self.turn.fault.is_some() && !was_rushed => {
                self.turn.fault = None
            }
            _ if self.turn.fault.is_some() => {}
            (&Input::CHOOSE, _) if self.turn.curtain.is_some() => self.turn.curtain = None,
            _ if self.turn.curtain.is_some() => {}
            _ if self.is_watched() => self.watch(input, context),
            _ => return self.take_turn(input, context),
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let does = KeyHint::Does;
        let mut keys = match &self.turn.ending {
            Some(_) => {
                let sequel =
                    self.turn.prospects.sequel(&self.game).map_or("go on", |(label, _)| label);
                vec![KeyHint::choose(sequel), does(Action::Review, "review")]
            }
            None if self.turn.curtain.is_some() => {
                return vec![KeyHint::choose("ready"), KeyHint::BACK];
            }
            None if self.turn.fault.is_some() => {
                return vec![KeyHint::choose("start it again"), KeyHint::BACK];
            }
            None if self.is_watched() => vec![
                KeyHint::choose(if self.pace.paused { "resume" } else { "pause" }),
                does(Action::Right, "step"),
                KeyHint::up_down("speed"),
            ],
            None => {
                let mut keys = self.game.controls().keys;
                keys.insert(keys.len().min(2), does(Action::Hint, "hint"));
                keys
            }
        };
        keys.extend(self.offers().iter().map(|offer| KeyHint::Does(offer.action, offer.label)));
        keys.extend(self.offers_draw().then_some(does(Action::Skip, "end it")));
        if self.has_line() {
            keys.insert(0, does(Action::Explore, "play out"));
        }
        keys.push(KeyHint::BACK);
        if self.is_watched_on_a_board() {
            keys.push(does(Action::Coach, "coach"));
        }
        if !self.is_watched() {
            keys.push(does(Action::Undo, "undo"));
        }
        if !self.is_watched() && self.turn.ending.is_none() {
            keys.extend([does(Action::Coach, "coach"), does(Action::Redo, "redo")]);
        }
        keys
    }

    fn help(&self) -> Option<Topic> {
        let (rules, coach) = (&self.game.variant.rules, self.game.kind.coach);
        let help = format!("A hint nudges, then tells. The coach {coach}.");
        let text = format!("{rules}\n\n{help} Help or an undo sets no record.");
        Some(Topic::of_game(self.game.kind, text))
    }

    fn mode(&self) -> Mode {
        match self.game.controls().mode {
            _ if self.turn.ending.is_some() || self.is_watched() => Mode::Commands,
            Mode::Text if self.turn.curtain.is_some() => Mode::Letters,
            mode => mode,
        }
    }

    fn advance(&mut self, time: Duration, context: &mut Context) {
        let shown = self.countdown().map(|left| left.as_secs());
        self.pace.advance(time);
        if self.turn.curtain.is_none() && self.game.pass_time(time) {
            self.arrive(context);
        }
        // A running clock is saved each second, so that killing the arcade buys no time.
        self.turn.needs_saving |= shown != self.countdown().map(|left| left.as_secs());
    }

    fn next_change(&self) -> Option<Duration> {
        let to_next_second = |left: Duration| Duration::from_nanos(left.subsec_nanos().into());
        let tick = self.countdown().map(|left| to_next_second(left) + Duration::from_millis(1));
        self.pace.next_change().into_iter().chain(tick).min()
    }

    fn is_busy(&self) -> bool {
        self.task().is_some()
    }

    fn work(&mut self, context: &mut Context, stop: &Stop) {
        match self.task().map(|task| self.perform(task, context, stop)) {
            Some(Err(Error::Stopped(_))) => self.turn.is_slow = true,
            Some(Err(fault)) => {
                context.parting.fault = Some(fault.to_string());
                self.turn.fault = Some(fault.to_string());
            }
            _ => {}
        }
    }

    fn persist(&mut self, context: &mut Context) -> Option<Transition> {
        if !std::mem::take(&mut self.turn.needs_saving) {
            return None;
        }
        match context.session.keep(&self.game) {
            Kept::Overtaken(newer) => {
                self.is_overtaken = true;
                let newer = newer.map(Start::Saved).map(Route::Play);
                Some(newer.map_or(Transition::Close, Transition::Replace))
            }
            Kept::Stored(honour) => {
                self.turn.ending.as_mut()?.honour = honour;
                let ceiling = self.turn.prospects.ceiling;
                self.turn.prospects =
                    Prospects { ceiling, ..context.session.prospects(&self.game) };
                if let Purpose::Daily { date, .. } = self.game.config.purpose {
                    context.leave_card(date);
                }
                Some(Transition::Stay)
            }
        }
    }

    /// The clock has run since the last move, so an unfinished game is saved once more.
    fn leave(&mut self, context: &mut Context) {
        self.turn.needs_saving |= self.turn.ending.is_none() && !self.is_overtaken;
        self.persist(context);
    }

    /// If another window was found to be ahead as this screen was covered, it now catches up.
    fn resume(&mut self, _: &mut Context) {
        self.turn.needs_saving |= self.is_overtaken;
    }
}
