//! Waiting and signals on Unix: one `poll` on the terminal and a signal pipe, so that an idle
//! arcade never wakes and a closed window is noticed at once.

use std::collections::VecDeque;
use std::io;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use rustix::stdio::{stdin, stdout};
use rustix::termios::tcgetwinsize;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::{Decoder, Event};

pub struct Events {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    last_read: Instant,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let caught = [SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCONT, SIGWINCH];
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, caught)?;
        Ok(Self { signals, decoder: Decoder::default(), last_read: Instant::now() })
    }

    /// Waits until something happens or `timeout` passes, and adds what happened to `events`.
    pub fn wait(
        &mut self,
        timeout: Option<Duration>,
        events: &mut VecDeque<Event>,
    ) -> io::Result<()> {
        let patience = self.decoder.patience().map(|p| p.saturating_sub(self.last_read.elapsed()));
        let limit = timeout.into_iter().chain(patience).min();
        let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
        let mut sources = [
            PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        let interrupted = match poll(&mut sources, limit.as_ref()) {
            Err(Errno::INTR) => true,
            other => other.map(|_| false)?,
        };
        let [typed, signalled] = sources.map(|source| !source.revents().is_empty());

        if signalled || interrupted {
            events.extend(self.signals.pending().map(event_for));
        }
        if typed {
            self.read(events);
        } else if self.decoder.patience().is_some_and(|p| self.last_read.elapsed() >= p) {
            self.decoder.flush(events);
        }
        Ok(())
    }

    /// Takes the signals that have come, and returns one that asks the process to end.
    pub fn fatal_signal(&mut self) -> Option<i32> {
        self.signals.pending().find(|&signal| event_for(signal) == Event::Killed(signal))
    }

    fn read(&mut self, events: &mut VecDeque<Event>) {
        let mut bytes = [0; 1024];
        match rustix::io::read(stdin(), &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => events.push_back(Event::Closed),
            Ok(count) => {
                for &byte in &bytes[..count] {
                    self.decoder.feed(byte, events);
                }
            }
        }
        self.last_read = Instant::now();
    }
}

fn event_for(signal: i32) -> Event {
    match signal {
        SIGWINCH => Event::Resized,
        SIGCONT => Event::Resumed,
        fatal => Event::Killed(fatal),
    }
}

/// Columns and rows, without opening `/dev/tty` as crossterm does.
pub fn window_size() -> Option<(u16, u16)> {
    tcgetwinsize(stdout()).ok().map(|size| (size.ws_col, size.ws_row))
}

/// Makes a limit on file sizes fail a write, as a full disk does, rather than kill the process.
pub fn survive_file_limits() {
    _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. It returns when the job goes on.
pub fn stop_job() {
    _ = kill_current_process_group(Signal::TSTP);
}

/// Ends the process as `signal` would have, so that the shell sees why it ended.
pub fn die_of(signal: i32) {
    // The default for SIGQUIT dumps core, which is of no use after a clean stop.
    if signal != SIGQUIT {
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(128 + signal);
}
