//! The state machine. [`App`] knows no terminal and no clock: it is told of events and of passing
//! time, and given time to work, so tests drive it exactly as the event loop does.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::KeyCode;

use super::context::{Context, Display, Parting};
use super::screen::{Route, Screen, Transition};
use super::screens::{self, Help, Menu};
use crate::error::Error;
use crate::prose::{capitalised, joined};
use crate::session::Session;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::ui::{Event, Glyphs, Key, Keymap, Palette};

/// The smallest window that every screen is laid out for.
const SMALLEST: Size = Size::new(60, 20);
/// In a larger window the screens stay in the middle, so that no layout's sums can overflow.
const LARGEST: Size = Size::new(500, 200);
const WRONG_LAYOUT: &str =
    "Commands are Latin letters: switch your keyboard's layout, or use the arrows, Enter and Esc.";

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    context: Context,
    menu: Menu,
    stack: Vec<Box<dyn Screen>>,
    /// A screen that is taking time to open, and whether it replaces the top one.
    opening: Option<(Route, bool)>,
    /// Events that wait for work to be done, such as a move typed before the computer has replied.
    waiting: VecDeque<Event>,
    /// The last key that a screen took, if it was a letter. It may begin the name of a cell.
    letter: Option<char>,
    /// What the last frame left behind.
    shown: Shown,
}

#[derive(Default)]
struct Shown {
    ui: Ui,
    is_too_small: bool,
    /// How many of the context's notices were on the screen. The next key dismisses those.
    notices: usize,
}

