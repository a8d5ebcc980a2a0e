//! Takes the player from one step of a lesson to the next, and notes when it is finished.

use std::time::Duration;

use super::exercise::{Activity, Exercise, Feedback};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::app::screens::search;
use crate::error::Result;
use crate::play::search::CourseLesson;
use crate::stop::Stop;
use crate::ui::prelude::*;

pub struct LessonScreen {
    lesson: CourseLesson,
    /// There is one exercise for each step.
    exercises: Vec<Exercise>,
    current: usize,
}

impl LessonScreen {
    pub fn new(lesson: CourseLesson) -> Result<Self> {
        let exercises = lesson.lesson.steps.iter().map(|step| Exercise::new(lesson.kind, step));
        Ok(Self { lesson, exercises: exercises.collect::<Result<_>>()?, current: 0 })
    }

    fn exercise(&self) -> &Exercise {
        &self.exercises[self.current]
    }

    fn is_last_step(&self) -> bool {
        self.current + 1 == self.exercises.len()
    }

    fn note_progress(&self, context: &mut Context) {
        if self.is_last_step() && self.exercise().is_done {
            context.session.storage.finish_lesson(self.lesson.lesson.id);
        }
    }
}

impl Screen for LessonScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.lesson.kind.color;
        let lesson = self.lesson.lesson;
        let subtitle =
            format!("{} · part {} of {}", lesson.title, self.current + 1, self.exercises.len());
        let area = header(&format!("Lesson {}", lesson.number), &subtitle, area, buf);
        view::render(self.exercise(), area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match *input {
            Input::BACK => return Transition::Close,
            _ if self.exercise().is_busy() => return Transition::Later,
            Input::CHOOSE if self.exercise().is_done && self.is_last_step() => {
                return Transition::Close;
            }
            Input::CHOOSE if self.exercise().is_done => self.current += 1,
            _ => self.exercises[self.current].handle(input),
        }
        context.has_refused_input |= matches!(self.exercise().feedback, Some(Feedback::Wrong(_)));
        self.note_progress(context);
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let answer = KeyHint::Fixed("1-9", "answer");
        let mut keys = match &self.exercise().activity {
            _ if self.exercise().is_done => {
                vec![KeyHint::choose(if self.is_last_step() { "finish" } else { "go on" })]
            }
            Activity::Move { game, .. } => game.board().controls().keys,
            Activity::Search { question: Some(_), .. } | Activity::Choose(_) => vec![answer],
            Activity::Search { viewer, has_questions, .. } => {
                let run = KeyHint::choose(if viewer.is_running() { "stop" } else { "run" });
                let mut keys = vec![KeyHint::left_right("step"), run];
                if !has_questions {
                    keys.push(KeyHint::Does(Action::Down, "skip"));
                }
                keys
            }
            Activity::Train(_) => vec![KeyHint::choose("train")],
        };
        keys.push(KeyHint::BACK);
        keys
    }

    /// The help has the step's own text, which a search shows only at its start.
    fn help(&self) -> Option<Topic> {
        let mut text = self.exercise().step.text.to_owned();
        if let Activity::Search { .. } = self.exercise().activity {
            text = format!("{text}\n\n{}", search::HELP);
        }
        Some(Topic::general(self.lesson.lesson.title, &text))
    }

    fn advance(&mut self, time: Duration, context: &mut Context) {
        self.exercises[self.current].advance(time);
        self.note_progress(context);
    }

    fn next_change(&self) -> Option<Duration> {
        self.exercise().next_change()
    }

    fn is_busy(&self) -> bool {
        self.exercise().is_busy()
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        _ = self.exercises[self.current].work(stop);
    }
}
