//! What shells and systems do differently. Nearly all of it is checked on every system.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::MAIN_SEPARATOR;
use std::time::{Duration, Instant};

use parlour::ui::{Burst, Event, Key};

use crate::bots::write_bot;
use crate::harness::{Arcade, Home};

#[test]
fn a_students_two_commands_work_and_never_replace_their_file() {
    let home = Home::new();
    assert_eq!(home.run("starter python mine.py", "").status, 0);
    assert_eq!(home.json("grade matchsticks mine.py")["answered"], 21);
    for (file, cause) in [("mine.py", "exists already"), ("mine.txt", "must end in .py")] {
        let run = home.run(&format!("starter python {file}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_bot_that_powershell_saved_as_utf16_plays_with_its_modules_and_any_remark() {
    let home = Home::new();
    let source = home
        .run("starter python", "")
        .out
        .replace("    remark(f", "    import helper; remark('1 → 2'); remark(f");
    let utf16: Vec<u8> = format!("\u{feff}{source}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    home.write("work/mine.py", utf16);
    home.write("work/helper.py", "");
    for bot in ["work/mine.py", "work"] {
        let play = home.run(&format!("play matchsticks --plain --bot {bot}"), "1\n");
        assert!(play.out.contains("# 1 → 2\n"), "{play:?}");
    }
}

#[test]
fn a_pattern_is_expanded_and_one_that_matches_nothing_is_an_error() {
    let home = Home::new();
    for file in ["[1]/ann.py", "[1]/bo.py", "[1]/.hidden.py", "[1]/notes.txt"] {
        write_bot(&home, file, "pass");
    }
    let run = home.run(&format!("grade matchsticks [1]{MAIN_SEPARATOR}*.py --json"), "");
    assert_eq!(run.out.matches("\"fault\":null").count(), 2, "{run:?}");
    assert_eq!(run.out.lines().count(), 2);
    for command in [
        "grade four",
        "tournament four --plain random",
        "play four --plain --bot",
        "selfplay four --bot",
    ] {
        let run = home.run(&format!("{command} [1]/*.java"), "");
        assert!(run.status == 2 && run.err.contains("no file matches"), "{run:?}");
    }
}

#[test]
fn a_command_keeps_its_paths_its_quotes_and_its_stars() {
    let home = Home::new();
    write_bot(&home, "bots/mine.py", "print('#', sys.argv[1:])");
    let command = format!("python3 bots{MAIN_SEPARATOR}mine.py \"a b\" *");
    let play = home
        .command("play matchsticks --plain --bot")
        .arg(command)
        .write_stdin("1\n")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&play.stdout).contains("# ['a b', '*']"), "{play:?}");
}

#[test]
fn a_program_in_the_current_folder_is_found_without_its_ending() {
    let home = Home::new();
    fs::copy(home.parlour("").get_program(), home.path(&format!("mine{EXE_SUFFIX}"))).unwrap();
    // This one is no bot, but its fault shows that it was started.
    for bot in ["mine", "mine --version"] {
        let grade = home.command("grade matchsticks --json").arg(bot).output().unwrap();
        let grade: serde_json::Value = serde_json::from_slice(&grade.stdout).unwrap();
        assert!(grade["fault"] == "crash" || grade["fault"] == "illegal", "{grade}");
    }
}

#[test]
fn a_missing_python_is_named_with_its_remedy() {
    let home = Home::new();
    write_bot(&home, "mine.py", "pass");
    let output =
        home.command("grade matchsticks mine.py").env("PATH", home.path("")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Install Python 3"), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_python_that_only_points_to_a_store_is_passed_over() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    let asked =
        home.process("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    let pointer = home.write("bin/python3", "#!/bin/sh\nexit 49");
    fs::set_permissions(pointer, fs::Permissions::from_mode(0o755)).unwrap();
    symlink(String::from_utf8(asked.unwrap().stdout).unwrap(), home.path("bin/python")).unwrap();

    write_bot(&home, "mine.py", "pass");
    let output = home
        .command("grade matchsticks mine.py --json")
        .env("PATH", home.path("bin"))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("\"answered\":21"), "{output:?}");
}

#[test]
fn a_gradebook_is_written_as_excel_reads_it_and_never_over_a_students_work() {
    let home = Home::new();
    write_bot(&home, "class/Zoë.py", "pass");
    assert_eq!(home.run("grade matchsticks --class class --csv --output grades.csv", "").out, "");
    let text = fs::read_to_string(home.path("grades.csv")).unwrap();
    assert!(
        text.starts_with('\u{feff}') && text.lines().count() == 2 && text.contains("Zoë"),
        "{text}"
    );
    assert_eq!(home.run("grade matchsticks class/Zoë.py --output class/Zoë.py", "").status, 2);
}

#[test]
fn a_bots_child_ends_when_the_arcade_is_killed() {
    let home = Home::new();
    home.write("child.py", "import time\nfor _ in range(3000):\n    with open('beat', 'a') as file: file.write('.')\n    time.sleep(0.02)");
    write_bot(&home, "mine.py", "subprocess.Popen([sys.executable, 'child.py']); time.sleep(60)");
    let mut arcade =
        home.parlour("selfplay tictactoe --move-time 60 --bot mine.py").spawn().unwrap();

    let beats = || fs::metadata(home.path("beat")).map_or(0, |file| file.len());
    let start = Instant::now();
    while beats() == 0 && start.elapsed() < Duration::from_secs(30) {
        std::thread::sleep(Duration::from_millis(20));
    }
    arcade.kill().unwrap();
    arcade.wait().unwrap();

    let has_stopped = || {
        let before = beats();
        std::thread::sleep(Duration::from_millis(500));
        beats() == before
    };
    assert!(beats() > 0 && (0..10).any(|_| has_stopped()));
}

fn burst(text: &str) -> Event {
    Event::Burst(Burst(
        text.chars().map(|c| if c == '\n' { Key::ENTER } else { Key::char(c) }).collect(),
    ))
}

#[test]
fn pasted_lines_that_arrive_as_keys_run_no_command_in_a_text_field() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    assert_eq!(arcade.press("n").app.handle(burst("Ann\nq\n")), None);
    arcade.settle().shows("Annq").press("Esc Esc");

    arcade.press("5").focus("Own word list").press("Enter Enter");
    assert_eq!(arcade.app.handle(burst("quiz\n\n\nqueen\n")), None);
    arcade.settle().shows("2 words").shows("Enter done");
}

#[test]
fn keys_that_are_typed_ahead_outside_a_text_field_stay_keys() {
    Arcade::open(&Home::new()).send(burst("2\n5")).shows("You played");
}

#[test]
fn the_help_offers_to_suspend_only_where_that_can_be_done() {
    assert_eq!(Arcade::open(&Home::new()).press("?").screen().contains("Ctrl-Z"), cfg!(unix));
}

#[test]
fn no_licence_shows_a_line_end_and_no_path_a_prefix() {
    let home = Home::new();
    assert!(home.run("licences", "").out.starts_with("MIT License\n\n"));
    home.write("list", "pear");
    home.run("play hangman --plain --words list --misses 1", "z\n");
    let stats = home.run("stats", "").out;
    assert!(stats.contains("pear") && !stats.contains(r"\\?\"), "{stats}");
}

#[cfg(windows)]
mod on_windows {
    use std::os::windows::fs::OpenOptionsExt;

    use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
    use parlour::ui::Translator;

    use super::*;

    /// Lets others read and write the file but not replace it, as most programs do.
    const SHARE_READ_AND_WRITE: u32 = 3;

    #[test]
    fn a_move_is_saved_once_another_program_has_closed_the_file() {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.press("1 Enter 4");
        let save = home.stored("saves").remove(0);
        let held =
            fs::File::options().read(true).share_mode(SHARE_READ_AND_WRITE).open(save).unwrap();
        arcade.rush("4").shows("another program has the file open");

        let other_program = std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(900));
            drop(held);
        });
        assert_eq!(arcade.app.finish().notices, []);
        other_program.join().unwrap();
        assert!(
            !home.run("play matchsticks --plain --continue", "").out.contains("16 sticks left")
        );
    }

    #[test]
    fn an_alt_code_is_typed_and_the_release_of_an_accented_letter_is_not() {
        let mut translator = Translator::default();
        let mut send = |c, kind| {
            translator.translate(event::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char(c),
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(send('ά', KeyEventKind::Press), Some(Event::Key(Key::char('ά'))));
        assert_eq!(send('α', KeyEventKind::Release), None);
        assert_eq!(send('ñ', KeyEventKind::Release), Some(Event::Key(Key::char('ñ'))));
    }

    #[test]
    fn missed_words_that_an_earlier_release_kept_under_a_prefixed_path_are_still_found() {
        let home = Home::new();
        let list = home.write("list", "pear");
        home.run("play hangman --plain --words list --misses 1", "z\n");
        let records = fs::read_to_string(home.data("records.toml")).unwrap();
        let name = home.storage().records().missed.into_keys().next().unwrap();
        let earlier = records.replace(&name, &list.canonicalize().unwrap().display().to_string());
        assert_ne!(earlier, records);
        home.write(home.data("records.toml"), earlier);
        assert_eq!(home.storage().records().missed[&name], ["pear"]);
    }
}
