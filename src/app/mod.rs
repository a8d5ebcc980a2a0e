//! The full-screen arcade: a stack of screens, of which the top one is shown and gets the input.
//!
//! [`App`] knows no terminal and no clock. It is told of events and of passing time, so tests
//! drive it exactly as [`run`] does.

mod context;
mod daily;
mod event_loop;
mod form;
mod help;
mod menu;
mod play;
mod puzzles;
mod review;
mod saves;
mod screen;
mod settings;
mod setup;
mod stage;
mod stats;

use std::time::Duration;

use jiff::civil::Date;

pub use context::{Display, Parting};
pub use event_loop::run;

use crate::config::{BELL, MOUSE};
use crate::play::Table;
use crate::prose::wrap;
use crate::session::Session;
use crate::ui::widgets::{key_bar, panel};
use crate::ui::{Action, Area, Canvas, Event, Frame, Ink, Input, Mode};
use context::Context;
use screen::{Screen, Transition};

/// The smallest window, in columns and rows, that every screen is laid out for.
pub const SMALLEST: (u16, u16) = (60, 20);

/// The screen that the arcade opens on. The menu is always under it.
pub enum Opening {
    Menu,
    Play(Box<dyn Table>),
    Review(Box<dyn Table>),
    Daily(Date),
}

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Ring,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    context: Context,
    menu: menu::Menu,
    stack: Vec<Box<dyn Screen>>,
    frame: Frame,
    size: (u16, u16),
    /// How many of the context's notices have been on the screen. The next key dismisses those.
    notices_shown: usize,
}

impl App {
    pub fn new(session: Session, display: Display, opening: Opening, size: (u16, u16)) -> Self {
        let mut context = Context::new(session, display);
        let menu = menu::Menu::new(&context);
        let first: Option<Box<dyn Screen>> = match opening {
            Opening::Menu => None,
            Opening::Play(table) => Some(Box::new(play::Play::new(table, &mut context))),
            Opening::Review(table) => Some(Box::new(review::ReviewScreen::new(table))),
            Opening::Daily(date) => Some(Box::new(daily::Daily::new(Some(date), &mut context))),
        };
        Self {
            context,
            menu,
            stack: first.into_iter().collect(),
            frame: Frame::default(),
            size,
            notices_shown: 0,
        }
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.menu, Box::as_ref)
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.stack.last_mut().map_or(&mut self.menu, Box::as_mut), &mut self.context)
    }

    fn fits(&self) -> bool {
        self.size.0 >= SMALLEST.0 && self.size.1 >= SMALLEST.1
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.size = size;
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.session.config.is_on(&MOUSE)
    }

    /// Lets time pass. A game that cannot be seen stands still.
    pub fn advance(&mut self, time: Duration) {
        if self.fits() {
            let (screen, context) = self.top_mut();
            screen.advance(time, context);
        }
    }

    /// How soon the picture will change by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        self.top().next_change().filter(|_| self.fits())
    }

    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        let mode = self.top().mode();
        let input = match event {
            Event::Key(key) => self.context.session.config.keymap.interpret(*key, mode),
            Event::Click { x, y } => {
                self.frame.input_at(*x, *y).cloned().filter(|_| self.wants_mouse())
            }
            Event::Paste(text) if mode == Mode::Text => Some(Input::Paste(text.clone())),
            _ => None,
        }?;
        self.context.notices.drain(..std::mem::take(&mut self.notices_shown));
        let transition = match input {
            Input::Action(Action::Quit) => return Some(Request::Quit),
            Input::Action(Action::Suspend) => return Some(Request::Suspend),
            Input::Action(Action::Repaint) => return Some(Request::Repaint),
            _ if !self.fits() => return None,
            Input::Action(Action::Help) => match self.top().help(&self.context) {
                Some(topic) => {
                    Transition::open(help::Help::new(topic, self.top().keys(&self.context), mode))
                }
                None => Transition::Close,
            },
            input => {
                let (screen, context) = self.top_mut();
                screen.handle(&input, context)
            }
        };
        self.follow(transition);
        let refused = std::mem::take(&mut self.context.refused);
        (refused && self.context.session.config.is_on(&BELL)).then_some(Request::Ring)
    }

    fn follow(&mut self, transition: Transition) {
        if matches!(transition, Transition::Stay) {
            return;
        }
        self.persist();
        // A click must not land on something that an earlier screen drew.
        self.frame.forget_targets();
        match transition {
            Transition::Stay => {}
            Transition::Open(screen) => self.stack.push(screen),
            Transition::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Transition::Close => {
                self.stack.pop();
                let (screen, context) = self.top_mut();
                screen.resume(context);
            }
        }
    }

    /// Writes what has changed to the disk. It is called after drawing, so that no key waits for
    /// it, and returns whether there is now more to draw.
    pub fn persist(&mut self) -> bool {
        let (screen, context) = self.top_mut();
        let changed = screen.persist(context);
        self.context.collect_notices() || changed
    }

    /// Gets ready for the next frame while there is nothing else to do.
    pub fn rest(&mut self) {
        self.frame.wipe();
    }

    pub fn draw(&mut self) -> &Frame {
        self.context.collect_notices();
        let mut frame = std::mem::take(&mut self.frame);
        let mut canvas = Canvas::new(&mut frame, self.size, self.context.look());
        let mut area = canvas.area();
        if self.fits() {
            let screen = self.top();
            let keymap = &self.context.session.config.keymap;
            key_bar(
                &mut canvas,
                area.cut_bottom(1).inset(1, 0),
                &screen.keys(&self.context),
                keymap,
                screen.mode(),
            );
            screen.draw(&mut canvas, area, &self.context);
            draw_notices(&mut canvas, area, &self.context.notices);
            self.notices_shown = self.context.notices.len();
        } else {
            let text =
                format!("Too small: needs {}x{}. Your game is kept.", SMALLEST.0, SMALLEST.1);
            let lines = wrap(&text, area.w.max(1) as usize).len() as i32;
            canvas.paragraph(&mut area.at_most(area.w, lines), &text, Ink::STRONG);
        }
        self.frame = frame;
        &self.frame
    }

    /// Saves everything, and returns what is to stay on the terminal.
    pub fn finish(mut self) -> Parting {
        for screen in &mut self.stack {
            screen.leave(&mut self.context);
        }
        self.context.collect_notices();
        self.context.parting
    }
}

/// A box over the top of the screen. It takes no key away from the screen under it.
fn draw_notices(canvas: &mut Canvas, area: Area, notices: &[String]) {
    if notices.is_empty() {
        return;
    }
    let text = notices.join("\n");
    let width = (area.w - 4).min(100);
    let height = (wrap(&text, width as usize - 4).len() as i32 + 2).min(area.h / 2);
    let place = Area { y: area.y + 1, ..area.centre(width, height) };
    canvas.clear(place);
    let mut inside = panel(canvas, place, "Notice");
    canvas.paragraph(&mut inside, &text, Ink::STRONG);
}
