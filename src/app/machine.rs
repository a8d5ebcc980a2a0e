//! The state machine. [`App`] knows no terminal and no clock: it is told of events and of passing
//! time, and given time to work, so tests drive it exactly as the event loop does.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::KeyCode;

use super::context::{Context, Display, ExitMessages};
use super::frame::{self, DrawnFrame};
use super::screen::{AfterSaving, Route, Screen, Transition};
use super::screens::{self, Help, Menu};
use crate::error::Error;
use crate::prose::capitalised;
use crate::session::Session;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::ui::{Burst, Event, Key, Keymap};

/// While another window holds the lock, saving is tried again this often, until the player is told.
const LOCK_RETRY: Duration = Duration::from_millis(500);

const WRONG_LAYOUT: &str =
    "Commands are Latin letters: switch your keyboard's layout, or use the arrows, Enter and Esc.";

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalAction {
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    context: Context,
    screens: ScreenStack,
    opening: Option<Opening>,
    /// These events wait for work to be done, as a move does that is typed before the computer's reply.
    waiting_events: VecDeque<Event>,
    /// The last key that a screen took, if it was a letter. It may begin the name of a cell.
    last_letter: Option<char>,
    last_frame: DrawnFrame,
}

/// The screens that are open. The menu is always at the bottom.
struct ScreenStack {
    menu: Menu,
    above_menu: Vec<Box<dyn Screen>>,
}

impl ScreenStack {
    fn top(&self) -> &dyn Screen {
        match self.above_menu.last() {
            Some(screen) => screen.as_ref(),
            None => &self.menu,
        }
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        match self.above_menu.last_mut() {
            Some(screen) => screen.as_mut(),
            None => &mut self.menu,
        }
    }
}

/// A screen that is taking time to open, such as a game whose puzzle must first be found.
struct Opening {
    route: Route,
    replaces_top: bool,
}

impl App {
    pub fn new(session: Session, display: Display, first: Option<Route>) -> Self {
        let mut context = Context::new(session, display);
        let mut app = Self {
            screens: ScreenStack { menu: Menu::new(&mut context), above_menu: Vec::new() },
            context,
            opening: None,
            waiting_events: VecDeque::new(),
            last_letter: None,
            last_frame: DrawnFrame::default(),
        };
        if let Some(route) = first {
            app.follow(Transition::Open(route));
        }
        app
    }

    pub fn render(&mut self, frame: &mut Frame) {
        let is_opening = self.is_opening();
        self.last_frame = frame::draw(frame, self.screens.top_mut(), is_opening, &mut self.context);
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.session.config.general().mouse
    }

    /// Whether to ring the bell, for an input that was refused since this was last asked.
    pub fn take_bell(&mut self) -> bool {
        let has_refused_input = std::mem::take(&mut self.context.has_refused_input);
        has_refused_input && self.context.session.config.general().bell
    }
}

/// From an event to the screen that it is meant for.
impl App {
    /// Quit, suspend, repaint and back act at once. Any other event joins the queue for the top screen.
    pub fn handle(&mut self, event: Event) -> Option<TerminalAction> {
        match event {
            Event::Alt(key) => return self.handle_alt(key),
            Event::Burst(burst) => return self.handle_burst(burst),
            _ => {}
        }
        let input = self.interpret(&event)?;
        // Any input dismisses the notices that the last frame showed.
        let notices_seen = std::mem::take(&mut self.last_frame.notices_shown);
        self.context.notices.drain(..notices_seen);

        match input {
            Input::Action(Action::Quit) => return Some(TerminalAction::Quit),
            Input::Action(Action::Suspend) => return Some(TerminalAction::Suspend),
            Input::Action(Action::Repaint) => return Some(TerminalAction::Repaint),
            // The screen is hidden behind "Too small", so it takes no input.
            _ if self.last_frame.is_too_small => {}
            Input::BACK => self.go_back(),
            _ => {
                self.waiting_events.push_back(event);
                self.deliver_waiting_events();
            }
        }
        None
    }

    /// A terminal sends the same for Alt with a key as for Esc and then that key. No command uses Alt,
    /// so it is taken for the two keys, unless it may be a slip in typing a word.
    fn handle_alt(&mut self, key: Key) -> Option<TerminalAction> {
        if let Key::Plain(KeyCode::Char(c)) = key
            && self.screens.top().mode().types(c)
            && !c.is_ascii_digit()
        {
            return None;
        }
        let after_esc = self.handle(Event::Key(Key::ESC));
        self.handle(Event::Key(key)).or(after_esc)
    }

    /// In a text field, a burst of several lines is a paste. Anywhere else, it is someone typing ahead.
    fn handle_burst(&mut self, burst: Burst) -> Option<TerminalAction> {
        if self.screens.top().mode() == Mode::Text
            && let Some(text) = burst.as_paste()
        {
            return self.handle(Event::Paste(text));
        }
        burst.0.into_iter().find_map(|key| self.handle(Event::Key(key)))
    }

    /// The back key never waits. It drops whatever was typed ahead, and cancels a screen that is opening.
    fn go_back(&mut self) {
        self.waiting_events.clear();
        if self.opening.is_some() {
            self.opening = None;
        } else {
            let transition = self.deliver(&Input::BACK);
            self.follow(transition);
        }
    }

