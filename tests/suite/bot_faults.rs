//! Every way in which a bot goes wrong is told apart, and none of them harms the arcade.

use serde_json::json;

use crate::bots::write_bot;
use crate::harness::Home;

/// Grades the bot, and checks the kind of its fault and some words of the explanation.
#[track_caller]
fn assert_fault(home: &Home, arguments: &str, kind: &str, words: &[&str]) {
    let grade = home.json(&format!("grade matchsticks {arguments}"));
    assert_eq!(grade["fault"], kind, "{grade}");
    let detail = grade["detail"].as_str().unwrap();
    assert!(words.iter().all(|word| detail.contains(word)), "{detail}");
    assert!(!grade["verdict"].as_array().unwrap().contains(&json!("legal")), "{grade}");
}

#[test]
fn a_program_that_cannot_start_is_told_what_it_lacks() {
    let home = Home::new();
    home.write("notes.txt", "not a program");
    home.write("folder/notes.txt", "not a program");
    assert_fault(&home, "gone.py", "start", &["cannot start", "Check the name"]);
    assert_fault(&home, "notes.txt", "start", &["cannot start", "Compile it first"]);
    assert_fault(&home, "folder", "start", &["has no program", "Put the bot's .py"]);
}

#[test]
fn each_way_of_going_wrong_is_told_apart_with_the_position_the_stderr_and_a_remedy() {
    let home = Home::new();
    for (body, kind, cause, remedy) in [
        ("1 / 0", "crash", "ZeroDivisionError", "Mend the error"),
        (
            "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)']); 1 / 0",
            "crash",
            "crashed",
            "Mend the error",
        ),
        ("break", "crash", "ended without an answer", "in a loop"),
        ("answer = 0", "illegal", "the illegal move \"0\"", "count from 1"),
        ("print('thinking')", "illegal", "\"thinking\", which is no move", "stderr"),
        ("while True: print('hm', end='')", "illegal", "prints without end", "never ends"),
    ] {
        write_bot(
            &home,
            "mine.py",
            &format!("print('\\x1b[2Jlast words', file=sys.stderr)\n{body}"),
        );
        let words = [cause, remedy, "It was asked: matchsticks ", "?[2Jlast words"];
        assert_fault(&home, "mine.py --move-time 60", kind, &words);
    }
}

#[test]
fn endless_remarks_are_a_loop_but_one_long_remark_is_not() {
    let home = Home::new();
    write_bot(&home, "mine.py", "while words[1] == '9': print('# hm')");
    assert_fault(&home, "mine.py --move-time 60", "illegal", &["prints without end"]);
    write_bot(&home, "mine.py", "print('#', 'long ' * 10_000)");
    assert!(home.json("grade matchsticks mine.py")["fault"].is_null());
}

#[test]
fn a_bot_that_does_not_flush_is_silent_rather_than_slow() {
    let home = Home::new();
    write_bot(&home, "mine.py", "print(answer); continue");
    assert_fault(&home, "mine.py --move-time 1", "timeout", &["no answer in 1 s", "flush"]);
}

#[test]
fn a_bot_that_reads_two_lines_for_a_move_is_silent_rather_than_slow() {
    let home = Home::new();
    write_bot(&home, "mine.py", "if words[1] == '9': input()");
    assert_fault(&home, "mine.py --move-time 1", "timeout", &["no answer in 1 s", "only one line"]);
}

#[test]
fn a_bot_that_prints_each_move_twice_is_never_legal() {
    let home = Home::new();
    // The first move is legal in every position, so no late answer gives itself away.
    for body in ["print(answer)", "print(answer, flush=True); time.sleep(0.01)"] {
        write_bot(&home, "mine.py", body);
        assert_fault(&home, "mine.py", "illegal", &["unasked", "only the move, once"]);
    }
}

#[test]
fn one_crash_hides_nothing_else() {
    let home = Home::new();
    write_bot(&home, "mine.py", "if words[1] == '2': 1 / 0");
    let grade = home.json("grade matchsticks mine.py");
    assert_eq!(["answered", "faults"].map(|key| grade[key].clone()), [20, 1]);
}

