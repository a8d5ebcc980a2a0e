//! The games that have puzzles, and how far the player has come in each.

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::play::GameKind;
use crate::ui::widgets::{panel, pointers, sheet, stepped};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint};

struct Course {
    cabinet: &'static dyn GameKind,
    lessons: &'static [&'static str],
    solved: u32,
    /// The level that Enter plays: the next one, unless the player has gone back.
    level: u32,
}

pub struct Puzzles {
    courses: Vec<Course>,
    focus: usize,
}

fn courses(context: &mut Context) -> Vec<Course> {
    let progress = context.session.store.records().puzzles;
    let course = |cabinet: &'static dyn GameKind| {
        let solved = progress.get(cabinet.info().id).copied().unwrap_or(0);
        Some(Course { cabinet, lessons: cabinet.lessons()?, solved, level: solved })
    };
    context.session.catalog.iter().filter_map(course).collect()
}

impl Puzzles {
    pub fn new(context: &mut Context) -> Self {
        Self { courses: courses(context), focus: 0 }
    }
}

impl Course {
    fn draw(&self, canvas: &mut Canvas, card: Area, focused: bool) {
        canvas.accent = self.cabinet.hue();
        let inside = panel(canvas, card, self.cabinet.info().title);
        let mut inside = inside.inset(0, inside.h / 12 * i32::from(inside.h > 20));
        self.draw_progress(canvas, inside.cut_bottom(1));
        let mut words = inside.cut_bottom(6);
        inside.cut_bottom(1);
        self.cabinet.picture(canvas, inside.square());

        let number = u64::from(self.level) + 1;
        let (name, lesson) = match self.lessons.get(self.level as usize) {
            Some(&lesson) => (format!(" Lesson {number} of {} ", self.lessons.len()), lesson),
            None => (format!(" Puzzle {number} "), "A fresh position, against the best defence."),
        };
        let label =
            canvas.centred(words.cut_top(2), &name, if focused { Ink::FOCUS } else { Ink::STRONG });
        if focused {
            pointers(canvas, label);
            canvas.focus(label.x + 1, label.y);
        }
        canvas.paragraph(&mut words.at_most(44, words.h), lesson, Ink::TEXT);
    }

    /// A mark for each lesson, and the count of all that have been solved.
    fn draw_progress(&self, canvas: &mut Canvas, row: Area) {
        let done = self.lessons.len().min(self.solved as usize);
        let ticks = "✓ ".repeat(done);
        let rest = "○ ".repeat(self.lessons.len() - done);
        let line =
            canvas.centred(row, &format!("{ticks}{rest} {} solved", self.solved), Ink::QUIET);
        canvas.left(line, &ticks, Ink::GOOD.bold());
    }
}

impl Screen for Puzzles {
    fn draw(&self, canvas: &mut Canvas, area: Area, _: &Context) {
        let mut row = sheet(canvas, area, "Puzzles", "proved by the solver, and harder as you go");
        let width = row.w / self.courses.len().max(1) as i32;
        for (index, course) in self.courses.iter().enumerate() {
            let card = row.cut_left(width);
            canvas.target(card, Input::Click(index));
            course.draw(canvas, card, index == self.focus);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if *input == Input::Action(Action::Back) {
            return Transition::Close;
        }
        if let Some(index) = input.pick(self.focus, self.courses.len()) {
            self.focus = index;
            let Course { cabinet, level, .. } = self.courses[index];
            let table = context.session.puzzle(cabinet, level);
            return context.play(table, Transition::Open);
        }
        if let Some((across, down)) = input.direction() {
            self.focus = stepped(self.focus, across, self.courses.len());
            if let Some(course) = self.courses.get_mut(self.focus) {
                course.level = course.level.saturating_add_signed(-down as i32).min(course.solved);
            }
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::choose("play"),
            KeyHint::left_right("game"),
            KeyHint::up_down("level"),
            KeyHint::BACK,
        ]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Each puzzle asks you to win, or to find the only move that saves the game, and is played out against \
                    the best defence. Solving one opens the next. An earlier level can be played again, with a new position.";
        Some(Topic::general("Puzzles", text))
    }

    fn resume(&mut self, context: &mut Context) {
        self.courses = courses(context);
    }
}