impl App {
    /// The menu is always under the `first` screen.
    pub fn new(session: Session, display: Display, first: Option<Route>) -> Self {
        let context = Context::new(session, display);
        let menu = Menu::new(&context);
        let (stack, opening, waiting, letter, shown) = Default::default();
        let mut app = Self { context, menu, stack, opening, waiting, letter, shown };
        app.follow(first.map_or(Transition::Stay, Transition::Open));
        app
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.menu, Box::as_ref)
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.stack.last_mut().map_or(&mut self.menu, Box::as_mut), &mut self.context)
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.session.config.general().mouse
    }

    /// Whether to ring the bell, for an input that was refused since this was last asked.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.context.refused) && self.context.session.config.general().bell
    }

    /// A game that cannot be seen stands still.
    fn is_running(&self) -> bool {
        !self.shown.is_too_small && self.opening.is_none()
    }

    pub fn advance(&mut self, time: Duration) {
        if self.is_running() {
            let (screen, context) = self.top_mut();
            screen.advance(time, context);
        }
    }

    /// How soon the picture will change by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        self.top().next_change().filter(|_| self.is_running())
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        if let Event::Alt(key) = event {
            // No command uses Alt, so it was Esc and then the key; but it is never typing.
            let types = |c: char| self.top().mode().types(c) && !c.is_ascii_digit();
            let is_typing = matches!(key, Key::Plain(KeyCode::Char(c)) if types(c));
            let keys = [Key::ESC, key].into_iter().filter(|_| !is_typing);
            return keys.filter_map(|key| self.handle(Event::Key(key))).last();
        }
        let input = self.interpret(&event)?;
        self.context.notices.drain(..std::mem::take(&mut self.shown.notices));
        match input {
            Input::Action(Action::Quit) => return Some(Request::Quit),
            Input::Action(Action::Suspend) => return Some(Request::Suspend),
            Input::Action(Action::Repaint) => return Some(Request::Repaint),
            _ if self.shown.is_too_small => {}
            Input::BACK => {
                self.waiting.clear();
                if self.opening.take().is_none() {
                    self.give(&input);
                }
            }
            _ => {
                self.waiting.push_back(event);
                self.give_waiting();
            }
        }
        None
    }

    fn interpret(&self, event: &Event) -> Option<Input> {
        let mode = self.top().mode();
        match event {
            Event::Key(key) => self.context.session.config.keymap.interpret(*key, mode),
            Event::Click(position) if self.wants_mouse() => self.shown.ui.input_at(*position),
            Event::Wheel(scroll) if self.wants_mouse() => Some(Input::Scroll(*scroll)),
            Event::Paste(text) if mode == Mode::Text => Some(Input::Paste(text.clone())),
            _ => None,
        }
    }

    /// Gives the top screen the events that wait, in order, until one must go on waiting.
    fn give_waiting(&mut self) {
        while self.opening.is_none()
            && let Some(event) = self.waiting.pop_front()
        {
            let column = self.letter.filter(|_| self.top().mode() == Mode::Cells);
            let cell = |input: &Input| Some(Input::Cell(column?, input.digit()?));
            let input = self.interpret(&event).map(|input| cell(&input).unwrap_or(input));
            if input.is_some_and(|input| !self.give(&input)) {
                return self.waiting.push_front(event);
            }
            self.letter = match event {
                Event::Key(Key::Plain(KeyCode::Char(c))) if c.is_ascii_alphabetic() => Some(c),
                _ => None,
            };
        }
    }

    /// Returns whether the top screen took the input.
    fn give(&mut self, input: &Input) -> bool {
        let (screen, context) = self.top_mut();
        let transition = match *input {
            Input::Action(Action::Help) => match screen.help() {
                Some(topic) => {
                    let help = Help::new(topic, screen.keys(context), screen.mode());
                    self.leave_top();
                    self.stack.push(Box::new(help));
                    Transition::Stay
                }
                None => Transition::Close,
            },
            Input::Char(c) if screen.mode().has_commands() && Keymap::is_foreign(c) => {
                context.notices.push(WRONG_LAYOUT.into());
                Transition::Stay
            }
            _ => screen.handle(input, context),
        };
        let is_taken = !matches!(transition, Transition::Later);
        self.follow(transition);
        is_taken
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay | Transition::Later => return,
            Transition::Open(route) => self.opening = Some((route, false)),
            Transition::Replace(route) => self.opening = Some((route, true)),
            Transition::Close => {
                self.leave_top();
                self.stack.pop();
                let (screen, context) = self.top_mut();
                return screen.resume(context);
            }
        }
        self.leave_top();
        // Most screens open at once, and never ask whether to stop.
        self.open(&Stop::when(&|| true));
    }

    fn leave_top(&mut self) {
        let (screen, context) = self.top_mut();
        screen.leave(context);
        // A click must not land on something that an earlier screen drew.
        self.shown.ui = Ui::default();
    }

    fn open(&mut self, stop: &Stop) {
        let Some((route, replaces)) = self.opening.take() else { return };
        match screens::open(&route, &mut self.context, stop) {
            Ok(screen) => {
                self.stack.pop_if(|_| replaces);
                self.stack.push(screen);
            }
            Err(Error::Stopped(_)) => self.opening = Some((route, replaces)),
            Err(error) => {
                self.context.notices.push(capitalised(&error.to_string()));
                self.context.refused = true;
                self.waiting.clear();
            }
        }
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.top().is_busy()
    }

    /// Does one piece of what may take long, unless it is stopped first.
    pub fn work(&mut self, stop: &Stop) {
        if self.opening.is_some() {
            self.open(stop);
        } else {
            let (screen, context) = self.top_mut();
            screen.work(context, stop);
        }
        self.give_waiting();
    }

    /// Writes what has changed to the disk. It is called after drawing, so that a key shows at
    /// once, and returns whether there is now more to draw.
    pub fn persist(&mut self) -> bool {
        let (screen, context) = self.top_mut();
        let transition = screen.persist(context);
        context.session.retry();
        let has_moved = transition.map(|transition| self.follow(transition)).is_some();
        self.context.collect_notices() || has_moved
    }

    pub fn render(&mut self, frame: &mut Frame) {
        let general = self.context.session.config.general();
        let mut ui =
            Ui::new(if general.ascii { Glyphs::Ascii } else { self.context.display.glyphs });
        let (area, buf) = (frame.area(), frame.buffer_mut());
        self.shown.is_too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
        if self.shown.is_too_small {
            notice(&format!("Too small: needs {SMALLEST}. Your game is kept."), STRONG, area, buf);
        } else {
            let rows = Layout::vertical([Fill(1), Length(1)]);
            let [body, keys] = middle(area, LARGEST.width, LARGEST.height).layout(&rows);
            let (screen, context) = self.top_mut();
            screen.render(body, buf, &mut ui, context);
            let (hints, keymap) = (&screen.keys(context), &context.session.config.keymap);
            KeyBar { hints, keymap, mode: screen.mode() }.render(padded(keys, 1, 0), buf, &mut ui);
            self.draw_notices(body, buf);
        }
        Palette::new(general.theme, self.context.display.depth, ui.accent).render(area, buf);
        ui.glyphs.render(area, buf);
        if let Some(position) = ui.cursor.filter(|&position| area.contains(position)) {
            frame.set_cursor_position(position);
        }
        self.shown.ui = ui;
    }

    /// A box over the top of the screen. It takes no key away from the screen under it.
    fn draw_notices(&mut self, area: Rect, buf: &mut Buffer) {
        self.context.collect_notices();
        self.shown.notices = self.context.notices.len();
        let wait = |_| format!("Setting up the game… {} cancels.", self.context.key(Action::Back));
        let notices = self.context.notices.iter().cloned().chain(self.opening.as_ref().map(wait));
        let text = joined(notices, "\n");
        if !text.is_empty() {
            let area = padded(area, 2, 1).centered_horizontally(Length(100));
            let lines = wrapped(&text, STRONG, area.width - 4);
            let height = (lines.len() + 2).min(usize::from(area.height / 2 + 1)) as u16;
            let place = Rect { height, ..area };
            Clear.render(place, buf);
            Paragraph::new(lines).centered().block(titled("Notice")).render(place, buf);
        }
    }

    /// Saves everything, and waits until the disk has it.
    pub fn flush(&mut self) {
        self.leave_top();
        self.context.session.flush();
    }

    /// Returns what is to stay on the terminal.
    pub fn finish(mut self) -> Parting {
        self.flush();
        self.context.collect_notices();
        self.context.parting
    }
}