    /// What an event means to the top screen, if anything.
    fn interpret(&self, event: &Event) -> Option<Input> {
        let mode = self.screens.top().mode();
        let input = match event {
            Event::Key(key) => self.context.session.config.keymap.interpret(*key, mode)?,
            Event::Click(position) if self.wants_mouse() => {
                self.last_frame.ui.input_at(*position)?
            }
            Event::Wheel(scroll) if self.wants_mouse() => Input::Scroll(*scroll),
            Event::Paste(text) if mode == Mode::Text => Input::Paste(text.clone()),
            _ => return None,
        };
        // A digit that follows a letter names a cell, as in `b2`.
        if mode == Mode::Cells
            && let Some(column) = self.last_letter
            && let Some(row) = input.digit()
        {
            return Some(Input::Cell(column, row));
        }
        Some(input)
    }

    /// Gives the top screen the events that wait, in order, until one must go on waiting. Each is
    /// interpreted only now, since the one before it may have opened another screen.
    fn deliver_waiting_events(&mut self) {
        while self.opening.is_none()
            && let Some(event) = self.waiting_events.pop_front()
        {
            let transition = match self.interpret(&event) {
                Some(input) => self.deliver(&input),
                None => Transition::Stay,
            };
            if let Transition::Later = transition {
                self.waiting_events.push_front(event);
                return;
            }
            self.follow(transition);
            self.last_letter = match event {
                Event::Key(Key::Plain(KeyCode::Char(c))) if c.is_ascii_alphabetic() => Some(c),
                _ => None,
            };
        }
    }

    fn deliver(&mut self, input: &Input) -> Transition {
        let screen = self.screens.top_mut();
        match *input {
            Input::Action(Action::Help) => self.switch_help(),
            Input::Char(c) if screen.mode().has_commands() && Keymap::is_foreign(c) => {
                self.context.notices.push(WRONG_LAYOUT.to_owned());
                Transition::Stay
            }
            _ => screen.handle(input, &mut self.context),
        }
    }

    /// The help key opens the help for the top screen, or closes the help if that is on top.
    fn switch_help(&mut self) -> Transition {
        let screen = self.screens.top();
        let Some(topic) = screen.help() else { return Transition::Close };
        let help = Help::new(topic, [screen.keys(), screen.rare_keys()].concat(), screen.mode());
        self.leave_top();
        self.screens.above_menu.push(Box::new(help));
        Transition::Stay
    }
}

/// From one screen to another.
impl App {
    /// Opens or closes a screen, as the top screen has asked.
    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay | Transition::Later => {}
            Transition::Open(route) => self.begin_opening(Opening { route, replaces_top: false }),
            Transition::Replace(route) => self.begin_opening(Opening { route, replaces_top: true }),
            Transition::Close => {
                self.leave_top();
                self.screens.above_menu.pop();
                self.screens.top_mut().resume(&mut self.context);
            }
        }
    }

    fn leave_top(&mut self) {
        self.screens.top_mut().leave(&mut self.context);
        // A click must not land on something that an earlier screen drew.
        self.last_frame.ui = Ui::default();
    }

    /// Tries to open a screen with a `Stop` that is already due. A quick screen never checks it, and
    /// opens here. A slow one, such as a puzzle that must be found, gives up at its first check. Then
    /// [`App::work`] opens it, while the player is told that the game is being set up.
    fn begin_opening(&mut self, opening: Opening) {
        self.leave_top();
        let already_due = Stop::when(&|| true);
        self.try_to_open(opening, &already_due);
    }

    fn try_to_open(&mut self, opening: Opening, stop: &Stop) {
        match screens::open(&opening.route, &mut self.context, stop) {
            Ok(screen) => {
                if opening.replaces_top {
                    self.screens.above_menu.pop();
                }
                self.screens.above_menu.push(screen);
            }
            Err(Error::Stopped(_)) => self.opening = Some(opening),
            Err(error) => {
                self.context.notices.push(capitalised(&error.to_string()));
                self.context.has_refused_input = true;
                self.waiting_events.clear();
            }
        }
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }
}

/// Time, work and saving.
impl App {
    /// A game that cannot be seen stands still.
    fn is_time_running(&self) -> bool {
        !self.last_frame.is_too_small && self.opening.is_none()
    }

    pub fn advance(&mut self, time: Duration) {
        if self.is_time_running() {
            self.screens.top_mut().advance(time, &mut self.context);
        }
    }

    /// How soon something will happen without an event, if anything will.
    pub fn next_change(&self) -> Option<Duration> {
        let on_screen =
            if self.is_time_running() { self.screens.top().next_change() } else { None };
        if !self.context.session.is_waiting_for_lock() {
            return on_screen;
        }
        match on_screen {
            Some(time) => Some(time.min(LOCK_RETRY)),
            None => Some(LOCK_RETRY),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.screens.top().is_busy()
    }

    /// Does one piece of what may take long, unless it is stopped first.
    pub fn work(&mut self, stop: &Stop) {
        match self.opening.take() {
            Some(opening) => self.try_to_open(opening, stop),
            None => self.screens.top_mut().work(&mut self.context, stop),
        }
        self.deliver_waiting_events();
    }

    /// Writes what has changed to the disk. Returns whether there is now more to draw.
    pub fn persist(&mut self) -> bool {
        let after_saving = self.screens.top_mut().persist(&mut self.context);
        // Whatever the disk refused earlier gets another try.
        self.context.session.retry();
        if after_saving == AfterSaving::Close {
            self.follow(Transition::Close);
        }
        let has_notices = self.context.collect_notices();
        has_notices || after_saving != AfterSaving::Unchanged
    }

    /// Saves everything, and waits until the disk has it.
    pub fn flush(&mut self) {
        self.leave_top();
        self.context.session.flush();
    }

    /// Saves everything for the last time, and returns what is to stay on the terminal.
    pub fn finish(mut self) -> ExitMessages {
        self.leave_top();
        self.context.close()
    }
}
