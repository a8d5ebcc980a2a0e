//! A game in progress: whose turn it is, what each input does, and when the computer moves.

mod ending;
mod pace;
mod view;

use std::time::Duration;

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::config::ANIMATIONS;
use crate::game::{MoveError, Purpose};
use crate::play::Table;
use crate::ui::{Action, Area, Canvas, Input, KeyHint, Mode};
use ending::Ending;
use pace::Pace;

/// A line for the player that lasts until the position changes.
enum Message {
    Hint(String),
    MoveError(String),
    Note(String),
}

pub struct Play {
    table: Box<dyn Table>,
    pace: Pace,
    message: Option<Message>,
    /// What hides the board while the keyboard changes hands.
    curtain: Option<String>,
    /// Present once the game is over.
    ending: Option<Ending>,
    coach: bool,
    /// Whether the store has the game as it stands.
    stored: bool,
}

impl Play {
    pub fn new(table: Box<dyn Table>, context: &mut Context) -> Self {
        // The coach would give a puzzle away, or spoil a daily round unasked.
        let coach =
            context.coach && matches!(table.terms().purpose, Purpose::Regular | Purpose::Practice);
        let mut play = Self {
            table,
            pace: Pace::default(),
            message: None,
            curtain: None,
            ending: None,
            coach,
            stored: false,
        };
        play.arrive(context);
        play.pace.skip();
        play
    }

    fn is_watched(&self) -> bool {
        self.table.terms().humans() == 0
    }

    /// Whether the computer's moves show things that a person must remember.
    fn is_worth_watching(&self) -> bool {
        !self.table.time_to_look().is_zero()
    }

    /// Brings everything into line with a position that the game has just reached.
    fn arrive(&mut self, context: &mut Context) {
        self.message = None;
        self.stored = false;
        self.curtain = self.table.handover();
        self.table.coach(self.coach);
        self.ending = Ending::of(self.table.as_mut(), context);
        let animated = context.session.config.is_on(&ANIMATIONS);
        self.pace.begin(animated, self.table.is_triumph());
        if self.table.is_computer_turn() {
            self.pace.await_computer(animated || self.is_watched(), self.table.time_to_look());
        }
    }

    fn report(&mut self, result: Result<(), MoveError>, context: &mut Context) {
        match result {
            Ok(()) => self.arrive(context),
            Err(MoveError(reason)) => {
                self.message = Some(Message::MoveError(reason));
                context.refused = true;
            }
        }
    }

    fn reply(&mut self, context: &mut Context) {
        self.table.reply();
        self.arrive(context);
    }