#[test]
fn the_starters_remark_takes_any_value() {
    let home = Home::new();
    let starter = home.run("starter python", "").out;
    home.write("mine.py", starter.replace("    remark(f", "    remark(5); remark(f"));
    let play = home.run("play matchsticks --plain --bot mine.py", "1\n");
    assert!(play.out.contains("# 5\n"), "{play:?}");
}

#[cfg(target_os = "linux")]
mod on_a_terminal {
    use nix::sys::signal::Signal::{SIGKILL, SIGTERM};

    use super::*;
    use crate::window::{Window, eventually};

    /// The letter by which Linux says what a process is doing, if there is such a process.
    fn state_of(pid: &str) -> Option<char> {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        stat.rsplit_once(") ")?.1.chars().next()
    }

    /// A bot that starts a child, and then hangs.
    fn hanging_bot(home: &Home) -> String {
        let pids = home.path("pids");
        let body = format!(
            "child = subprocess.Popen(['sleep', '600'])
print(os.getpid(), child.pid, file=open({pids:?}, 'w'), flush=True)
time.sleep(600)"
        );
        write_bot(home, "mine.py", &body)
    }

    fn pids_of_hanging_bot(home: &Home) -> Vec<String> {
        let read = || std::fs::read_to_string(home.path("pids")).ok();
        let text = eventually(|| read().filter(|text| text.ends_with('\n')));
        text.split_whitespace().map(String::from).collect()
    }

    #[test]
    fn while_a_bot_hangs_the_arcade_answers_and_however_it_ends_no_process_of_the_bots_is_left() {
        for ending in [Ok("\x03"), Ok("\x1b"), Err(SIGTERM), Err(SIGKILL)] {
            let home = Home::new();
            let arguments = format!("play tictactoe --move-time 600 --bot {}", hanging_bot(&home));
            let mut window = Window::parlour(&home, &arguments);
            window.shows("Your turn").send("5").shows("thinking…");
            let pids = pids_of_hanging_bot(&home);
            match ending {
                Ok(key) => window.send(key),
                Err(signal) => window.signal(signal),
            };
            let is_gone = |pid: &String| matches!(state_of(pid), None | Some('Z'));
            eventually(|| pids.iter().all(is_gone).then_some(()));
        }
    }

    #[test]
    fn ctrl_z_pauses_a_bot_and_its_children_and_fg_lets_them_go_on() {
        for command in
            ["play tictactoe --watch --bot", "selfplay tictactoe --bot", "grade tictactoe"]
        {
            let home = Home::new();
            let mut window = Window::shell(&home);
            window.send(&format!("parlour {command} {} --move-time 600\n", hanging_bot(&home)));
            let pids = pids_of_hanging_bot(&home);
            let all_are = |state| pids.iter().all(|pid| state_of(pid) == Some(state)).then_some(());
            window.send("\x1a").shows("Stopped");
            eventually(|| all_are('T'));
            window.send("fg\n");
            eventually(|| all_are('S'));
        }
    }

    #[test]
    fn a_bot_that_reads_the_terminal_crashes_and_holds_nothing_up() {
        for command in
            ["play tictactoe --plain --watch --bot", "selfplay four --bot", "grade tictactoe"]
        {
            let home = Home::new();
            let bot = write_bot(&home, "mine.py", "open('/dev/tty').readline()");
            Window::parlour(&home, &format!("{command} {bot}")).shows("/dev/tty");
        }
    }

    #[test]
    fn on_the_full_screen_a_bot_can_use_a_pool_of_processes() {
        let home = Home::new();
        let body = "import multiprocessing, signal
assert not signal.pthread_sigmask(signal.SIG_BLOCK, [])
with multiprocessing.get_context('fork').Pool(2) as pool: answer = min(pool.map(int, moves))";
        let bot = write_bot(&home, "mine.py", body);
        let mut window = Window::parlour(&home, &format!("play tictactoe --bot {bot}"));
        window.shows("Your turn").send("5").shows("mine.py played the top left");
    }
}
