//! The real program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{JoinHandle, sleep};
use std::time::{Duration, Instant};

use parlour::app::Opening;
use parlour::catalog::GAMES;
use parlour::game::SavedGame;
use portable_pty::{Child, CommandBuilder, ExitStatus, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{Arcade, Home, emulator};

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Window {
    pty: PtyPair,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    terminal: vt100::Parser,
    bytes: Vec<u8>,
    modes_at_start: String,
    process: Process,
}

struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    fn ending(&mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(start.elapsed() < PATIENCE, "the program does not end");
            sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            _ = self.0.kill();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

impl Window {
    fn parlour(home: &Home, arguments: &str) -> Self {
        Self::run(home, PARLOUR, arguments, "xterm-256color")
    }

    fn run(home: &Home, program: &str, arguments: &str, term: &str) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("HOME", home.path(""));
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
        let (process, keyboard) =
            (Process(pty.slave.spawn_command(command).unwrap()), pty.master.take_writer().unwrap());
        Self {
            pty,
            keyboard,
            output,
            reader,
            terminal: emulator(),
            bytes: Vec::new(),
            modes_at_start,
            process,
        }
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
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
    fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn pid(&self) -> u32 {
        self.process.0.process_id().unwrap()
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    #[track_caller]
    fn is_given_back(&mut self) -> &mut Self {
        self.until(|screen| {
            let quiet = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && !screen.bracketed_paste();
            quiet && !screen.alternate_screen() && !screen.hide_cursor()
        })
    }

    #[track_caller]
    fn ends_restored(&mut self) -> ExitStatus {
        let status = self.is_given_back().process.ending();
        assert_eq!(format!("{:?}", self.pty.master.get_termios()), self.modes_at_start);
        status
    }
}

/// The one unfinished game, once it has `moves` moves.
fn save(home: &Home, moves: usize) -> SavedGame {
    let start = Instant::now();
    let read = |path: &std::path::PathBuf| {
        SavedGame::parse(
            &std::fs::read_to_string(path).ok().filter(|_| path.extension().is_some())?,
        )
        .ok()
    };
    loop {
        if let Some(record) =
            home.stored("saves").iter().filter_map(read).find(|record| record.moves.len() == moves)
        {
            return record;
        }
        assert!(start.elapsed() < PATIENCE, "no save has {moves} moves");
        sleep(Duration::from_millis(5));
    }
}

#[test]
fn each_game_is_played_from_the_menu_to_its_end_and_fast_typing_loses_no_key() {
    let hinted = ["tab tab enter"; 60].map(String::from).to_vec();
    let turns = [
        hinted.clone(),
        hinted.clone(),
        ('a'..='z').map(String::from).collect(),
        hinted,
        vec![">".into(); 5],
    ];
    for (number, turns) in (1..).zip(turns) {
        // A rehearsal with the same seed finds the keys, which are then typed in one burst.
        let (rehearsal, home) = (Home::new(), Home::new());
        let mut arcade = Arcade::with(rehearsal.session(GAMES), Arcade::COLOUR, Opening::Menu);
        arcade.press(&format!("{number} enter"));
        let keys: String = turns
            .iter()
            .take_while(|turn| {
                !arcade.screen().contains("play again") && arcade.press(turn).bells == 0
            })
            .cloned()
            .collect();
        let mut window = Window::parlour(&home, "--seed 1");
        window
            .shows("Difficulty")
            .send(&format!("{number}\r{}", keys.replace("tab tab enter", "\t\t\r")))
            .shows("play again");
        assert!(window.send("q").ends_restored().success());
        let moves = |home: &Home| {
            SavedGame::parse(&std::fs::read_to_string(&home.stored("games")[0]).unwrap())
                .unwrap()
                .moves
        };
        assert_eq!(moves(&home), moves(&rehearsal));
    }
}

#[test]
fn quit_ctrl_c_and_each_signal_save_the_game_and_restore_the_terminal() {
    let signals = [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP].map(Err);
    for ending in [Ok("q"), Ok("\x03")].into_iter().chain(signals) {
        let home = Home::new();
        let mut window = Window::parlour(&home, "play matchsticks");
        window.shows("Your turn").send("3").shows("Computer took");
        match ending {
            Ok(key) => window.send(key),
            Err(signal) => window.signal(signal),
        };
        assert_eq!(window.ends_restored().success(), ending.is_ok());
        assert_eq!(save(&home, 2).moves, ["3", "2"]);
    }
}

#[test]
#[ignore = "the other half of a_panic_restores_the_terminal_and_can_be_read"]
fn panics_while_holding_the_terminal() {
    let mut terminal = parlour::ui::Terminal::open().unwrap();
    terminal.set_mouse(true);
    terminal.show(Arcade::open(&Home::new()).app.draw()).unwrap();
    // The release build aborts and drops nothing, so the panic hook alone must do it.
    std::mem::forget(terminal);
    panic!("on purpose");
}

#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    let (home, this) = (Home::new(), std::env::current_exe().unwrap());
    let mut window = Window::run(
        &home,
        this.to_str().unwrap(),
        "panics_while_holding --ignored --nocapture",
        "xterm",
    );
    assert!(!window.shows("on purpose").ends_restored().success());
    assert!(String::from_utf8_lossy(&window.bytes).contains("\x1b[?1049h"));
}

#[test]
fn after_kill_9_the_menu_offers_the_game_where_it_stood() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play matchsticks");
    window.shows("Your turn").send("3").shows("Computer took");
    save(&home, 2);
    window.signal(Signal::KILL).process.ending();
    Window::parlour(&home, "").shows("c Continue").send("c").shows("take 1 and leave 15?");
}

#[test]
fn ctrl_z_and_fg_work_and_the_clock_stops_meanwhile() {
    let (home, start, nap) = (Home::new(), Instant::now(), Duration::from_secs(2));
    let mut window = Window::run(&home, "/bin/sh", "-i", "xterm");
    window
        .shows("prompt>")
        .send(&format!("'{PARLOUR}' play scramble --seconds 600\n"))
        .shows("Round 1");
    window.send("\x1a").shows("Stopped").send("echo still $((6*7))\n").shows("still 42");
    assert!(!window.terminal.screen().alternate_screen());
    sleep(nap);
    window.send("fg\n").shows("Round 1").send(">").shows("Round 2");
    assert!(Duration::from_millis(save(&home, 1).clock) < start.elapsed() - nap);
    window.send("\x03").until(|screen| !screen.alternate_screen());
}

#[test]
fn a_suspended_arcade_can_be_killed() {
    let home = Home::new();
    let mut window = Window::run(&home, "/bin/sh", "-i", "xterm");
    window.shows("prompt>").send(&format!("'{PARLOUR}' play tiles\n")).shows("Your turn");
    window.send("\x1a").shows("Stopped");
    window.send("kill %1; bg; wait %1; echo status $?\n").shows("status 143");
    assert!(!window.terminal.screen().alternate_screen());
}

#[test]
fn when_the_window_closes_the_process_ends() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play tiles");
    window.shows("Your turn");
    let Window { pty, mut keyboard, output, reader, mut process, .. } = window;
    // A repaint wakes the reader, which then lets go of its end too.
    drop(output);
    keyboard.write_all(b"\x0c").unwrap();
    reader.join().unwrap();
    drop((keyboard, pty));
    assert_ne!(process.ending().exit_code(), 101);
}

