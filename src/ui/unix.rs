//! Signals and job control.
//!
//! Signals are blocked and waited for, rather than handled. Each so keeps its usual action, which
//! the arcade lets happen once it has saved the game and given the terminal back.

use std::io::{self, stdin};
use std::os::fd::AsFd;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::Signal::{
    self, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ,
};
use nix::sys::signal::{SigSet, killpg, raise};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::Event;

/// The escape codes that narrow crossterm's mouse capture to buttons and the wheel. It would
/// otherwise report motion too, which would wake an idle arcade.
pub const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1015l\x1b[?1000h\x1b[?1006h";

pub const CAN_SUSPEND: bool = true;

const TIME_TO_READ_A_KEY: Duration = Duration::from_millis(50);

/// A shell reports death by a signal as this status plus the signal's number.
const SIGNAL_STATUS_BASE: i32 = 128;

/// A function that is called, on a thread of its own, for each signal that is awaited.
type Listener = Box<dyn Fn(Event) + Send>;

/// There is one listener at a time, so that a command can hand over to the full screen.
static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);

/// Starts the threads that wait for a signal, and for the window to close. Call it before any
/// other thread starts, so that all have the same signals blocked.
pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
    // SIGTTIN and SIGTTOU would stop a job in the background before it could act on `kill`.
    SigSet::from_iter([SIGTTIN, SIGTTOU]).thread_block()?;
    let awaited = SigSet::from_iter([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT]);
    let signal_sender = sender.clone();
    listen(awaited, Box::new(move |event| _ = signal_sender.send(event)))?;

    let hang_up_sender = sender.clone();
    thread::Builder::new().spawn(move || report_closed_window(&hang_up_sender))?;
    Ok(())
}

/// For a command that does not take the screen: at Ctrl-Z, `suspend` is given the function that stops
/// the process. Call it before any other thread starts.
pub fn on_suspend(suspend: fn(fn())) -> io::Result<()> {
    listen(SIGTSTP.into(), Box::new(move |_| suspend(stop)))
}

fn listen(awaited: SigSet, listener: Listener) -> io::Result<()> {
    awaited.thread_block()?;
    if let Ok(mut current) = LISTENER.lock() {
        *current = Some(listener);
    }
    thread::Builder::new().spawn(move || report_signals(awaited))?;
    Ok(())
}

fn report_signals(awaited: SigSet) {
    // A signal that another thread waits for must not take its usual action in this one.
    _ = SigSet::all().thread_block();
    while let Ok(signal) = awaited.wait() {
        let event = match signal {
            SIGTSTP => Event::Suspended,
            SIGCONT => Event::Resumed,
            fatal => Event::Killed(fatal as i32),
        };
        if let Ok(Some(listener)) = LISTENER.lock().as_deref() {
            listener(event);
        }
    }
}

/// Waits for the window to close, which it can do without a SIGHUP reaching this process.
fn report_closed_window(sender: &Sender<Event>) {
    let stdin = stdin();
    // Linux reports a hang-up unasked, but macOS does not. There, a key also ends the wait, with no
    // event to report.
    let mut watched = [PollFd::new(stdin.as_fd(), PollFlags::POLLHUP)];
    while matches!(poll(&mut watched, PollTimeout::NONE), Ok(0) | Err(Errno::EINTR)) {
        thread::sleep(TIME_TO_READ_A_KEY);
    }

    let has_hung_up = watched[0].revents().is_some_and(|flags| flags.contains(PollFlags::POLLHUP));
    if has_hung_up {
        _ = sender.send(Event::Killed(SIGHUP as i32));
    }
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|foreground_group| foreground_group != getpgrp())
}

/// Asks the whole job to stop, as Ctrl-Z does outside raw mode.
pub fn suspend_job() {
    _ = killpg(getpgrp(), SIGTSTP);
}

/// Stops this process. It returns when the process goes on.
pub fn stop() {
    _ = take_default_action(SIGTSTP);
}

/// Ends the process as `signal` would have, so that the shell sees why it ended.
pub fn die_of(signal: i32) -> ! {
    // SIGQUIT would dump core, which is of no use after a clean stop.
    if let Ok(signal) = Signal::try_from(signal)
        && signal != SIGQUIT
    {
        _ = take_default_action(signal);
    }
    std::process::exit(SIGNAL_STATUS_BASE + signal);
}

/// Raises a blocked signal, and unblocks it for just long enough to be delivered.
fn take_default_action(signal: Signal) -> nix::Result<()> {
    let set = SigSet::from(signal);
    raise(signal)?;
    set.thread_unblock()?;
    set.thread_block()
}

/// Makes a limit on file sizes fail a write, as a full disk does, rather than kill the process.
pub fn survive_file_limits() {
    _ = SigSet::from(SIGXFSZ).thread_block();
}
