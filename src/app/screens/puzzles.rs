//! The games that have puzzles, and how far the player has come in each.

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::play::GameKind;
use crate::play::purposes::course;
use crate::session::Start;
use crate::storage::{Course, Records};
use crate::ui::prelude::*;

const HELP: &str = "Each puzzle asks you to win against the best defence, or to find the only right \
    move. A wrong move ends it, and you are shown why. Solving a lesson opens the next, and any can be played again. Your rating \
    does not move if you use a hint, the coach or undo, or try again at once. A puzzle that you \
    fail, or solve with help, comes back later, and so do the mistakes from your own games.";

/// The paging keys move by this many lessons.
const LESSONS_PER_PAGE: usize = 10;

/// One game's course.
struct Card {
    kind: &'static GameKind,
    course: Course,
    solved_unaided: u32,
    /// The level of the lesson that Enter plays. One past the last lesson is the next rated puzzle.
    chosen_level: usize,
}

impl Card {
    fn new(kind: &'static GameKind, records: &Records) -> Self {
        let course = course::of(records, kind.info.id);
        let solved_unaided = records.puzzles.get(kind.info.id).copied().unwrap_or(0);
        let mut card = Self { kind, course, solved_unaided, chosen_level: 0 };
        card.chosen_level = card.lessons_done();
        card
    }

    fn lessons_done(&self) -> usize {
        self.kind.lessons().len().min(self.course.reached as usize)
    }

    fn start(&self) -> Start {
        if self.chosen_level < self.lessons_done() {
            Start::Lesson { kind: self.kind, level: self.chosen_level as u32 }
        } else {
            Start::Puzzle { kind: self.kind }
        }
    }

    /// Chooses another lesson. Up leads to a later one, which is the opposite of scrolling a list.
    fn scroll_lessons(&mut self, scroll: Scroll) {
        let upwards = match scroll {
            Scroll::Lines(down) => Scroll::Lines(-down),
            Scroll::Pages(down) => Scroll::Pages(-down),
            Scroll::Start | Scroll::End => scroll,
        };
        self.chosen_level =
            upwards.apply(self.chosen_level, LESSONS_PER_PAGE, self.lessons_done() + 1);
    }

    fn draw(&self, is_focused: bool, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let inside = panel(self.kind.info.title, area, buf);
        let margin = if inside.height > 20 { inside.height / 12 } else { 0 };
        let inside = padded(inside, 1, margin);
        let text_height = if inside.width < 22 { 6 } else { 5 };
        let rows =
            Layout::vertical([Fill(1), Length(1), Length(2), Length(text_height), Length(2)]);
        let [picture, _, button, text, progress] = inside.layout(&rows);
        if picture.height >= 4 {
            (self.kind.picture)(square(picture), buf, ui);
        }

        let style = if is_focused { FOCUS.fg(self.kind.color) } else { STRONG };
        let button = label(&self.button_text(), style, button, buf);
        if is_focused {
            pointers(button, self.kind.color, buf);
            ui.focus(padded(button, 1, 0));
        }
        paragraph(&self.description(), TEXT, text.centered_horizontally(Length(44)))
            .render(text, buf);
        self.draw_progress(progress, buf);
    }

    fn button_text(&self) -> String {
        let lessons = self.kind.lessons().len();
        if self.chosen_level < lessons {
            format!(" Lesson {} of {lessons} ", self.chosen_level + 1)
        } else {
            " Next puzzle ".to_owned()
        }
    }

    fn description(&self) -> String {
        if let Some(&lesson) = self.kind.lessons().get(self.chosen_level) {
            return lesson.to_owned();
        }
        match self.course.failed.len() {
            0 => "One near your rating, or a mistake from your own games.".to_owned(),
            failed => format!("One near your rating, or one of {failed} to try again."),
        }
    }

    fn draw_progress(&self, area: Rect, buf: &mut Buffer) {
        let done = self.lessons_done();
        let to_do = self.kind.lessons().len() - done;
        let ticks =
            Span::styled("✓ ".repeat(done), GOOD.bold()) + Span::styled("○ ".repeat(to_do), QUIET);
        let mut rating =
            Line::from(Span::styled(format!("Rated {}", course::rating(&self.course)), STRONG));
        if area.width >= 22 {
            rating.push_span(Span::styled(format!(", {} solved", self.solved_unaided), QUIET));
        }
        Paragraph::new(vec![ticks, rating]).centered().render(area, buf);
    }
}

pub struct Puzzles {
    cards: Vec<Card>,
    focus: usize,
}

impl Puzzles {
    pub fn new(context: &mut Context) -> Self {
        let records = context.session.storage.records();
        let games = context.session.catalog.board_games();
        Self { cards: games.into_iter().map(|kind| Card::new(kind, &records)).collect(), focus: 0 }
    }

    fn scroll_lessons(&mut self, scroll: Scroll) {
        if let Some(card) = self.cards.get_mut(self.focus) {
            card.scroll_lessons(scroll);
        }
    }
}

impl Screen for Puzzles {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let page = page("Puzzles", "lessons, then puzzles that keep pace with you", area, buf, ui);
        let places = page.layout_vec(&Layout::horizontal(vec![Fill(1); self.cards.len()]));
        for (index, card) in self.cards.iter().enumerate() {
            ui.on_click(places[index], Input::Click(index));
            card.draw(index == self.focus, places[index], buf, ui);
        }
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        if let Some(index) = input.pick(self.focus, self.cards.len()) {
            self.focus = index;
            return Transition::Open(Route::Play(self.cards[index].start()));
        }
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Left) => self.focus = stepped(self.focus, -1, self.cards.len()),
            Input::Action(Action::Right) => self.focus = stepped(self.focus, 1, self.cards.len()),
            Input::Action(Action::Up) => self.scroll_lessons(Scroll::Lines(-1)),
            Input::Action(Action::Down) => self.scroll_lessons(Scroll::Lines(1)),
            Input::Scroll(scroll) => self.scroll_lessons(scroll),
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::choose("play"),
            KeyHint::left_right("game"),
            KeyHint::up_down("lesson"),
            KeyHint::BACK,
        ]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Puzzles", HELP))
    }

    fn resume(&mut self, context: &mut Context) {
        *self = Self { focus: self.focus, ..Self::new(context) };
    }
}
