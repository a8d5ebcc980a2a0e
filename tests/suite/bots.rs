//! Players' own programs: the starters, the protocol, and games with them.

use std::time::Duration;

use parlour::app::Route;
use parlour::bot::{Bot, BotOptions};
use parlour::catalog::GAMES;
use parlour::game::{Lineup, Player};
use parlour::play::saving;
use parlour::session::Start;

use crate::harness::{Arcade, Home, kind, settings};
use crate::shortcuts::Shortcuts;

/// A Python bot whose `body` has the request's `words`, and `moves`, and sets `answer`.
pub fn write_bot(home: &Home, name: &str, body: &str) -> String {
    let body = body.replace('\n', "\n    ");
    let head = "import os, subprocess, sys, time\nfor line in sys.stdin:\n    words = line.split()\n    moves = words[2].split(',')\n    answer = moves[0]";
    home.write(name, format!("{head}\n    {body}\n    print(answer, flush=True)\n"))
        .display()
        .to_string()
}

pub fn has_tool(tool: &str) -> bool {
    std::process::Command::new(tool).arg("--version").output().is_ok()
}

fn tictactoe_with(bot: &str, lineup: Lineup) -> Start {
    let bot = Bot::new(bot, BotOptions { move_time: Duration::from_secs(30), api: None });
    let (kind, given) = (kind("tictactoe"), settings("tictactoe", &[]));
    match lineup {
        Lineup::Watched => Start::Watch { kind, given, stand_in: Player::Bot(bot), opponent: None },
        _ => Start::AgainstBot { kind, given, bot: Player::Bot(bot) },
    }
}

fn against(home: &Home, bot: &str, lineup: Lineup) -> Arcade {
    let route = Route::Play(tictactoe_with(bot, lineup));
    Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(route))
}

#[test]
fn each_starter_plays_both_games_and_keeps_stray_prints_off_the_protocol() {
    let home = Home::new();
    for (language, tool, file, stray, bot) in [
        ("python", "python3", "my bot.py", "print('hm'); ", "my bot.py"),
        ("java", "javac", "Mine.java", "System.out.println(\"hm\"); ", "Mine.java"),
        ("c", "gcc", "mine.c", "puts(\"hm\"); printf(\"%d\", 1); ", "mine.c"),
    ] {
        if language != "python" && !has_tool(tool) {
            continue;
        }
        let mut source = home.run(&format!("starter {language}"), "").out;
        let remark = source.find("picking").and_then(|at| source[..at].rfind("remark("));
        source.insert_str(remark.unwrap(), stray);
        home.write(file, source);
        if language == "c" {
            assert_cmd::Command::new(tool)
                .args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", file])
                .current_dir(home.path(""))
                .assert()
                .success();
        }
        let play = home
            .command("play tictactoe --plain --bot")
            .arg(bot)
            .write_stdin("5\n")
            .output()
            .unwrap();
        let printed = String::from_utf8(play.stdout).unwrap();
        assert!(
            printed.contains("\n# picking") && printed.contains(&format!("\n{bot} played")),
            "{printed}"
        );
        home.command("selfplay matchsticks --sticks 3,4 --games 5 --bot")
            .arg(bot)
            .assert()
            .success();
    }
}

#[test]
fn the_improvement_in_the_manual_earns_what_it_says() {
    let (home, page) = (Home::new(), include_str!("../../docs/your-own-ai.md").replace('\r', ""));
    let improvement = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
    let starter = home.run("starter python", "").out;
    let (start, end) =
        (starter.find("    remark(f").unwrap(), starter.find("\n\ndef remark").unwrap());
    home.write("mine.py", [&starter[..start], improvement, &starter[end..]].concat());
    let grade = home.json("grade tictactoe mine.py");
    assert!(
        grade["fault"].is_null() && grade["missed_wins"] == 0 && grade["missed_blocks"] != 0,
        "{grade}"
    );
}

#[test]
fn a_request_is_complete_and_x_is_whoever_moved_first() {
    let home = Home::new();
    write_bot(&home, "echo.py", "print('#', line.strip())\nanswer = ' ' + answer + ' \\r'");
    let asked = |arguments: &str, input: &str| {
        let out = home.run(&format!("play {arguments} --plain --bot echo.py"), input).out;
        out.lines().find_map(|line| line.strip_prefix("# ")).unwrap().to_owned()
    };
    assert_eq!(
        asked("tictactoe --mark o", "5\n"),
        "tictactoe .../.x./... 1,2,3,4,6,7,8,9 turn=o line=3 misere=false"
    );
    assert_eq!(
        asked("matchsticks --first computer", ""),
        "matchsticks 21 1,2,3,4 max_take=4 last_stick=loses"
    );
    assert_eq!(
        asked("matchsticks --sticks 1,2 --max-take any --watch", ""),
        "matchsticks 1,2 1:1,2:1,2:2 max_take=any last_stick=loses"
    );
}

