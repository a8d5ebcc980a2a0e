//! The games that have puzzles, and how far the player has come in each.

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::play::GameKind;
use crate::session::Start;
use crate::storage::Course;
use crate::ui::prelude::*;

struct Card {
    kind: &'static GameKind,
    course: Course,
    solved: u32,
    /// The lesson that Enter plays, or the number of lessons for a rated puzzle.
    place: u32,
}

pub struct Puzzles {
    cards: Vec<Card>,
    focus: usize,
}

fn cards(context: &mut Context) -> Vec<Card> {
    let records = context.session.storage.records();
    let card = |kind: &'static GameKind| {
        let (course, solved) = (records.course(kind.info.id), records.puzzles.get(kind.info.id));
        let card = Card { kind, course, solved: solved.copied().unwrap_or(0), place: 0 };
        Card { place: card.furthest(), ..card }
    };
    context.session.catalog.with_puzzles().into_iter().map(card).collect()
}

impl Puzzles {
    pub fn new(context: &mut Context) -> Self {
        Self { cards: cards(context), focus: 0 }
    }
}

impl Card {
    fn furthest(&self) -> u32 {
        self.course.reached.min(self.kind.lessons().len() as u32)
    }

    fn draw(&self, is_focused: bool, card: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let inside = panel(self.kind.info.title, card, buf);
        let inside = padded(inside, 1, if inside.height > 20 { inside.height / 12 } else { 0 });
        let lines = if inside.width < 22 { 6 } else { 5 };
        let rows = Layout::vertical([Fill(1), Length(1), Length(2), Length(lines), Length(2)]);
        let [picture, _, title, words, progress] = inside.layout(&rows);
        if picture.height >= 4 {
            (self.kind.picture)(square(picture), buf, ui);
        }

        let (lessons, again) = (self.kind.lessons(), self.course.to_come_back());
        let (name, lesson) = match lessons.get(self.place as usize) {
            Some(&lesson) => (format!(" Lesson {} of {} ", self.place + 1, lessons.len()), lesson),
            None if again > 0 => (
                " Next puzzle ".into(),
                &*format!("One near your rating, or one of {again} to try again."),
            ),
            None => (" Next puzzle ".into(), "One near your rating, against the best defence."),
        };
        let style = if is_focused { FOCUS.fg(self.kind.color) } else { STRONG };
        let place = label(&name, style, title, buf);
        if is_focused {
            pointers(place, self.kind.color, buf);
            ui.focus(padded(place, 1, 0));
        }
        paragraph(lesson, TEXT, words.centered_horizontally(Length(44))).render(words, buf);

        let done = self.furthest() as usize;
        let marks = Span::styled("✓ ".repeat(done), GOOD.bold())
            + Span::styled("○ ".repeat(lessons.len() - done), QUIET);
        let solved =
            if progress.width >= 22 { format!(", {} solved", self.solved) } else { String::new() };
        let rating = Span::styled(format!("Rated {}", self.course.rating()), STRONG)
            + Span::styled(solved, QUIET);
        Paragraph::new(vec![marks, rating]).centered().render(progress, buf);
    }
}

impl Screen for Puzzles {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let page = page("Puzzles", "lessons, then puzzles that keep pace with you", area, buf, ui);
        let places = page.layout_vec(&Layout::horizontal(self.cards.iter().map(|_| Fill(1))));
        for (index, (card, place)) in self.cards.iter().zip(places).enumerate() {
            ui.on_click(place, Input::Click(index));
            card.draw(index == self.focus, place, buf, ui);
        }
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        if let Some(index) = input.pick(self.focus, self.cards.len()) {
            self.focus = index;
            let card = &self.cards[index];
            let lesson = (card.place < card.furthest()).then_some(card.place);
            return Transition::Open(Route::Play(Start::Puzzle(card.kind, lesson)));
        }
        let (across, scroll) = match (input, input.direction()) {
            (&Input::BACK, _) => return Transition::Close,
            (_, Some((across, down))) => (across, Scroll::Lines(-down)),
            // The lessons go upwards.
            (&Input::Scroll(Scroll::Lines(down)), _) => (0, Scroll::Lines(-down)),
            (&Input::Scroll(Scroll::Pages(down)), _) => (0, Scroll::Pages(-down)),
            (&Input::Scroll(end), _) => (0, end),
            _ => return Transition::Stay,
        };
        self.focus = stepped(self.focus, across, self.cards.len());
        if let Some(card) = self.cards.get_mut(self.focus) {
            card.place = scroll.apply(card.place as usize, 10, card.furthest() as usize + 1) as u32;
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let (game, level) = (KeyHint::left_right("game"), KeyHint::up_down("lesson"));
        vec![KeyHint::choose("play"), game, level, KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        let text = "Each puzzle asks you to win against the best defence, or to find the only move that saves the game. \
                    Solving a lesson opens the next, and any can be played again. Your rating moves only on a first try with \
                    no hint, coach or undo. A puzzle that you fail, or solve with help, comes back later.";
        Some(Topic::general("Puzzles", text))
    }

    fn resume(&mut self, context: &mut Context) {
        self.cards = cards(context);
    }
}
