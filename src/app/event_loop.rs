//! Joins the app to the real terminal and the real clock: draw, save, work, wait, handle, and again.

use std::io;
use std::time::{Duration, Instant};

use super::context::{Display, Parting};
use super::machine::{App, Request};
use super::screen::Route;
use crate::error::Result;
use crate::session::Session;
use crate::stop::Stop;
use crate::ui::{Event, Events, Key, TerminalGuard, die_of};

/// Work that takes no longer than this is done before the next frame, and is never seen to be under
/// way. It is also the time between frames while there is more to do.
const MOMENT: Duration = Duration::from_millis(20);
/// How soon after drawing has failed the news of a closed window comes.
const HANG_UP_DELAY: Duration = Duration::from_millis(100);
/// A wait that runs this far past its timeout means that the process was stopped.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

enum Exit {
    Quit,
    Signal(i32),
}

/// Runs the arcade until it is quit. However it ends, the terminal is restored and the game saved.
pub fn run(session: Session, first: Option<Route>) -> Result<Parting> {
    let mut terminal = TerminalGuard::new()?;
    let mut app = App::new(session, Display::detect(), first);
    let mut exit = drive(&mut app, &mut terminal);
    while exit.is_err()
        && let Some(event) = terminal.events.next(Some(HANG_UP_DELAY))
    {
        if let Event::Killed(signal) = event {
            exit = Ok(Exit::Signal(signal));
        }
    }
    drop(terminal);
    let parting = app.finish();
    match exit? {
        Exit::Signal(signal) => die_of(signal),
        Exit::Quit => Ok(parting),
    }
}

fn drive(app: &mut App, terminal: &mut TerminalGuard) -> io::Result<Exit> {
    if let Some(signal) = terminal.take()? {
        return Ok(Exit::Signal(signal));
    }
    let (mut last_tick, mut last_frame, mut is_lagging) = (Instant::now(), None::<Instant>, false);
    loop {
        // In a burst of keys, not every one is drawn.
        let is_frame_due = last_frame.is_none_or(|last| last.elapsed() > MOMENT);
        if terminal.is_held() && (is_frame_due || !terminal.events.has(|_| true)) {
            show(app, terminal)?;
            last_frame = Some(Instant::now());
        }
        let timeout = if app.is_busy() { Some(Duration::ZERO) } else { app.next_change() };
        work_until_needed(app, &terminal.events);

        let (is_idle, event) = (!app.is_busy(), terminal.events.next(timeout));
        let waited = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        // Time spent stopped is not time spent playing.
        let was_stopped = timeout.is_some_and(|timeout| waited > timeout + LONGEST_DELAY);
        if !was_stopped && event != Some(Event::Resumed) {
            app.advance(waited);
        }
        match event {
            Some(Event::Killed(signal)) => return Ok(Exit::Signal(signal)),
            Some(Event::Resized) if terminal.is_held() => terminal.repaint()?,
            Some(event @ (Event::Suspended | Event::Resumed)) => {
                if event == Event::Suspended {
                    terminal.suspend(|| app.flush());
                }
                if let Some(signal) = terminal.take()? {
                    return Ok(Exit::Signal(signal));
                }
                last_tick = Instant::now();
            }
            _ => match event.and_then(|event| app.handle(event)) {
                Some(Request::Quit) => return Ok(Exit::Quit),
                Some(Request::Suspend) => terminal.ask_to_suspend(),
                Some(Request::Repaint) => terminal.repaint()?,
                None => {}
            },
        }
        // Once a key of a burst has had its moment in vain, the rest do not each wait for another.
        is_lagging &= terminal.events.has(|_| true);
        if is_idle && !is_lagging {
            let soon = Instant::now() + MOMENT;
            work(app, &|| Instant::now() > soon);
            is_lagging = Instant::now() > soon;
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

/// Works until an event or an animation needs the loop. Typing ahead of a game that is still being
/// set up can wait for it, and so does not make it begin again.
fn work_until_needed(app: &mut App, events: &Events) {
    let (is_opening, due) = (app.is_opening(), app.next_change().map(|time| Instant::now() + time));
    let is_typing =
        |event: &Event| matches!(event, Event::Key(key @ Key::Plain(_)) if *key != Key::ESC);
    let is_due = || due.is_some_and(|due| Instant::now() > due);
    work(app, &|| is_due() || events.has(|event| !(is_opening && is_typing(event))));
}

/// Works until there is something new to show, or `should_stop`.
fn work(app: &mut App, should_stop: &dyn Fn() -> bool) {
    let (stop, start) = (Stop::when(should_stop), Instant::now());
    while app.is_busy() && start.elapsed() < MOMENT && stop.finished(()).is_ok() {
        app.work(&stop);
    }
}
