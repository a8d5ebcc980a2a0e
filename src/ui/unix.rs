//! Signals and job control.
//!
//! Signals are blocked and waited for, rather than handled. Each so keeps its usual action, which
//! the arcade lets happen once it has saved the game and given the terminal back.

use std::io::{self, stdin};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::Signal::{self, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use nix::sys::signal::{SigSet, killpg, raise};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::Event;

/// crossterm's mouse capture also reports motion, which would wake an idle arcade.
pub const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1015l\x1b[?1000h\x1b[?1006h";

const AWAITED: [Signal; 6] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT];

/// Keeps signals for [`watch`]. Call it before any thread starts, so that all have them blocked.
pub fn hold_signals() -> io::Result<()> {
    // These two would stop a job in the background before it could act on `kill`.
    Ok((SigSet::from_iter(AWAITED) | Signal::SIGTTIN | Signal::SIGTTOU).thread_block()?)
}

/// Starts the threads that wait for a signal, and for the window to close.
pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
    let (signals, hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        while let Ok(signal) = SigSet::from_iter(AWAITED).wait() {
            _ = signals.send(match signal {
                SIGTSTP => Event::Suspended,
                SIGCONT => Event::Resumed,
                fatal => Event::Killed(fatal as i32),
            });
        }
    })?;
    // A window can close without a SIGHUP reaching this process.
    thread::Builder::new().spawn(move || {
        let stdin = stdin();
        let mut terminal = [PollFd::new(stdin.as_fd(), PollFlags::empty())];
        while poll(&mut terminal, PollTimeout::NONE) == Err(Errno::EINTR) {}
        if terminal[0].revents().is_some_and(|flags| flags.contains(PollFlags::POLLHUP)) {
            _ = hang_up.send(Event::Killed(SIGHUP as i32));
        }
    })?;
    Ok(())
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp())
}

/// Asks the whole job to stop, as Ctrl-Z does outside raw mode.
pub fn suspend_job() {
    _ = killpg(getpgrp(), SIGTSTP);
}

/// Stops this process. It returns when the process goes on.
pub fn stop() {
    let_happen(SIGTSTP);
}

/// Ends the process as `signal` would have, so that the shell sees why it ended.
pub fn die_of(signal: i32) -> ! {
    // SIGQUIT would dump core, which is of no use after a clean stop.
    if let Some(signal) = Signal::try_from(signal).ok().filter(|&signal| signal != SIGQUIT) {
        let_happen(signal);
    }
    std::process::exit(128 + signal);
}

fn let_happen(signal: Signal) {
    let only = SigSet::from(signal);
    _ = raise(signal).and_then(|()| only.thread_unblock()).and_then(|()| only.thread_block());
}

/// Makes a limit on file sizes fail a write, as a full disk does, rather than kill the process.
pub fn survive_file_limits() {
    _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}
