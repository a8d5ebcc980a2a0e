//! One step of a lesson, as far as the player has come with it.

use std::time::Duration;

use super::moves;
use crate::ai::course::{Answer, Goal, Step, Task};
use crate::app::screens::search::Viewer;
use crate::error::Result;
use crate::game::{MoveError, Settings};
use crate::play::search::{Question, Root, SearchSettings, Training};
use crate::play::{Advice, GameKind, Match};
use crate::stop::{Stop, Stoppable};
use crate::ui::prelude::*;

/// Chance is the same for everyone, so that a lesson's words fit what it shows.
const SEED: u64 = 1;
/// The learner is trained for this many games at a time, until it picks right moves this often.
const TRAINING_GAMES: u64 = 20;
const PERCENT_TO_REACH: f64 = 90.0;

pub enum Activity {
    Move { goal: Goal, game: Box<Match>, has_every_detail: bool },
    Search { viewer: Box<Viewer>, has_questions: bool, question: Option<Question> },
    Train(Box<Training>),
    Choose(&'static [Answer]),
}

pub enum Feedback {
    Right,
    Wrong(String),
}

pub struct Exercise {
    pub step: &'static Step,
    pub root: Root,
    pub activity: Activity,
    /// What came of the last answer.
    pub feedback: Option<Feedback>,
    pub is_done: bool,
}

impl Exercise {
    pub fn new(kind: &'static GameKind, step: &'static Step) -> Result<Self> {
        let root = Root::at(kind, &Settings::default(), Some(step.position))?;
        let activity = match step.task {
            Task::Move(goal) => Activity::Move {
                goal,
                game: Box::new(root.game().clone()),
                has_every_detail: false,
            },
            Task::Watch(engine) | Task::Predict(engine) => Activity::Search {
                viewer: Box::new(Viewer::new(
                    root.clone(),
                    SearchSettings::usual(&root, SEED).with_engine(engine),
                )),
                has_questions: matches!(step.task, Task::Predict(_)),
                question: None,
            },
            Task::Train => Activity::Train(Box::new(Training::new(&root, SEED, &Stop::never())?)),
            Task::Choose(answers) => Activity::Choose(answers),
        };
        Ok(Self { step, root, activity, feedback: None, is_done: false })
    }

    /// The step must not be busy.
    pub fn handle(&mut self, input: &Input) {
        self.feedback = None;
        match &mut self.activity {
            Activity::Search { .. } => self.step_through(input),
            _ if self.is_done => {}
            Activity::Move { goal, game, .. } => {
                let Some(mv) = game.board_mut().input(input) else { return };
                let checked = try_move(*goal, &mv, game);
                self.is_done = checked.is_ok();
                self.feedback = checked.err().map(Feedback::Wrong);
            }
            Activity::Train(training) if *input == Input::CHOOSE => {
                training.train_until(training.games + TRAINING_GAMES, &self.root, &Stop::never());
                self.is_done = training.percent_right() >= PERCENT_TO_REACH;
            }
            Activity::Train(_) => {}
            // No answer has the focus, so Enter picks none.
            Activity::Choose(_) if *input == Input::CHOOSE => {}
            Activity::Choose(answers) => {
                let Some(index) = input.pick(0, answers.len()) else { return };
                self.feedback =
                    answers[index].objection.map(|objection| Feedback::Wrong(objection.to_owned()));
                self.is_done = self.feedback.is_none();
            }
        }
    }

    /// A step that decides something is taken only by answering its question.
    fn step_through(&mut self, input: &Input) {
        let Activity::Search { viewer, has_questions, question } = &mut self.activity else {
            return;
        };
        let Some(walk) = &mut viewer.walk else { return };
        let is_going_back = *input == Input::Action(Action::Left);
        if let Some(asked) = question {
            match *input {
                Input::Char(answer) if answer == asked.right => {
                    walk.forward();
                    *question = None;
                    self.feedback = Some(Feedback::Right);
                }
                Input::Char(_) => self.feedback = Some(Feedback::Wrong(asked.hint.clone())),
                _ if is_going_back => *question = None,
                _ => {}
            }
        } else if !*has_questions || is_going_back {
            viewer.handle(input);
        } else if matches!(input, Input::Action(Action::Right | Action::Choose)) {
            *question = walk.question(&self.root);
            if question.is_none() {
                viewer.handle(input);
            }
        }
        self.is_done = viewer.is_at_end();
    }

    pub fn advance(&mut self, time: Duration) {
        if let Activity::Search { viewer, has_questions, .. } = &mut self.activity {
            viewer.advance(time, |walk, root| *has_questions && walk.question(root).is_some());
            self.is_done = viewer.is_at_end();
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        let Activity::Search { viewer, .. } = &self.activity else { return None };
        viewer.next_change()
    }

    pub fn is_busy(&self) -> bool {
        match &self.activity {
            Activity::Move { has_every_detail, .. } => !has_every_detail,
            Activity::Search { viewer, .. } => viewer.is_busy(),
            Activity::Train(_) | Activity::Choose(_) => false,
        }
    }

    pub fn work(&mut self, stop: &Stop) -> Stoppable<()> {
        match &mut self.activity {
            Activity::Move { game, has_every_detail, .. } => {
                *has_every_detail = Advice::on(game).add_details(stop)?;
            }
            Activity::Search { viewer, .. } => viewer.work(stop)?,
            Activity::Train(_) | Activity::Choose(_) => {}
        }
        Ok(())
    }
}

/// The move is played only if it meets the goal.
fn try_move(goal: Goal, mv: &str, game: &mut Match) -> Result<(), String> {
    let mut after = game.clone();
    after.play(mv).map_err(|MoveError(reason)| reason)?;
    moves::check(goal, &after.played(game.plies()).text, &Advice::on(game).details())?;
    *game = after;
    Ok(())
}
