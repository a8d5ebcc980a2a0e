//! The ways of looking into the computer's thinking, and the course that explains them.

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::play::GameKind;
use crate::play::search::{CourseLesson, Root, course};
use crate::ui::prelude::*;

const HELP: &str = "The course takes about half an hour. Its lessons can be taken in any order, and each \
    player's finished ones are ticked. The three tools open on any board game.";

#[derive(Clone, Copy)]
enum Item {
    Lesson { lesson: CourseLesson, is_finished: bool },
    Explore,
    Search,
    Learner,
}

const TOOLS: [Item; 3] = [Item::Explore, Item::Search, Item::Learner];

impl Item {
    fn title(self) -> &'static str {
        match self {
            Self::Lesson { lesson, .. } => lesson.lesson.title,
            Self::Explore => "Play both sides",
            Self::Search => "Watch a search",
            Self::Learner => "Teach the learner",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Lesson { lesson, .. } => lesson.lesson.summary,
            Self::Explore => "Set up any position, and see what each move is worth, and why.",
            Self::Search => {
                "Step through minimax, alpha-beta or Monte Carlo. The solver then checks its choice."
            }
            Self::Learner => {
                "It starts knowing nothing. Play it or train it, and watch its beads change."
            }
        }
    }
}

pub struct ExploreMenu {
    /// The game that the tools open on.
    kind: &'static GameKind,
    /// The tools come first, and then the lessons.
    items: Vec<Item>,
    focus: usize,
}

impl ExploreMenu {
    pub fn new(kind: &'static GameKind, context: &Context) -> Self {
        let mut items = TOOLS.to_vec();
        for lesson in course(context.session.catalog) {
            let is_finished = context.session.storage.has_finished_lesson(lesson.lesson.id);
            items.push(Item::Lesson { lesson, is_finished });
        }
        Self { kind, items, focus: 0 }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Transition {
        self.focus = index;
        let route = match self.items[index] {
            Item::Lesson { lesson, .. } => Ok(Route::Lesson(lesson)),
            Item::Explore => Ok(Route::explore_opening(self.kind, context)),
            Item::Search => Root::at(self.kind, &context.given(self.kind), None)
                .and_then(|root| Route::search(root.game())),
            Item::Learner => Route::learner(self.kind, context),
        };
        Transition::open_or_tell(route, context)
    }

    /// Draws the items with these indices, one under the other.
    fn draw_items(
        &self,
        indices: std::ops::Range<usize>,
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let pitch = if usize::from(area.height) + 1 >= 2 * indices.len() { 2 } else { 1 };
        let area = middle(area, area.width, pitch * (indices.len() as u16).saturating_sub(1) + 1);
        for (index, row) in indices.zip(area.rows().step_by(pitch.into())) {
            let item = self.items[index];
            let (tick, number) = match item {
                Item::Lesson { lesson, is_finished } => {
                    let tick = if is_finished {
                        Span::styled("✓", GOOD.bold())
                    } else {
                        Span::styled("○", QUIET)
                    };
                    (tick, format!(" {}", lesson.lesson.number))
                }
                Item::Explore | Item::Search | Item::Learner => (Span::default(), String::new()),
            };
            let is_focused = index == self.focus;
            let line = Line::from(vec![
                Span::styled(if is_focused { " ▶ " } else { "   " }, ACCENT),
                tick,
                Span::styled(number, QUIET),
                Span::styled(
                    format!(" {} ", item.title()),
                    if is_focused { FOCUS } else { STRONG },
                ),
            ]);
            line.render(row, buf);
            ui.on_click(row, Input::Click(index));
            if is_focused {
                ui.focus(indented(row, 3));
            }
        }
    }
}

impl Screen for ExploreMenu {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let item = self.items[self.focus];
        let kind = if let Item::Lesson { lesson, .. } = item { lesson.kind } else { self.kind };
        ui.accent = kind.color;
        let page = page("Explore", "see how the computer thinks", area, buf, ui);
        let [lists, about] =
            page.layout(&Layout::horizontal([Length((page.width / 2).max(35)), Fill(1)]));
        let tool_rows = if lists.height >= 26 { 2 * TOOLS.len() + 3 } else { TOOLS.len() + 2 };
        let [tools, lessons] = lists.layout(&Layout::vertical([Length(tool_rows as u16), Fill(1)]));
        let tools_title = format!("◀ {} ▶", self.kind.info.title);
        self.draw_items(0..TOOLS.len(), panel(&tools_title, tools, buf), buf, ui);
        self.draw_items(
            TOOLS.len()..self.items.len(),
            panel("How a computer plays", lessons, buf),
            buf,
            ui,
        );

        let inside = padded(panel("", about, buf), 1, 1);
        let [picture, _, words] = inside.layout(&Layout::vertical([Fill(1), Length(1), Length(5)]));
        (kind.picture)(square(picture), buf, ui);
        paragraph(item.summary(), TEXT, words).render(words, buf);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let count = self.items.len();
        match *input {
            Input::BACK => return Transition::Close,
            Input::CHOOSE => return self.open(self.focus, context),
            Input::Click(index) => return self.open(index, context),
            Input::Action(Action::Explore) => return self.open(0, context),
            Input::Action(Action::Up) => self.focus = stepped(self.focus, -1, count),
            Input::Action(Action::Down) => self.focus = stepped(self.focus, 1, count),
            Input::Scroll(scroll) => self.focus = scroll.apply(self.focus, count, count),
            Input::Action(action @ (Action::Left | Action::Right)) => {
                let games = context.session.catalog.board_games();
                let own = games.iter().position(|kind| kind.info.id == self.kind.info.id);
                let step = if action == Action::Left { -1 } else { 1 };
                self.kind = games[stepped(own.unwrap_or(0), step, games.len())];
            }
            _ => {
                if let Some(index) = input.pick(0, count - TOOLS.len()) {
                    return self.open(TOOLS.len() + index, context);
                }
            }
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::up_down("move"),
            KeyHint::choose("open"),
            KeyHint::left_right("game"),
            KeyHint::BACK,
        ]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Explore", HELP))
    }

    /// When a lesson has just been finished, the focus goes on to the next.
    fn resume(&mut self, context: &mut Context) {
        let fresh = Self::new(self.kind, context);
        let has_just_finished = matches!(
            (self.items[self.focus], fresh.items[self.focus]),
            (Item::Lesson { is_finished: false, .. }, Item::Lesson { is_finished: true, .. })
        );
        let focus = stepped(self.focus, has_just_finished.into(), self.items.len());
        *self = Self { focus, ..fresh };
    }
}
