//! A bot's process. Nothing here blocks for long, or holds more than a little of what it prints.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::prose::printable;

/// A longer line comes in pieces of this many bytes.
pub const LONGEST_LINE: usize = 4096;
/// How many lines of stdout may wait to be read. A bot that prints more is held up.
const WAITING_LINES: usize = 64;
const STDERR_LINES: usize = 6;
/// How long a process is given to end by itself.
const GRACE: Duration = Duration::from_millis(50);

pub struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    /// The bytes that the pipe to its stdin has had no room for.
    unsent: Vec<u8>,
    /// The lines of its stdout.
    pub lines: Receiver<String>,
    stderr_tail: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: JoinHandle<()>,
    watchdog: Option<Child>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let Spawned { mut child, watchdog } = spawn(&mut command)?;
        let stdin = child.stdin.take();
        let stdout = child.stdout.take().expect("stdout was piped");
        let stderr = child.stderr.take().expect("stderr was piped");

        let (sender, lines) = sync_channel(WAITING_LINES);
        thread::Builder::new().spawn(move || forward_lines(stdout, &sender))?;

        let stderr_tail = Arc::new(Mutex::new(VecDeque::new()));
        let tail = Arc::clone(&stderr_tail);
        let stderr_reader = thread::Builder::new().spawn(move || keep_last_lines(stderr, &tail))?;
        Ok(Self { child, stdin, unsent: Vec::new(), lines, stderr_tail, stderr_reader, watchdog })
    }

    /// Sends as much of `text` as the pipe has room for, and keeps the rest for later.
    pub fn send(&mut self, text: &str) {
        self.unsent.extend(text.bytes());
        self.send_what_is_left();
    }

    /// A failure is ignored: a bot that has closed its input is found out by its silence or its end.
    pub fn send_what_is_left(&mut self) {
        if let Some(stdin) = &mut self.stdin
            && let Ok(count) = stdin.write(&self.unsent)
        {
            self.unsent.drain(..count);
        }
    }

    /// Waits a moment for the process to end, and for the last of its stderr.
    pub fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.child.try_wait().ok().flatten();
            let is_over = status.is_some() && self.stderr_reader.is_finished();
            if is_over || start.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends the process, and returns the last lines of its stderr, made safe to print.
    pub fn kill(mut self) -> Vec<String> {
        _ = self.child.kill();
        self.wait_briefly();
        let Ok(tail) = self.stderr_tail.lock() else { return Vec::new() };
        tail.iter()
            .map(|line| format!("{:.200}", printable(line.replace('\t', "    ").trim_end())))
            .collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The end of its input asks the bot to end.
        self.stdin = None;
        self.wait_briefly();
        _ = self.child.kill();
        _ = self.child.wait();
        if let Some(watchdog) = &mut self.watchdog {
            // Waiting closes the watchdog's input, so it kills whatever the bot started.
            _ = watchdog.wait();
        }
    }
}

/// The next line of a pipe, or `None` once the pipe is closed.
fn read_line(pipe: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    match pipe.take(LONGEST_LINE as u64).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(String::from_utf8_lossy(&line).into_owned()),
    }
}

fn forward_lines(pipe: impl Read, sender: &SyncSender<String>) {
    let mut pipe = BufReader::new(pipe);
    while let Some(line) = read_line(&mut pipe) {
        if sender.send(line).is_err() {
            return;
        }
    }
}

fn keep_last_lines(pipe: impl Read, tail: &Mutex<VecDeque<String>>) {
    let mut pipe = BufReader::new(pipe);
    while let Some(line) = read_line(&mut pipe) {
        let Ok(mut tail) = tail.lock() else { return };
        tail.push_back(line);
        if tail.len() > STDERR_LINES {
            tail.pop_front();
        }
    }
}

struct Spawned {
    child: Child,
    watchdog: Option<Child>,
}

/// Puts the bot in a process group with a watchdog, which kills the whole group when its own input
/// ends. That happens however the arcade ends, even by `kill -9`.
#[cfg(unix)]
fn spawn(command: &mut Command) -> io::Result<Spawned> {
    use nix::fcntl::{FcntlArg, OFlag, fcntl};
    use std::os::unix::process::CommandExt;

    let mut watchdog = Command::new("/bin/sh")
        .args(["-c", "read line; kill -s KILL 0"])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let child = match command.process_group(watchdog.id() as i32).spawn() {
        Ok(child) => child,
        Err(error) => {
            _ = watchdog.wait();
            return Err(error);
        }
    };
    // A bot that does not read its requests must not hold up the arcade.
    if let Some(stdin) = &child.stdin {
        fcntl(stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    }
    Ok(Spawned { child, watchdog: Some(watchdog) })
}

#[cfg(not(unix))]
fn spawn(command: &mut Command) -> io::Result<Spawned> {
    Ok(Spawned { child: command.spawn()?, watchdog: None })
}
