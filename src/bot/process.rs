//! A bot's process. Nothing here blocks for long, or holds more than a little of what it prints.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::group::{Group, without_waiting};

/// A longer line comes in pieces of this many bytes, unless it is a remark, which is cut short.
pub const LONGEST_LINE: usize = 4096;
/// How many lines of stdout may wait to be read. A bot that prints more is held up.
const WAITING_LINES: usize = 64;
const STDERR_LINES: usize = 6;
/// How long a process is given to end by itself, or to finish what it is printing.
pub const GRACE: Duration = Duration::from_millis(50);

pub struct Process {
    group: Group,
    stdin: Option<Box<dyn Write + Send>>,
    /// The bytes that the pipe to its stdin has had no room for.
    unsent: Vec<u8>,
    /// The lines of its stdout.
    pub lines: Receiver<String>,
    stderr_tail: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(command)?;
        let stdin = group.leader.stdin().take().expect("stdin was piped");
        let stdin = Some(without_waiting(stdin)?);
        let stdout = group.leader.stdout().take().expect("stdout was piped");
        let stderr = group.leader.stderr().take().expect("stderr was piped");

        let (sender, lines) = sync_channel(WAITING_LINES);
        thread::Builder::new().spawn(move || forward_lines(stdout, &sender))?;

        let stderr_tail = Arc::new(Mutex::new(VecDeque::new()));
        let tail = Arc::clone(&stderr_tail);
        let stderr_reader = thread::Builder::new().spawn(move || keep_last_lines(stderr, &tail))?;
        Ok(Self { group, stdin, unsent: Vec::new(), lines, stderr_tail, stderr_reader })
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

    /// The end of its input asks a bot to end.
    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    /// How the process ended, if it has. Others that it started may still be running.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.group.exit_status().ok().flatten()
    }

    /// Waits up to `limit` for the process to end, and for the last of its stderr.
    pub fn wait_up_to(&mut self, limit: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.exit_status();
            let is_over = status.is_some() && self.stderr_reader.is_finished();
            if is_over || start.elapsed() > limit {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends the process, and all that it started.
    pub fn kill(&mut self) {
        _ = self.group.leader.start_kill();
        self.wait_up_to(GRACE);
    }

    /// The last lines of its stderr so far.
    pub fn stderr_tail(&self) -> Vec<String> {
        self.stderr_tail.lock().map(|tail| tail.iter().cloned().collect()).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        self.wait_up_to(GRACE);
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
        if line.trim_start().starts_with('#') && !line.ends_with('\n') {
            _ = pipe.skip_until(b'\n');
        }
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
