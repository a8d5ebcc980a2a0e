//! The games that have puzzles, and how far the player has come in each.

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::play::GameKind;
use crate::session::Start;
use crate::ui::prelude::*;

struct Course {
    kind: &'static GameKind,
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
    let progress = context.session.storage.records().puzzles;
    let course = |kind: &'static GameKind| {
        let solved = progress.get(kind.info.id).copied().unwrap_or(0);
        Some(Course { kind, lessons: kind.puzzles?.0, solved, level: solved })
    };
    context.session.catalog.iter().filter_map(course).collect()
}

impl Puzzles {
    pub fn new(context: &mut Context) -> Self {
        Self { courses: courses(context), focus: 0 }
    }
}

impl Course {
    fn draw(&self, is_focused: bool, card: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let inside = panel(self.kind.info.title, card, buf);
        let inside = padded(inside, 1, if inside.height > 20 { inside.height / 12 } else { 0 });
        let rows = Layout::vertical([Fill(1), Length(1), Length(2), Length(4), Length(1)]);
        let [picture, _, title, words, progress] = inside.layout(&rows);
        (self.kind.picture)(square(picture), buf, ui);

        let number = u64::from(self.level) + 1;
        let (name, lesson) = match self.lessons.get(self.level as usize) {
            Some(&lesson) => (format!(" Lesson {number} of {} ", self.lessons.len()), lesson),
            None => (format!(" Puzzle {number} "), "A fresh position, against the best defence."),
        };
        let style = if is_focused { FOCUS.fg(self.kind.color) } else { STRONG };
        let place = label(&name, style, title, buf);
        if is_focused {
            pointers(place, self.kind.color, buf);
            ui.focus(padded(place, 1, 0));
        }
        paragraph(lesson, TEXT, words.centered_horizontally(Length(44))).render(words, buf);

        // A mark for each lesson, and the count of all that have been solved.
        let done = self.lessons.len().min(self.solved as usize);
        let rest = format!("{} {} solved", "○ ".repeat(self.lessons.len() - done), self.solved);
        let marks = Span::styled("✓ ".repeat(done), GOOD.bold()) + Span::styled(rest, QUIET);
        marks.centered().render(progress, buf);
    }
}

impl Screen for Puzzles {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let page = page("Puzzles", "proved by the solver, and harder as you go", area, buf, ui);
        let cards = page.layout_vec(&Layout::horizontal(self.courses.iter().map(|_| Fill(1))));
        for (index, (course, card)) in self.courses.iter().zip(cards).enumerate() {
            ui.on_click(card, Input::Click(index));
            course.draw(index == self.focus, card, buf, ui);
        }
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        if let Some(index) = input.pick(self.focus, self.courses.len()) {
            self.focus = index;
            let Course { kind, level, .. } = self.courses[index];
            return Transition::Open(Route::Play(Start::Puzzle(kind, level)));
        }
        let (across, scroll) = match (input, input.direction()) {
            (&Input::BACK, _) => return Transition::Close,
            (_, Some((across, down))) => (across, Scroll::Lines(-down)),
            // The levels go upwards.
            (&Input::Scroll(Scroll::Lines(down)), _) => (0, Scroll::Lines(-down)),
            (&Input::Scroll(Scroll::Pages(down)), _) => (0, Scroll::Pages(-down)),
            (&Input::Scroll(end), _) => (0, end),
            _ => return Transition::Stay,
        };
        self.focus = stepped(self.focus, across, self.courses.len());
        if let Some(course) = self.courses.get_mut(self.focus) {
            let levels = course.solved as usize + 1;
            course.level = scroll.apply(course.level as usize, 10, levels) as u32;
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let (game, level) = (KeyHint::left_right("game"), KeyHint::up_down("level"));
        vec![KeyHint::choose("play"), game, level, KeyHint::BACK]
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
