//! The real program in a real pseudo-terminal.

use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::Signal::SIGKILL;
use parlour::catalog::GAMES;
use parlour::game::{Difficulty, SavedGame};
use parlour::session::Start;
use parlour::stop::Stop;
use parlour::ui::TerminalGuard;

use crate::harness::{Arcade, Home, finish};
use crate::window::{Ending, Window, eventually, save, size};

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
        let mut arcade = Arcade::with(rehearsal.session(GAMES), Arcade::COLOUR, None);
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
        assert_eq!(window.send("q").ends_restored(), Ending::Exit(0));
        let moves = |home: &Home| {
            SavedGame::parse(&std::fs::read_to_string(&home.stored("games")[0]).unwrap())
                .unwrap()
                .moves
        };
        assert_eq!(moves(&home), moves(&rehearsal));
    }
}

#[test]
#[ignore = "the other half of a_panic_restores_the_terminal_and_can_be_read"]
fn panics_while_holding_the_terminal() {
    let (mut terminal, mut arcade) = (TerminalGuard::new().unwrap(), Arcade::open(&Home::new()));
    terminal.take().and_then(|_| terminal.set_mouse(true)).unwrap();
    terminal.draw(|frame| arcade.app.render(frame)).unwrap();
    // The message is printed before anything is dropped, so the panic hook alone must do it.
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
    assert_eq!(window.shows("on purpose").ends_restored(), Ending::Exit(101));
    assert!(String::from_utf8_lossy(&window.bytes).contains("\x1b[?1049h"));
}

#[test]
fn after_kill_9_the_menu_offers_the_game_where_it_stood() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play matchsticks");
    window.shows("Your turn").send("3").shows("Computer took");
    save(&home, 2);
    window.signal(SIGKILL).process.ending();
    Window::parlour(&home, "").shows("c Continue").send("c").shows("take 1 and leave 15?");
}

#[test]
fn while_nothing_moves_the_arcade_does_not_wake() {
    let (home, mut windows) = (Home::new(), Vec::new());
    for arguments in
        GAMES.iter().map(|kind| format!("play {}", kind.info.id)).chain([String::new()])
    {
        windows.push(Window::parlour(&home, &arguments));
        windows.last_mut().unwrap().shows("? help");
    }
    let wakings = || -> Vec<String> {
        sleep(Duration::from_millis(1200));
        let threads = windows.iter().flat_map(|window| {
            std::fs::read_dir(format!("/proc/{}/task", window.process.id)).unwrap()
        });
        let statuses = threads
            .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        statuses
            .map(|status| status.split_once("voluntary_ctxt_switches").unwrap().1.to_owned())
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
    assert_eq!(window.shows("take 1 and leave 15?").send("q").ends_restored(), Ending::Exit(0));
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
    for (arguments, term, text, status) in [
        ("--help", "xterm", "Examples", 0),
        ("--version", "xterm", "parlour 0.", 0),
        ("--config bad.toml", "xterm", "line 1", 2),
        ("", "dumb", "--plain", 2),
    ] {
        let mut window = Window::parlour_on(&home, arguments, term);
        assert_eq!(window.shows(text).ends_restored(), Ending::Exit(status));
        assert!(!window.bytes.contains(&0x1b));
    }
}

#[test]
fn a_secret_word_is_not_echoed_in_plain_play() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play hangman --plain --mode secret");
    window.shows("secret word:");
    eventually(|| {
        (format!("{:?}", window.pty.master.get_termios()) != window.modes_at_start).then_some(())
    });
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
    session.storage.now = || "2020-02-02T12:00+00:00[UTC]".parse().unwrap();
    for kind in GAMES.iter() {
        let start = Start::Daily { kind, date: jiff::civil::date(2020, 2, 2) };
        let round = finish(session.start(&start, &Stop::never()).unwrap(), Difficulty::Optimal);
        session.keep(&round);
    }
    Window::parlour(&home, "daily --date 2020-02-02")
        .shows("Done!")
        .send("q")
        .is_given_back()
        .shows("Parlour daily 2020-02-02");
}

