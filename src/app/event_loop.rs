//! Joins the app to the real terminal and the real clock: draw, save, work, wait, handle, and again.

use std::io;
use std::time::{Duration, Instant};

use super::context::{Display, ExitMessages};
use super::machine::{App, TerminalAction};
use super::screen::Route;
use crate::bot;
use crate::error::Result;
use crate::session::Session;
use crate::stop::Stop;
use crate::ui::{Event, Key, TerminalGuard, die_of};

/// Work that fits in this time is finished before the next frame, so the player sees only its result.
/// It is also the time between frames while there is more work to do.
const FRAME_TIME: Duration = Duration::from_millis(20);
/// When drawing fails because the window has closed, the signal that says so follows within this time.
const HANG_UP_DELAY: Duration = Duration::from_millis(100);
/// A wait that runs this far past its timeout means that the process was stopped.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

enum Exit {
    Quit,
    Signal(i32),
}

/// Runs the arcade until it is quit. However it ends, the terminal is restored and the game is saved.
/// Only then is `say_goodbye` given what is to stay on the terminal.
pub fn run(
    session: Session,
    first: Option<Route>,
    say_goodbye: impl FnOnce(ExitMessages) -> Result<()>,
) -> Result<()> {
    let mut terminal = TerminalGuard::new()?;
    let mut app = App::new(session, Display::detect(), first);
    let exit = EventLoop::new(&mut app, &mut terminal).run();
    let exit = exit.or_else(|error| signal_behind_failure(&mut terminal).ok_or(error));
    drop(terminal);

    let goodbye = say_goodbye(app.finish());
    match exit? {
        Exit::Signal(signal) => die_of(signal),
        Exit::Quit => goodbye,
    }
}

/// A window that has been closed first makes drawing fail, and then sends its signal.
fn signal_behind_failure(terminal: &mut TerminalGuard) -> Option<Exit> {
    loop {
        if let Event::Killed(signal) = terminal.events.next(Some(HANG_UP_DELAY))? {
            return Some(Exit::Signal(signal));
        }
    }
}

struct EventLoop<'a> {
    app: &'a mut App,
    terminal: &'a mut TerminalGuard,
    /// The moment up to which the app has been told of passing time.
    last_tick: Instant,
    last_frame: Option<Instant>,
    /// Whether [`Self::do_quick_work`] has run out of time since the queue of events was last empty.
    is_lagging: bool,
}

impl<'a> EventLoop<'a> {
    fn new(app: &'a mut App, terminal: &'a mut TerminalGuard) -> Self {
        Self { app, terminal, last_tick: Instant::now(), last_frame: None, is_lagging: false }
    }

    fn run(mut self) -> io::Result<Exit> {
        if let Some(exit) = self.take_terminal()? {
            return Ok(exit);
        }
        loop {
            if self.is_frame_due() {
                self.draw_and_save()?;
            }
            // Work changes the picture, so after any work the loop goes on to draw without waiting.
            let timeout =
                if self.app.is_busy() { Some(Duration::ZERO) } else { self.app.next_change() };
            self.work_until_needed();

            let was_idle = !self.app.is_busy();
            if let Some(event) = self.wait(timeout)
                && let Some(exit) = self.handle(event)?
            {
                return Ok(exit);
            }
            if !self.has_events() {
                self.is_lagging = false;
            }
            if was_idle && !self.is_lagging {
                self.do_quick_work();
            }
        }
    }

    fn has_events(&self) -> bool {
        self.terminal.events.has(|_| true)
    }

    /// While more events are waiting, frames are skipped until the last one is [`FRAME_TIME`] old.
    fn is_frame_due(&self) -> bool {
        let is_stale = self.last_frame.is_none_or(|last| last.elapsed() > FRAME_TIME);
        self.terminal.is_held() && (is_stale || !self.has_events())
    }

    /// Draws before it saves, so that a key shows at once. If saving gives the player something to
    /// read, such as a high score, it draws again.
    fn draw_and_save(&mut self) -> io::Result<()> {
        self.terminal.set_mouse(self.app.wants_mouse())?;
        if self.app.take_bell() {
            self.terminal.ring()?;
        }
        self.terminal.draw(|frame| self.app.render(frame))?;
        let needs_redraw = self.app.persist();
        if needs_redraw {
            self.terminal.draw(|frame| self.app.render(frame))?;
        }
        self.last_frame = Some(Instant::now());
        Ok(())
    }

    /// Waits for the next event, and tells the app how much time has passed.
    fn wait(&mut self, timeout: Option<Duration>) -> Option<Event> {
        let event = self.terminal.events.next(timeout);
        let waited = self.last_tick.elapsed();
        self.last_tick = Instant::now();

        // The time for which the process was stopped, as by Ctrl-Z, does not run the game's clock.
        let is_overdue = timeout.is_some_and(|timeout| waited > timeout + LONGEST_DELAY);
        if !is_overdue && event != Some(Event::Resumed) {
            self.app.advance(waited);
        }
        event
    }

    /// Returns how the arcade ends, if this event ends it.
    fn handle(&mut self, event: Event) -> io::Result<Option<Exit>> {
        match event {
            Event::Killed(signal) => return Ok(Some(Exit::Signal(signal))),
            Event::Resized if self.terminal.is_held() => self.terminal.repaint()?,
            Event::Suspended => {
                bot::while_paused(|| self.terminal.suspend(|| self.app.flush()));
                return self.take_terminal();
            }
            Event::Resumed => return self.take_terminal(),
            _ => match self.app.handle(event) {
                Some(TerminalAction::Quit) => return Ok(Some(Exit::Quit)),
                Some(TerminalAction::Suspend) => self.terminal.ask_to_suspend(),
                Some(TerminalAction::Repaint) => self.terminal.repaint()?,
                None => {}
            },
        }
        Ok(None)
    }

    /// A job in the background has to wait for the terminal, and may be killed meanwhile.
    fn take_terminal(&mut self) -> io::Result<Option<Exit>> {
        let signal = self.terminal.take()?;
        self.last_tick = Instant::now();
        Ok(signal.map(Exit::Signal))
    }

    /// Works until an event or an animation needs the loop.
    fn work_until_needed(&mut self) {
        let deadline = self.app.next_change().map(|time| Instant::now() + time);
        // Interrupted work starts over, so typing does not interrupt a game that is being set up.
        let is_opening = self.app.is_opening();
        let is_urgent = |event: &Event| !(is_opening && is_typing(event));
        let events = &self.terminal.events;
        let should_stop = || {
            let is_past_deadline = deadline.is_some_and(|deadline| Instant::now() > deadline);
            is_past_deadline || events.has(is_urgent)
        };
        work(self.app, &should_stop);
    }

    /// Gives the work that an event has just caused one frame's time, so that a quick answer is drawn
    /// together with its key. If that is not enough, the keys that are waiting get no such time.
    fn do_quick_work(&mut self) {
        let deadline = Instant::now() + FRAME_TIME;
        work(self.app, &|| Instant::now() > deadline);
        self.is_lagging = Instant::now() > deadline;
    }
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::Key(key @ Key::Plain(_)) => *key != Key::ESC,
        Event::Burst(_) => true,
        _ => false,
    }
}

/// Does one piece of work after another, until it is time for a frame or `should_stop` says so.
fn work(app: &mut App, should_stop: &dyn Fn() -> bool) {
    let stop = Stop::when(should_stop);
    let start = Instant::now();
    while app.is_busy() && start.elapsed() < FRAME_TIME && !stop.has_stopped() {
        app.work(&stop);
    }
}
