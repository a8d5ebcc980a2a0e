//! Joins the app to the real terminal and the real clock: draw, save, work, wait, handle, and again.

use std::io;
use std::time::{Duration, Instant};

use super::context::{Display, Parting};
use super::machine::{App, Request};
use super::screen::Route;
use crate::error::Result;
use crate::session::Session;
use crate::stop::Stop;
use crate::ui::{Event, TerminalGuard};

/// Work that takes no longer than this is done before the next frame, and is never seen to be under
/// way. It is also the time between frames while there is more to do.
const MOMENT: Duration = Duration::from_millis(20);

/// Runs the arcade until it is quit. However it ends, the terminal is restored and the game saved.
pub fn run(session: Session, first: Option<Route>) -> Result<Parting> {
    let mut terminal = TerminalGuard::new()?;
    let mut app = App::new(session, Display::detect(), first);
    let ending = drive(&mut app, &mut terminal).or_else(|error| {
        // Drawing fails once the window is closed, perhaps just before that is told.
        let events = std::iter::from_fn(|| terminal.events.next(Some(5 * MOMENT)));
        events.filter_map(Event::fatal_signal).map(Some).next().ok_or(error)
    });
    drop(terminal);
    let parting = app.finish();
    match ending? {
        Some(signal) => TerminalGuard::die_of(signal),
        None => Ok(parting),
    }
}

/// Returns the signal that ended the loop, if one did.
fn drive(app: &mut App, terminal: &mut TerminalGuard) -> io::Result<Option<i32>> {
    if let Some(signal) = terminal.take()? {
        return Ok(Some(signal));
    }
    let (mut last_tick, mut last_frame, mut was_busy) = (Instant::now(), None::<Instant>, false);
    loop {
        if !was_busy {
            let soon = Instant::now() + MOMENT;
            work(app, &|| Instant::now() > soon);
        }
        // In a burst of keys, not every one is drawn.
        let is_frame_due = last_frame.is_none_or(|last| last.elapsed() > MOMENT);
        if terminal.is_held() && (is_frame_due || !terminal.events.is_waiting()) {
            show(app, terminal)?;
            last_frame = Some(Instant::now());
        }
        let mut timeout = app.next_change();
        if app.is_busy() {
            let due = timeout.replace(Duration::ZERO).map(|time| Instant::now() + time);
            let is_due = || due.is_some_and(|due| Instant::now() > due);
            work(app, &|| terminal.events.is_waiting() || is_due());
        }
        was_busy = app.is_busy();

        let event = terminal.events.next(timeout);
        let waited = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        // Time spent stopped is not time spent playing.
        let was_stopped = timeout.is_some_and(|timeout| waited > timeout + 50 * MOMENT);
        if !was_stopped && event != Some(Event::Resumed) {
            app.advance(waited);
        }
        let Some(event) = event else { continue };
        match event {
            Event::Killed(signal) => return Ok(Some(signal)),
            Event::Resized if terminal.is_held() => terminal.repaint()?,
            Event::Suspended | Event::Resumed => {
                if event == Event::Suspended {
                    terminal.suspend(|| app.flush());
                }
                if let Some(signal) = terminal.take()? {
                    return Ok(Some(signal));
                }
                last_tick = Instant::now();
            }
            event => match app.handle(event) {
                Some(Request::Quit) => return Ok(None),
                Some(Request::Suspend) => terminal.ask_to_suspend(),
                Some(Request::Repaint) => terminal.repaint()?,
                None => {}
            },
        }
    }
}

/// Draws, and saves. Saving may have news, which is drawn too.
fn show(app: &mut App, terminal: &mut TerminalGuard) -> io::Result<()> {
    terminal.set_mouse(app.wants_mouse())?;
    if app.take_bell() {
        terminal.ring()?;
    }
    terminal.draw(|frame| app.render(frame))?;
    if app.persist() {
        terminal.draw(|frame| app.render(frame))?;
    }
    Ok(())
}

/// Works until there is something new to show, or `should_stop`.
fn work(app: &mut App, should_stop: &dyn Fn() -> bool) {
    let (stop, start) = (Stop::when(should_stop), Instant::now());
    while app.is_busy() && start.elapsed() < MOMENT && stop.finished(()).is_ok() {
        app.work(&stop);
    }
}
