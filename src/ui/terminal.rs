//! Holds the terminal while the arcade runs, and gives it back however the arcade ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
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

use super::reader::read_terminal;
use super::{Event, Events, system};
use crate::error::{Error, Result};

/// How often a job in the background looks whether `fg` has come, which sends it no signal.
const BACKGROUND_POLL: Duration = Duration::from_millis(100);

/// The area to draw in when the terminal reports no size, as a serial line does.
const DEFAULT_AREA: Rect = Rect::new(0, 0, 80, 24);

/// The buffer is large so that a frame usually reaches the terminal in one write.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

const BELL: &[u8] = b"\x07";

/// Whether the arcade has the terminal. It is a static since the panic hook has no guard to ask.
static IS_HELD: AtomicBool = AtomicBool::new(false);

/// The terminal and its events. Dropping the guard gives the terminal back to the shell.
pub struct TerminalGuard {
    /// This is never dropped: ratatui would then print, which panics once the window is closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub events: Events,
    is_mouse_on: bool,
}

impl TerminalGuard {
    /// Starts listening for events. The terminal is not touched until [`TerminalGuard::take`].
    pub fn new() -> Result<Self> {
        refuse_unfit_terminal()?;
        restore_terminal_on_panic();
        // Under NO_COLOR the palette has no colours; crossterm would drop bold and reverse too.
        crossterm::style::force_color_output(true);

        let events = start_listening()?;
        if system::is_in_background() {
            _ = writeln!(io::stderr(), "parlour: waiting in the background; `fg` brings it up");
        }

        // The viewport is resized by `repaint`, since a serial line reports no size at all.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        let terminal = Terminal::with_options(CrosstermBackend::new(output), options)?;
        Ok(Self { terminal: ManuallyDrop::new(terminal), events, is_mouse_on: false })
    }

    /// Takes the terminal, as soon as the job is in the foreground. If the process is told to end
    /// before then, returns the signal that told it.
    pub fn take(&mut self) -> io::Result<Option<i32>> {
        while system::is_in_background() {
            match self.events.next(Some(BACKGROUND_POLL)) {
                Some(Event::Suspended) => system::stop(),
                Some(Event::Killed(signal)) => return Ok(Some(signal)),
                _ => {}
            }
        }
        self.enter_full_screen()?;
        Ok(None)
    }

    fn enter_full_screen(&mut self) -> io::Result<()> {
        let was_held = IS_HELD.swap(true, Ordering::SeqCst);
        if was_held {
            // A shell resets the modes of a stopped job. crossterm does not know that, and would
            // skip enabling a raw mode that it believes to be on.
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        self.is_mouse_on = false;

        let out = self.terminal.backend_mut();
        queue!(out, EnterAlternateScreen, DisableLineWrap)?;
        // An old Windows console has no such mode, and types a paste instead.
        _ = queue!(out, EnableBracketedPaste);
        self.repaint()
    }

    /// Makes the next frame a whole one, at the window's present size.
    pub fn repaint(&mut self) -> io::Result<()> {
        let area = match terminal::size() {
            Ok((columns, rows)) if columns > 0 && rows > 0 => Rect::new(0, 0, columns, rows),
            _ => DEFAULT_AREA,
        };
        self.terminal.resize(area)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render)?;
        Ok(())
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        if on == self.is_mouse_on {
            return Ok(());
        }
        self.is_mouse_on = on;
        let out = self.terminal.backend_mut();
        if on {
            queue!(out, EnableMouseCapture, Print(system::CLICKS_ONLY))
        } else {
            queue!(out, DisableMouseCapture)
        }
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().write_all(BELL)
    }

    /// Gives the terminal back, until the next [`TerminalGuard::take`].
    fn release(&mut self) {
        _ = self.terminal.backend_mut().flush();
        restore_terminal();
    }

    /// Asks the whole job to stop, so that the shell also gets past a `cargo run`. For this process,
    /// that arrives as [`Event::Suspended`].
    pub fn ask_to_suspend(&mut self) {
        if system::CAN_SUSPEND {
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
        IS_HELD.load(Ordering::SeqCst)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.release();
    }
}

fn refuse_unfit_terminal() -> Result<()> {
    let remedy = "To play line by line: parlour play GAME --plain";
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        let problem = "the full screen needs a terminal for both input and output";
        return Err(Error::Input(format!("{problem}. {remedy}")));
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        let problem = "this terminal cannot show the full screen (TERM=dumb)";
        return Err(Error::Input(format!("{problem}. {remedy}")));
    }
    Ok(())
}

/// Starts the threads that wait for signals, keys and clicks.
fn start_listening() -> io::Result<Events> {
    let (sender, receiver) = channel();
    system::watch(&sender)?;
    let window_size = terminal::size().ok();
    thread::Builder::new().spawn(move || read_terminal(&sender, window_size))?;
    Ok(Events::new(receiver))
}

/// Restores the terminal before a panic's message is printed, so that the message can be read.
fn restore_terminal_on_panic() {
    let print_message = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore_terminal();
        print_message(panic);
    }));
}

/// Puts the terminal back as the shell had it. Errors are ignored: the terminal may be gone, and
/// then there is nobody to tell.
fn restore_terminal() {
    let was_held = IS_HELD.swap(false, Ordering::SeqCst);
    if !was_held {
        return;
    }
    let mut out = io::stdout();
    _ = queue!(out, DisableMouseCapture);
    _ = queue!(out, DisableBracketedPaste);
    // On a console with no alternate screen, the arcade would stay in view unless it is cleared.
    _ = queue!(out, ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0), EnableLineWrap);
    _ = execute!(out, LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}
