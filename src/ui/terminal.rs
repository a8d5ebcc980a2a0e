//! Holds the terminal while the arcade runs, and gives it back however the arcade ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

use super::{Event, Events, Translator, system};
use crate::error::{Error, Result};

/// How often a job in the background looks whether `fg` has come, which sends it no signal.
const BACKGROUND_POLL: Duration = Duration::from_millis(100);

/// Whether there is anything to give back. The panic hook has no guard to ask.
static HELD: AtomicBool = AtomicBool::new(false);

pub struct TerminalGuard {
    /// Never dropped: ratatui would then print, which panics once the window is closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub events: Events,
    /// The way into `events`, until the threads that listen have it.
    sender: Option<Sender<Event>>,
    mouse: bool,
}

impl TerminalGuard {
    /// The terminal is not touched until [`TerminalGuard::take`].
    pub fn new() -> Result<Self> {
        refuse_unfit_terminal()?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            release();
            report(panic);
        }));
        // Under NO_COLOR the palette has no colours; crossterm would drop bold and reverse too.
        crossterm::style::force_color_output(true);

        system::hold_signals()?;
        let (sender, receiver) = channel();
        // The viewport is resized by hand, since a serial line reports no size at all.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::with_options(backend, options)?);
        Ok(Self { terminal, events: Events::new(receiver), sender: Some(sender), mouse: false })
    }

    /// Starts the threads that listen, once. The first frame does not wait for them.
    pub fn listen(&mut self) -> io::Result<()> {
        let Some(sender) = self.sender.take() else { return Ok(()) };
        let size = self.terminal.get_frame().area().as_size();
        system::watch(&sender)?;
        thread::Builder::new().spawn(move || Translator::default().forward(size, &sender)).map(drop)
    }

    /// Takes the terminal, as soon as the job is in the foreground. If the process is told to end
    /// before then, returns the signal that told it.
    pub fn take(&mut self) -> io::Result<Option<i32>> {
        if self.sender.is_some() && system::is_in_background() {
            _ = writeln!(io::stderr(), "parlour: waiting in the background; `fg` brings it up");
        }
        while system::is_in_background() {
            self.listen()?;
            match self.events.next(Some(BACKGROUND_POLL)) {
                Some(Event::Suspended) => system::stop(),
                Some(Event::Killed(signal)) => return Ok(Some(signal)),
                _ => {}
            }
        }
        // A shell resets the modes of a stopped job, behind the back of crossterm's own record.
        if HELD.swap(true, Ordering::SeqCst) {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        self.mouse = false;
        queue!(self.terminal.backend_mut(), EnterAlternateScreen, DisableLineWrap)?;
        // An old Windows console has no such mode, and types a paste instead.
        _ = queue!(self.terminal.backend_mut(), EnableBracketedPaste);
        self.repaint().map(|()| None)
    }

    /// Makes the next frame a whole one, at the window's present size.
    pub fn repaint(&mut self) -> io::Result<()> {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        self.terminal.resize(Rect::new(0, 0, columns, rows))
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render)?;
        self.listen()
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        let out = self.terminal.backend_mut();
        match (std::mem::replace(&mut self.mouse, on), on) {
            (false, true) => queue!(out, EnableMouseCapture, Print(system::CLICKS_ONLY)),
            (true, false) => queue!(out, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().write_all(b"\x07")
    }

    /// Gives the terminal back, until the next [`TerminalGuard::take`].
    fn release(&mut self) {
        _ = self.terminal.backend_mut().flush();
        release();
    }

    /// Asks the whole job to stop, so that the shell also gets past a `cargo run`. For this process,
    /// that arrives as [`Event::Suspended`].
    pub fn ask_to_suspend(&mut self) {
        if cfg!(unix) {
            self.release();
            system::suspend_job();
        }
    }

    /// Hands the terminal to the shell, calls `prepare`, and stops until `fg`, `bg` or `kill`.
    pub fn suspend(&mut self, prepare: impl FnOnce()) {
        self.release();
        prepare();
        system::stop();
    }

    /// Whether the terminal is the arcade's to draw on.
    pub fn is_held(&self) -> bool {
        HELD.load(Ordering::SeqCst)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.release();
    }
}

fn refuse_unfit_terminal() -> Result<()> {
    let obstacle = if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        "the full screen needs a terminal for both input and output"
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        "this terminal cannot show the full screen (TERM=dumb)"
    } else {
        return Ok(());
    };
    Err(Error::Input(format!("{obstacle}. To play line by line: parlour play GAME --plain")))
}

/// Errors are ignored: the terminal may be gone, and then there is nobody to tell.
fn release() {
    if HELD.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        _ = queue!(out, DisableMouseCapture);
        _ = queue!(out, DisableBracketedPaste);
        // Cleared for a console with no alternate screen, where the arcade would stay in view.
        _ = queue!(out, ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0), EnableLineWrap);
        _ = execute!(out, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}