#[test]
fn cr_lf_is_one_enter_and_a_lone_line_feed_is_one_too() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play matchsticks --opponent human");
    window.shows("turn").send("\r\n\n\r4").shows("took 4");
    assert_eq!(save(&home, 4).moves, ["1", "1", "1", "4"]);
}

/// tmux before 3.5 holds Esc back for half a second, and sends it together with the next key.
#[test]
fn esc_and_a_key_that_arrive_together_are_both_obeyed() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play hangman");
    window
        .shows("Your turn")
        .send("\x1b2")
        .shows("Make a line")
        .send("\x1b[1;3C")
        .shows("Find the word");
    window.send("\x1bq");
    assert_eq!(window.ends_restored(), Ending::Exit(0));
}

#[test]
fn the_wheel_and_the_paging_keys_arrive_as_terminals_send_them() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "");
    window
        .shows("Difficulty")
        .send("9")
        .shows("How well")
        .send("\x1b[<65;9;9M")
        .shows("The colours");
    window.send("\x1b[F").shows("Word Scramble").send("\x1b[1~").shows("How well");
    window.send("\x1b[6~\x1b[6~").shows("Match the Tiles").send("\x1b[5~\x1b[5~").shows("How well");
}

#[test]
fn with_no_colour_the_focus_is_still_in_reverse() {
    let home = Home::new();
    let mut window = Window::shell(&home);
    window.send("NO_COLOR=1 parlour play tictactoe\n").shows("? help");
    let title = window.terminal.screen().cell(0, 2).unwrap();
    assert!(title.inverse() && title.bold() && title.fgcolor() == vt100::Color::Default);
    window.send("q").is_given_back();
}

#[test]
fn esc_and_an_arrow_that_arrive_together_are_never_a_guess() {
    let home = Home::new();
    let mut window = Window::parlour(&home, "play hangman");
    window
        .shows("Your turn")
        .send("?")
        .shows("How it works")
        .send("\x1b\x1b[Cz")
        .shows("You guessed Z");
    assert_eq!(save(&home, 1).moves, ["z"]);
    window.send("\x1b\x1b[6~").shows("Drop discs").send("\x1b\x1bOD").shows("Put the letters back");
}

#[test]
fn plain_lines_and_sentences_have_no_escape_codes_even_on_a_terminal() {
    let home = Home::new();
    home.write(home.data("records.toml"), "format = 2\n[puzzles]\nfour = 25\n[daily]");
    for (arguments, text) in [
        ("puzzle four --sentences --seed 1", "Your turn"),
        ("selfplay four --plain --games 20 --players weighted,random", "95% confidence"),
        ("grade tictactoe random --sentences", "Add --review"),
    ] {
        let mut window = Window::parlour(&home, arguments);
        window.shows(text);
        let printed = String::from_utf8_lossy(&window.bytes);
        assert!(
            !printed.contains('\x1b') && printed.matches("Setting up").count() <= 1,
            "{printed}"
        );
    }
}

#[test]
fn a_held_lock_is_told_during_play_with_no_key_pressed_and_the_lost_game_on_the_way_out() {
    for (arguments, mv, quit) in [("", "3", "q"), ("--plain", "3\n", "/quit\n")] {
        let home = Home::new();
        let lock = std::fs::File::open(home.write(home.data("lock"), "")).unwrap();
        lock.lock().unwrap();
        let mut window = Window::parlour(&home, &format!("play matchsticks {arguments}"));
        window.shows("Your turn").send(mv).shows("Cannot save").shows("paused");
        window.send(quit).shows("lost.");
        assert_eq!(window.ends_restored(), Ending::Exit(0));
        let printed = String::from_utf8_lossy(&window.bytes);
        assert!(printed.trim_end().ends_with("The game was lost."), "{printed}");
    }
}
