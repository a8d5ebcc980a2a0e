//! A pseudo-terminal with an emulator behind it, for the real program or a shell.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{JoinHandle, sleep};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use parlour::game::SavedGame;
use portable_pty::{CommandBuilder, PtyPair, PtySize, native_pty_system};

use crate::harness::Home;

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Window {
    pub pty: PtyPair,
    pub keyboard: Box<dyn Write + Send>,
    pub output: Receiver<Vec<u8>>,
    pub reader: JoinHandle<()>,
    pub terminal: vt100::Parser,
    pub bytes: Vec<u8>,
    pub modes_at_start: String,
    pub process: Process,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    Signal(Signal),
}

pub struct Process {
    pub id: Pid,
    has_ended: bool,
}

impl Process {
    pub fn ending(&mut self) -> Ending {
        let ending = eventually(|| match waitpid(self.id, Some(WaitPidFlag::WNOHANG)).unwrap() {
            WaitStatus::Exited(_, status) => Some(Ending::Exit(status)),
            WaitStatus::Signaled(_, signal, _) => Some(Ending::Signal(signal)),
            _ => None,
        });
        self.has_ended = true;
        ending
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.has_ended {
            _ = kill(self.id, Signal::SIGKILL);
        }
    }
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(5));
    }
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

impl Window {
    pub fn parlour(home: &Home, arguments: &str) -> Self {
        Self::parlour_on(home, arguments, "xterm-256color")
    }

    /// The same, on another kind of terminal.
    pub fn parlour_on(home: &Home, arguments: &str, term: &str) -> Self {
        Self::run(home, home.parlour("").get_program().to_str().unwrap(), arguments, term)
    }

    /// An interactive shell, in which `parlour` is the program.
    pub fn shell(home: &Home) -> Self {
        let mut window = Self::run(home, "/bin/bash", "--norc --noediting -i", "xterm");
        window.shows("prompt>").send("export PATH=\"${PARLOUR%/*}\":/usr/bin:/bin; set -b\n");
        window
    }

    pub fn run(home: &Home, program: &str, arguments: &str, term: &str) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        for (name, value) in home.variables() {
            command.env(name, value);
        }
        [("TERM", term), ("LANG", "C.UTF-8"), ("PS1", "prompt> ")]
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios());
        let (mut source, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        let reader = std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while source
                .read(&mut chunk)
                .is_ok_and(|count| count > 0 && sender.send(chunk[..count].to_vec()).is_ok())
            {
            }
        });
        let id =
            Pid::from_raw(pty.slave.spawn_command(command).unwrap().process_id().unwrap() as i32);
        let (process, keyboard) =
            (Process { id, has_ended: false }, pty.master.take_writer().unwrap());
        Self {
            pty,
            keyboard,
            output,
            reader,
            terminal: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            bytes: Vec::new(),
            modes_at_start,
            process,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !done(self.terminal.screen()) {
            let Ok(chunk) = self.output.recv_timeout(PATIENCE) else {
                panic!("stuck at\n{}", self.terminal.screen().contents())
            };
            self.terminal.process(&chunk);
            self.bytes.extend(chunk);
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.process.id, signal).unwrap();
        self
    }

    #[track_caller]
    pub fn is_given_back(&mut self) -> &mut Self {
        self.until(|screen| {
            let quiet = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && !screen.bracketed_paste();
            quiet && !screen.alternate_screen() && !screen.hide_cursor()
        })
    }

    #[track_caller]
    pub fn ends_restored(&mut self) -> Ending {
        let status = self.is_given_back().process.ending();
        assert_eq!(format!("{:?}", self.pty.master.get_termios()), self.modes_at_start);
        status
    }
}

/// The one unfinished game, once it has `moves` moves.
pub fn save(home: &Home, moves: usize) -> SavedGame {
    let read = |path: &std::path::PathBuf| {
        SavedGame::parse(
            &std::fs::read_to_string(path).ok().filter(|_| path.extension().is_some())?,
        )
        .ok()
    };
    eventually(|| {
        home.stored("saves").iter().filter_map(read).find(|saved| saved.moves.len() == moves)
    })
}
