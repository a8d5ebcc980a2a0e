//! The games that have puzzles, and how far the player has come in each.

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::arcade::Cabinet;
use crate::tui::widgets::{panel, pointers, sheet, stepped};
use crate::tui::{Action, Area, Canvas, Hue, Ink, Input, KeyHint};

struct Course {
    cabinet: &'static dyn Cabinet,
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
    let progress = context.sitting.store.records().puzzles;
    let course = |cabinet: &'static dyn Cabinet| {
        let solved = progress.get(cabinet.info().id).copied().unwrap_or(0);
        Some(Course { cabinet, lessons: cabinet.lessons()?, solved, level: solved })
    };
    context.sitting.catalog.iter().filter_map(course).collect()
}

impl Puzzles {
    pub fn new(context: &mut Context) -> Self {
        Self { courses: courses(context), focus: 0 }
    }
}

impl Screen for Puzzles {
    fn draw(&self, canvas: &mut Canvas, area: Area, _: &Context) {
        let mut row = sheet(
            canvas,
            area,
            ["Puzzles", "proved by the solver, and harder as you go"],
            (110, 28),
        )
        .inset(1, i32::from(area.h > 20));
        let width = row.w / self.courses.len().max(1) as i32;
        for (index, course) in self.courses.iter().enumerate() {
            let card = row.cut_left(width);
            canvas.accent = course.cabinet.hue();
            canvas.target(card, Input::Click(index));
            let mut inside = panel(canvas, card, course.cabinet.info().title).inset(0, 1);
            let picture = (inside.h - 9).max(5);
            course
                .cabinet
                .picture(canvas, inside.cut_top(picture).at_most(2 * picture + 3, picture));
            inside.cut_top(1);
            let (number, lesson) =
                (u64::from(course.level) + 1, course.lessons.get(course.level as usize));
            let name = lesson.map_or(format!(" Puzzle {number} "), |_| {
                format!(" Lesson {number} of {} ", course.lessons.len())
            });
            let label = canvas.centred(
                inside.cut_top(2),
                &name,
                if index == self.focus { Ink::FOCUS } else { Ink::STRONG },
            );
            if index == self.focus {
                pointers(canvas, label);
                canvas.focus(label.x + 1, label.y);
            }
            canvas.centred(inside.cut_bottom(1), &format!("{} solved", course.solved), Ink::QUIET);
            canvas.paragraph(
                &mut inside,
                lesson.unwrap_or(&"A fresh position, against the best defence."),
                Ink::TEXT,
            );
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let chosen = match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (&Input::CHOOSE, _) => Some(self.focus),
            (&Input::Click(index), _) => Some(index),
            (_, Some((across, down))) => {
                self.focus = stepped(self.focus, across, self.courses.len());
                if let Some(course) = self.courses.get_mut(self.focus) {
                    course.level =
                        course.level.saturating_add_signed(-down as i32).min(course.solved);
                }
                None
            }
            _ => input.digit().and_then(|digit| digit.checked_sub(1)),
        };
        let Some(index) = chosen.filter(|&index| index < self.courses.len()) else {
            return Transition::Stay;
        };
        self.focus = index;
        let table = context.sitting.puzzle(self.courses[index].cabinet, self.courses[index].level);
        context.play(table, Transition::Open)
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let arrows = [
            KeyHint::Bound(KeyHint::LEFT_RIGHT, "game"),
            KeyHint::Bound(KeyHint::UP_DOWN, "level"),
        ];
        vec![KeyHint::choose("play"), arrows[0], arrows[1], KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Each puzzle asks you to win, or to find the only move that saves the game, and is played out against \
                    the best defence. Solving one opens the next. An earlier level can be played again, with a new position.";
        Some(Topic { title: "Puzzles", hue: Hue::Cyan, text: text.to_owned() })
    }

    fn resume(&mut self, context: &mut Context) {
        self.courses = courses(context);
    }
}
