//! A bot's process. Nothing here blocks for long, or holds more than a little of what it prints.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::prose::printable;

/// A longer line comes in pieces of this many bytes.
pub const LONGEST_LINE: usize = 4096;
const STDERR_LINES: usize = 6;
/// How long a process is given to end by itself.
const GRACE: Duration = Duration::from_millis(50);

pub struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    /// What the pipe has had no room for.
    unsent: Vec<u8>,
    pub lines: Receiver<String>,
    stderr: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: JoinHandle<()>,
    watchdog: Option<Child>,
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let count = pipe.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()?;
        (count > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

/// Puts the bot in a process group with a watchdog, which kills the whole group when its input
/// ends. That happens however the arcade ends, even by `kill -9`.
#[cfg(unix)]
fn spawn(command: &mut Command) -> io::Result<(Child, Option<Child>)> {
    use nix::fcntl::{FcntlArg, OFlag, fcntl};
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    let mut watchdog =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let child =
        command.process_group(watchdog.id() as i32).spawn().inspect_err(|_| _ = watchdog.wait())?;
    if let Some(stdin) = &child.stdin {
        fcntl(stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    }
    Ok((child, Some(watchdog)))
}

#[cfg(not(unix))]
fn spawn(command: &mut Command) -> io::Result<(Child, Option<Child>)> {
    Ok((command.spawn()?, None))
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, watchdog) = spawn(&mut command)?;
        let stdin = child.stdin.take();
        let stdout = child.stdout.take();
        let errors = child.stderr.take();

        let (sender, lines) = sync_channel(64);
        let send =
            move || stdout.into_iter().flat_map(lines_of).try_for_each(|line| sender.send(line));
        thread::Builder::new().spawn(send)?;

        let stderr = Arc::new(Mutex::new(VecDeque::new()));
        let tail = Arc::clone(&stderr);
        let stderr_reader = thread::Builder::new().spawn(move || {
            for line in errors.into_iter().flat_map(lines_of) {
                let Ok(mut tail) = tail.lock() else { break };
                tail.push_back(line);
                if tail.len() > STDERR_LINES {
                    tail.pop_front();
                }
            }
        })?;
        Ok(Self { child, stdin, unsent: Vec::new(), lines, stderr, stderr_reader, watchdog })
    }

    /// Sends as much of `text`, and of what is left from before, as the pipe has room for. A bot
    /// that has closed its input is found out by its silence or its end.
    pub fn send(&mut self, text: &str) {
        self.unsent.extend(text.bytes());
        if let Some(Ok(count)) = self.stdin.as_mut().map(|stdin| stdin.write(&self.unsent)) {
            self.unsent.drain(..count);
        }
    }

    /// Waits a moment for the process to end, and for its last words.
    pub fn ending(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.child.try_wait().ok().flatten();
            if status.is_some() && self.stderr_reader.is_finished() || start.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends it, and returns the end of its stderr, made safe to print.
    pub fn last_words(mut self) -> Vec<String> {
        _ = self.child.kill();
        self.ending();
        let tail = self.stderr.lock().map(|tail| tail.clone()).unwrap_or_default();
        let clean =
            |line: String| format!("{:.200}", printable(line.replace('\t', "    ").trim_end()));
        tail.into_iter().map(clean).collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stdin = None;
        self.ending();
        _ = self.child.kill();
        _ = self.child.wait();
        // Waiting closes its input.
        _ = self.watchdog.as_mut().map(Child::wait);
    }
}