#[test]
fn while_nothing_moves_the_arcade_does_not_wake() {
    let (home, mut windows) = (Home::new(), Vec::new());
    for arguments in
        GAMES.iter().map(|cabinet| format!("play {}", cabinet.info().id)).chain([String::new()])
    {
        windows.push(Window::parlour(&home, &arguments));
        windows.last_mut().unwrap().shows("? help");
    }
    let wakings = || -> Vec<String> {
        sleep(Duration::from_millis(1200));
        let status = |window: &Window| {
            std::fs::read_to_string(format!("/proc/{}/status", window.pid())).unwrap()
        };
        windows
            .iter()
            .map(|window| {
                status(window).split_once("voluntary_ctxt_switches").unwrap().1.to_owned()
            })
            .collect()
    };
    assert_eq!(wakings(), wakings());
}

#[test]
fn any_size_and_a_storm_of_resizes_keep_the_game() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play matchsticks");
    window.shows("Your turn").send("3").shows("Computer took");
    for (cols, rows) in
        (0..300).map(|n| (1 + n * 37 % 200, 1 + n * 11 % 70)).chain([(1000, 500), (1, 1), (50, 10)])
    {
        window.pty.master.resize(size(cols, rows)).unwrap();
        sleep(Duration::from_millis(if cols == 1000 { 300 } else { 1 }));
    }
    window.shows("Too small: needs 60x20").pty.master.resize(size(80, 24)).unwrap();
    assert!(window.shows("take 1 and leave 15?").send("q").ends_restored().success());
}

#[test]
fn a_paste_and_alt_or_ctrl_letters_are_never_guesses() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play hangman");
    window
        .shows("Your turn")
        .send(&format!("\x1b[200~{}\x1b[201~\x1ba\x02\x05z", "paste\r".repeat(1000)))
        .shows("You guessed Z");
    assert_eq!(save(&home, 1).moves, ["z"]);
}

#[test]
fn help_errors_and_a_dumb_terminal_leave_the_terminal_untouched() {
    let home = Home::new();
    home.write("bad.toml", "difficulty = 3");
    for (arguments, term, text) in [
        ("--help", "xterm", "Examples"),
        ("--version", "xterm", "parlour 0."),
        ("--config bad.toml", "xterm", "line 1"),
        ("", "dumb", "--plain"),
    ] {
        let mut window = Window::run(&home, PARLOUR, arguments, term);
        window.shows(text).ends_restored();
        assert!(!window.bytes.contains(&0x1b));
    }
}

#[test]
fn a_secret_word_is_not_echoed_in_plain_play() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play hangman --plain --mode secret");
    window.shows("secret word:");
    while format!("{:?}", window.pty.master.get_termios()) == window.modes_at_start {
        sleep(Duration::from_millis(5));
    }
    window.send("giraffe\n").shows("7 letters)");
    assert!(!String::from_utf8_lossy(&window.bytes).contains("giraffe"));
}

#[test]
fn an_export_opens_in_replay_and_the_daily_card_stays_after_quitting() {
    let home = Home::new();
    Window::parlour(&home, "play matchsticks --sticks 2")
        .shows("Your turn")
        .send("2rx")
        .shows("Saved as");
    Window::parlour(&home, "replay matchsticks-1.txt").shows("Move 1 (take 2) threw away the win.");

    let mut session = home.session(GAMES);
    session.store.now = || "2020-02-02T12:00+00:00[UTC]".parse().unwrap();
    for cabinet in GAMES.iter() {
        let round = crate::harness::finish(
            session.daily(cabinet, jiff::civil::date(2020, 2, 2)).unwrap(),
            parlour::game::Difficulty::Optimal,
        );
        session.keep(round.as_ref());
    }
    Window::parlour(&home, "daily --date 2020-02-02")
        .shows("Done!")
        .send("q")
        .is_given_back()
        .shows("Parlour daily 2020-02-02");
}