#[test]
fn a_fault_ends_plain_play_and_self_play_with_its_explanation() {
    let home = Home::new();
    write_bot(&home, "mine.py", "1 / 0");
    for arguments in ["play tictactoe --plain --watch", "selfplay tictactoe --players optimal,bot"]
    {
        let run = home.run(&format!("{arguments} --bot mine.py"), "");
        assert!(run.status == 2 && run.err.contains("mine.py crashed"), "{run:?}");
    }
    for (arguments, cause) in [
        ("play hangman --plain --bot mine.py", "they play matchsticks, tictactoe and four"),
        ("selfplay tictactoe --players bot,bot --bot mine.py", "a --bot FILE of its own"),
        ("selfplay tictactoe --players optimal,random --bot mine.py", "needs a seat"),
        ("play tictactoe --watch", "needs a --bot"),
        ("grade tictactoe mine.py --move-time 0", "give seconds"),
    ] {
        let run = home.run(arguments, "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn in_self_play_each_bot_takes_the_next_program_and_is_started_once() {
    let home = Home::new();
    write_bot(&home, "greedy.py", "answer = moves[-1]\nopen(f'started-{os.getpid()}', 'w')");
    write_bot(&home, "clever.py", "answer = (int(words[1]) - 1) % 5 or 1");
    let wins = |bots: &str| {
        home.json(&format!("selfplay matchsticks --sticks 23 --games 9 --players bot,bot {bots}"))["first_wins"].clone()
    };
    assert_eq!(
        [wins("--bot clever.py --bot greedy.py"), wins("--bot greedy.py --bot clever.py")],
        [9, 0]
    );
    let files = std::fs::read_dir(home.path("")).unwrap().flatten();
    assert_eq!(
        files.filter(|file| file.file_name().to_string_lossy().starts_with("started")).count(),
        2
    );
}

#[test]
fn a_bot_plays_on_the_screen_with_its_remarks_and_its_games_are_reviewed_but_never_stored() {
    let home = Home::new();
    let mut arcade =
        against(&home, &write_bot(&home, "mine.py", "print('# I like', answer)"), Lineup::Versus);
    arcade.press("5").shows("mine.py played the top left").shows("I like 1");
    arcade
        .press("3 7")
        .shows("You won!")
        .shows("You 1–0 mine.py")
        .press("r")
        .shows("No move was wrong");
    arcade.press("Esc Enter 5").shows("mine.py played");
    drop(arcade.app.finish());
    assert!(!home.data("").exists());
}

#[test]
fn a_watched_bot_goes_move_by_move_with_the_coachs_marks() {
    let home = Home::new();
    let mut arcade =
        against(&home, &write_bot(&home, "mine.py", "print('# I like', answer)"), Lineup::Watched);
    let screen = arcade.rush("Right ctrl-o").shows("I like 1").hides("Computer played").screen();
    assert_eq!(
        (screen.matches("  L  ").count(), screen.matches("  D  ").count()),
        (7, 1),
        "{screen}"
    );
    arcade.press("Space").shows("Computer won").press("r").shows("by mine.py");
}

#[test]
fn a_fault_on_the_screen_is_explained_and_enter_starts_the_mended_bot() {
    let home = Home::new();
    let mut arcade = against(&home, &write_bot(&home, "mine.py", "1 / 0"), Lineup::Versus);
    arcade
        .resize(60, 20)
        .press("5")
        .shows("mine.py crashed")
        .shows("ZeroDivisionError")
        .shows(".../.x./...")
        .shows("Mend");
    write_bot(&home, "mine.py", "pass");
    arcade.press("Enter").shows("mine.py played");
    assert!(arcade.app.finish().fault.unwrap().to_string().contains("ZeroDivisionError"));
}

#[test]
fn a_stored_game_names_its_bot_but_never_starts_it() {
    let home = Home::new();
    let bot = write_bot(&home, "mine.py", "pass");
    let mut session = home.session(GAMES);
    let start = tictactoe_with(&bot, Lineup::Versus);
    let mut game = session.start(&start, &parlour::stop::Stop::never()).unwrap();
    crate::harness::play(&mut game, "5");
    game.play("9").unwrap();
    let text = saving::export(&game).to_string();
    assert!(text.contains("format = 2") && text.contains("{ bot = \"mine.py\" }"));

    write_bot(&home, "mine.py", "open('ran', 'w')");
    home.write("game.txt", &text);
    home.write(home.data("saves").join(game.saved().file_name()), &text);
    assert!(
        home.run("replay game.txt --plain", "").out.contains("2. mine.py played the top left.")
    );
    assert!(
        home.run("play tictactoe --plain --continue", "").err.contains("mine.py is not running")
    );
    Arcade::open(&home).press("c").shows("is not running");
    assert!(!home.path("ran").exists());
}

#[test]
fn the_first_move_alternates_whoever_plays() {
    let home = Home::new();
    write_bot(&home, "mine.py", "pass");
    for (options, input, openers) in [
        ("--watch --bot mine.py", "/again\n/again\n", ["mine.py", "Computer", "mine.py"]),
        ("--bot mine.py", "1\n/again\n/again\n1\n", ["You", "mine.py", "You"]),
        ("", "1\n/again\n/again\n1\n", ["You", "Computer", "You"]),
    ] {
        let game = format!("play matchsticks --sticks 1 --plain --first alternate {options}");
        let out = home.run(&game, input).out;
        let takers: Vec<&str> =
            out.lines().filter_map(|line| Some(line.split_once(" took ")?.0)).collect();
        assert_eq!(takers, openers, "{out}");
    }
}
