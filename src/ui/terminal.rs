//! Holds the terminal while the arcade runs, and gives it back however the arcade ends.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue, style};

use super::{Event, Frame, Painter, system};
use crate::error::{Error, Result};

/// Clicks only. crossterm's mouse capture also reports motion, which would wake an idle arcade.
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1000l";

/// Whether there is anything to give back. The panic hook has no [`Terminal`] to ask.
static HELD: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    events: system::Events,
    painter: Painter,
    /// What the next [`Terminal::show`] will write.
    output: Vec<u8>,
    mouse: bool,
    size: (u16, u16),
}

impl Terminal {
    /// Refuses a terminal that cannot show the arcade, without touching it.
    fn check() -> Result<()> {
        let obstacle = if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            "the full screen needs a terminal for both input and output"
        } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            "this terminal cannot show the full screen (TERM=dumb)"
        } else {
            return Ok(());
        };
        Err(Error::Input(format!("{obstacle}. To play line by line: parlour play GAME --plain")))
    }

    pub fn open() -> Result<Self> {
        Self::check()?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            release();
            report(panic);
        }));
        let events = system::Events::new()?;
        let painter = Painter::default();
        let mut terminal = Self { events, painter, output: Vec::new(), mouse: false, size: (0, 0) };
        terminal.take()?;
        Ok(terminal)
    }

    fn take(&mut self) -> io::Result<()> {
        // A shell resets the modes of a stopped job, behind the back of crossterm's own record.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        HELD.store(true, Ordering::SeqCst);
        self.mouse = false;
        self.repaint();
        queue!(self.output, EnterAlternateScreen, DisableLineWrap, EnableBracketedPaste)
    }

    /// Columns and rows.
    pub fn size(&self) -> (u16, u16) {
        self.size
    }

    /// Makes the next frame a whole one, at the window's present size.
    pub fn repaint(&mut self) {
        let size = system::window_size().or_else(|| terminal::size().ok());
        // A serial line reports no size at all.
        self.size = size.filter(|&(w, h)| w > 0 && h > 0).unwrap_or((80, 24));
        self.painter = Painter::default();
    }

    pub fn set_mouse(&mut self, on: bool) {
        if std::mem::replace(&mut self.mouse, on) != on {
            self.output.extend(if on { MOUSE_ON } else { MOUSE_OFF });
        }
    }

    pub fn ring(&mut self) {
        self.output.push(0x07);
    }

    /// Sends what changed since the last frame, in one write.
    pub fn show(&mut self, frame: &Frame) -> io::Result<()> {
        self.painter.paint(frame, &mut self.output)?;
        let written = write_out(&self.output);
        self.output.clear();
        written?;
        self.painter.remember(frame);
        Ok(())
    }

    /// Everything that happens next; nothing if `timeout` passes first.
    pub fn wait(&mut self, timeout: Option<Duration>) -> io::Result<VecDeque<Event>> {
        let mut events = VecDeque::new();
        self.events.wait(timeout, &mut events)?;
        let is_ending = events.iter().any(|event| matches!(event, Event::Killed(_)));
        if events.contains(&Event::Resumed) && !is_ending {
            self.take()?;
        } else if events.contains(&Event::Resized) {
            self.repaint();
        }
        Ok(events)
    }

    /// Hands the terminal to the shell, and takes it again after `fg`. If the job is killed
    /// instead, returns the signal: reaching for the terminal would only stop the job again.
    pub fn suspend(&mut self) -> io::Result<Option<i32>> {
        release();
        system::stop_job();
        match self.events.fatal_signal() {
            Some(signal) => Ok(Some(signal)),
            None => self.take().map(|()| None),
        }
    }

    /// Gives the terminal back, and ends the process as `signal` would have.
    pub fn die_of(self, signal: i32) {
        drop(self);
        system::die_of(signal);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        release();
    }
}

/// Errors are ignored: the terminal may be gone, and then there is nobody to tell.
fn release() {
    if HELD.swap(false, Ordering::SeqCst) {
        let mut codes = MOUSE_OFF.to_vec();
        _ = queue!(
            codes,
            style::SetAttribute(style::Attribute::Reset),
            // For a console with no alternate screen, where the arcade would stay in view.
            terminal::Clear(terminal::ClearType::All),
            cursor::MoveTo(0, 0),
            DisableBracketedPaste,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = write_out(&codes);
        _ = terminal::disable_raw_mode();
    }
}

fn write_out(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}
