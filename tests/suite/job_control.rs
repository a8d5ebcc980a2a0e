//! Every way in which the real program is ended or stopped, and the exact status of each.

use std::io::Write;
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use nix::sys::signal::kill;
use nix::unistd::Pid;

use crate::harness::Home;
use crate::window::{Ending, Window, eventually, save};

#[test]
fn quit_ctrl_c_and_each_signal_save_the_game_and_restore_the_terminal() {
    for (cause, ending) in [
        (Ok("q"), Ending::Exit(0)),
        (Ok("\x03"), Ending::Exit(0)),
        (Err(SIGTERM), Ending::Signal(SIGTERM)),
        (Err(SIGINT), Ending::Signal(SIGINT)),
        (Err(SIGHUP), Ending::Signal(SIGHUP)),
        (Err(SIGQUIT), Ending::Exit(131)),
    ] {
        let home = Home::new();
        let mut window = Window::parlour(&home, "play matchsticks");
        window.shows("Your turn").send("3").shows("Computer took");
        match cause {
            Ok(key) => window.send(key),
            // After half an escape sequence, on which the reader blocks.
            Err(signal) => window.send("\x1b[").signal(signal),
        };
        assert_eq!(window.ends_restored(), ending);
        assert_eq!(save(&home, 2).moves, ["3", "2"]);
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let mut window = Window::shell(&home);
    window.send("parlour play tiles\n").shows("Your turn");
    kill(Pid::from_raw(window.pty.master.process_group_leader().unwrap()), SIGTSTP).unwrap();
    window.shows("Stopped").is_given_back().send("fg; echo status $?\n").shows("Your turn");
    window.send("\r").shows("You turned tile 1").send("q").shows("status 0").is_given_back();
}

#[test]
fn a_job_in_the_background_can_be_killed_or_brought_up() {
    let home = Home::new();
    let mut window = Window::shell(&home);
    window
        .send("parlour &\n")
        .shows("`fg` brings it up")
        .send("kill %1; wait $!; echo status $?\n")
        .shows("status 143");
    assert!(!String::from_utf8_lossy(&window.bytes).contains("\x1b[?1049h"));
    let mut window = Window::shell(&home);
    window
        .send("parlour &\n")
        .shows("`fg` brings it up")
        .send("fg\n")
        .shows("Difficulty")
        .send("4")
        .shows("Options");
    window.send("q").is_given_back();
}

#[test]
fn timeout_ends_it_in_a_script() {
    let home = Home::new();
    let script = home.write("script", "timeout 1 parlour; echo status $?");
    Window::shell(&home)
        .send(&format!("sh {}\n", script.display()))
        .shows("status 124")
        .is_given_back();
}

#[test]
fn killing_plain_play_buys_no_time_on_the_clock() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play scramble --plain --seconds 600");
    window.shows("600 seconds left");
    eventually(|| (save(&home, 0).clock >= 2000).then_some(()));
    assert_eq!(window.send("\x03").process.ending(), Ending::Signal(SIGINT));
    let resumed = home.run("play scramble --plain --continue", "").out;
    let left: u32 = resumed.rsplit_once('(').unwrap().1[..3].parse().unwrap();
    assert!(left <= 598, "{resumed}");
}

#[test]
fn ctrl_z_and_fg_work_and_the_clock_stops_meanwhile() {
    let (home, start, nap) = (Home::new(), Instant::now(), Duration::from_secs(2));
    let mut window = Window::shell(&home);
    window.send("parlour play scramble --seconds 600\n").shows("Round 1");
    window.send("\x1a").shows("Stopped").send("echo still $((6*7))\n").shows("still 42");
    assert!(!window.terminal.screen().alternate_screen());
    sleep(nap);
    window.send("fg\n").shows("Round 1").send(">").shows("Round 2");
    assert!(Duration::from_millis(save(&home, 1).clock) < start.elapsed() - nap);
    window.send("\x03").until(|screen| !screen.alternate_screen());
}

#[test]
fn a_suspended_arcade_can_be_killed_whether_or_not_it_was_sent_to_the_background() {
    for command in ["", "bg; sleep 0.3; "] {
        let home = Home::new();
        let mut window = Window::shell(&home);
        window.send("parlour play tiles\n").shows("Your turn").send("\x1a").shows("Stopped");
        // bash may miss the news of a job that ends this soon, until it next waits for a command.
        let wait = "while kill -0 %1 2>/dev/null; do sleep 0.05; done";
        window.send(&format!("{command}kill %1; {wait}\n")).shows("Terminated").is_given_back();
    }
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
    assert_eq!(process.ending(), Ending::Signal(SIGHUP));
}

#[test]
fn a_window_that_closes_before_the_first_frame_is_a_hang_up_too() {
    let home = Home::new();
    // The menu reads the players' names last of all, so a pipe there holds it back.
    let name = home.write(".local/share/parlour/players/2/name.txt", "");
    std::fs::remove_file(&name).unwrap();
    nix::unistd::mkfifo(&name, nix::sys::stat::Mode::S_IRWXU).unwrap();
    let Window { pty, mut keyboard, output, reader, mut process, .. } = Window::parlour(&home, "");
    let pipe = std::fs::File::create(&name).unwrap();
    // The key's echo wakes the reader, which then lets go of its end too.
    drop(output);
    keyboard.write_all(b"x").unwrap();
    reader.join().unwrap();
    drop((keyboard, pty, pipe));
    assert_eq!(process.ending(), Ending::Signal(SIGHUP));
}

#[test]
fn plain_play_tries_a_failed_save_again_while_it_waits_for_a_line() {
    let home = Home::new();
    let obstacle = home.write(".local", "");
    let mut window = Window::parlour(&home, "play matchsticks --plain");
    window.send("4\n").shows("Cannot save").shows("16 sticks left");
    std::fs::remove_file(obstacle).unwrap();
    assert_eq!(save(&home, 2).moves, ["4", "1"]);
}

#[test]
fn a_window_that_is_behind_says_so_at_once() {
    let home = Home::new();
    let mut first = Window::parlour(&home, "play matchsticks");
    first.shows("Your turn").send("1").shows("Computer took");
    save(&home, 2);
    let mut second = Window::parlour(&home, "play matchsticks --continue");
    second.shows("Your turn");
    first.send("2");
    save(&home, 4);
    second.send("3").shows("gone on in another window").shows("leave 10?");
}
