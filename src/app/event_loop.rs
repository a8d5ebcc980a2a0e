//! Joins the app to the real terminal and the real clock: draw, save, wait, handle, and again.

use std::io;
use std::time::Instant;

use super::{App, Display, Opening, Parting, Request};
use crate::error::Result;
use crate::session::Session;
use crate::ui::{Event, Terminal};

/// Runs the arcade until it is quit. However it ends, the game is saved and the terminal restored.
pub fn run(session: Session, opening: Opening, mut terminal: Terminal) -> Result<Parting> {
    let mut app = App::new(session, Display::detect(), opening, terminal.size());
    let ending = drive(&mut app, &mut terminal);
    let parting = app.finish();
    if let Some(signal) = ending? {
        terminal.die_of(signal);
    }
    Ok(parting)
}

/// Returns the signal that ended the loop, if one did.
fn drive(app: &mut App, terminal: &mut Terminal) -> io::Result<Option<i32>> {
    let mut last = Instant::now();
    loop {
        terminal.set_mouse(app.wants_mouse());
        terminal.show(app.draw())?;
        if app.persist() {
            continue;
        }
        app.rest();

        let events = terminal.wait(app.next_change())?;
        let waited = std::mem::replace(&mut last, Instant::now()).elapsed();
        // Time spent stopped is not time spent playing.
        if !events.contains(&Event::Resumed) {
            app.advance(waited);
        }
        app.resize(terminal.size());
        for event in &events {
            match (event, app.handle(event)) {
                (&Event::Killed(signal), _) => return Ok(Some(signal)),
                (Event::Closed, _) | (_, Some(Request::Quit)) => return Ok(None),
                (_, Some(Request::Ring)) => terminal.ring(),
                (_, Some(Request::Repaint)) => terminal.repaint(),
                (_, Some(Request::Suspend)) => {
                    app.persist();
                    if let Some(signal) = terminal.suspend()? {
                        return Ok(Some(signal));
                    }
                    last = Instant::now();
                }
                (_, None) => {}
            }
        }
        app.resize(terminal.size());
    }
}