    /// Undoes or redoes, and says that it has.
    fn travel(
        &mut self,
        step: fn(&mut (dyn Table + 'static)) -> Result<(), MoveError>,
        note: &str,
        context: &mut Context,
    ) {
        // A finished game is counted before an undo turns it into practice.
        self.persist(context);
        let result = step(self.table.as_mut());
        let done = result.is_ok();
        self.report(result, context);
        if done && self.ending.is_none() {
            self.pace.skip();
            self.message = Some(Message::Note(note.to_owned()));
        }
    }

    fn hint(&mut self, context: &mut Context) {
        let before = self.table.plies();
        let hint = self.table.hint();
        self.stored = false;
        if self.table.plies() == before {
            self.message = Some(Message::Hint(hint));
        } else {
            self.arrive(context);
        }
    }

    fn watch(&mut self, input: &Input, context: &mut Context) {
        match input {
            Input::Action(Action::Choose) => self.pace.paused ^= true,
            Input::Action(Action::Up) => self.pace.change_speed(1),
            Input::Action(Action::Down) => self.pace.change_speed(-1),
            Input::Action(Action::Right) => {
                self.pace.paused = true;
                self.reply(context);
            }
            _ => {}
        }
    }

    fn take_turn(&mut self, input: &Input, context: &mut Context) {
        // An input never waits for the computer's pause: the computer moves, and then the input
        // counts. If that ended the game it does not, or it would dismiss a result not yet seen.
        // Only moving the cursor can be done meanwhile, where there is something to watch.
        let aims = input.direction().is_some() || input.digit().is_some();
        while self.table.is_computer_turn() && !(aims && self.is_worth_watching()) {
            self.reply(context);
            self.pace.skip();
        }
        match input {
            _ if self.ending.is_some() => {}
            Input::Action(Action::Hint) => self.hint(context),
            Input::Action(Action::Coach) => {
                self.coach = !self.coach;
                context.coach = self.coach;
                self.stored = false;
                self.table.coach(self.coach);
                self.message = Some(Message::Note(if self.coach {
                    format!("The coach is on: it {}.", self.table.what_the_coach_does())
                } else {
                    "The coach is off.".to_owned()
                }));
            }
            _ => match self.table.input(input) {
                Some(result) => self.report(result, context),
                None if matches!(self.message, Some(Message::Hint(_))) => {}
                None => self.message = None,
            },
        }
    }

    /// The time left on a person's clock, while it runs.
    fn countdown(&self) -> Option<Duration> {
        self.table.time_left().filter(|_| self.curtain.is_none() && !self.table.is_computer_turn())
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        view::draw(self, canvas, area, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.pace.skip();
        match (input, &self.ending) {
            (Input::Action(Action::Back), _) => {
                self.leave(context);
                return Transition::Close;
            }
            // These keys are letters, and a quick typist runs on past the end of a word game.
            (Input::Action(Action::Undo | Action::Easier), Some(_))
                if self.pace.is_fresh() && self.table.mode() != Mode::Commands => {}
            (Input::Action(Action::Undo), _) if !self.is_watched() => {
                self.travel(Table::undo, "Undone.", context);
            }
            (Input::Action(Action::Redo), _) if !self.is_watched() => {
                self.travel(Table::redo, "Redone.", context);
            }
            (_, Some(_)) => {
                self.persist(context);
                return self.ending.as_ref().map_or(Transition::Stay, |end| {
                    end.handle(input, self.table.as_ref(), context)
                });
            }
            (&Input::CHOOSE, _) if self.curtain.is_some() => self.curtain = None,
            _ if self.curtain.is_some() => {}
            _ if self.is_watched() => self.watch(input, context),
            _ => self.take_turn(input, context),
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let bound = KeyHint::Bound;
        let mut keys = match &self.ending {
            Some(ending) => ending.keys(self.table.as_ref()),
            None if self.curtain.is_some() => return vec![KeyHint::choose("ready"), KeyHint::BACK],
            None if self.is_watched() => vec![
                KeyHint::choose(if self.pace.paused { "resume" } else { "pause" }),
                bound(&[Action::Right], "step"),
                KeyHint::up_down("speed"),
            ],
            None => [self.table.keys(), vec![bound(&[Action::Hint], "hint")]].concat(),
        };
        keys.push(KeyHint::BACK);
        if !self.is_watched() {
            keys.push(bound(&[Action::Undo], "undo"));
        }
        if !self.is_watched() && self.ending.is_none() {
            keys.extend([bound(&[Action::Coach], "coach"), bound(&[Action::Redo], "redo")]);
        }
        keys
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = format!(
            "{}\n\nA hint nudges, then tells. The coach {}. Help or an undo sets no record.",
            self.table.rules(),
            self.table.what_the_coach_does()
        );
        Some(Topic::of_game(self.table.cabinet(), text))
    }

    fn mode(&self) -> Mode {
        match self.table.mode() {
            _ if self.ending.is_some() || self.is_watched() => Mode::Commands,
            Mode::Text if self.curtain.is_some() => Mode::Letters,
            mode => mode,
        }
    }

    fn advance(&mut self, time: Duration, context: &mut Context) {
        let shown = self.countdown().map(|left| left.as_secs());
        let due = self.pace.advance(time);
        if self.curtain.is_none() && self.table.pass_time(time) {
            self.arrive(context);
        } else if due {
            self.reply(context);
        }
        // A running clock is saved each second, so that killing the arcade buys no time.
        if shown != self.countdown().map(|left| left.as_secs()) {
            self.stored = false;
        }
    }

    fn next_change(&self) -> Option<Duration> {
        let tick = self.countdown().map(|left| {
            Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1)
        });
        self.pace.next_change().into_iter().chain(tick).min()
    }

    fn persist(&mut self, context: &mut Context) -> bool {
        if std::mem::replace(&mut self.stored, true) {
            return false;
        }
        let honour = context.session.keep(self.table.as_ref());
        if let (Purpose::Daily { date, .. }, Some(_)) = (self.table.terms().purpose, &self.ending) {
            context.leave_card(date);
        }
        let (Some(ending), Some(honour)) = (&mut self.ending, honour) else { return false };
        ending.honour = Some(honour);
        true
    }

    /// The clock has run since the last move, so an unfinished game is saved once more.
    fn leave(&mut self, context: &mut Context) {
        if self.ending.is_none() {
            self.stored = false;
        }
        self.persist(context);
    }
}
