//! Long work gives way to the player, shows that it is under way, and changes no result.
//!
//! How long a key really waits is for the benchmark to say.

use std::cell::Cell;

use parlour::app::TerminalAction;
use parlour::catalog::GAMES;
use parlour::game::Difficulty;
use parlour::session::Start;
use parlour::stop::Stop;
use parlour::ui::{Event, Key};

use crate::harness::{Arcade, Home, deal, finish, settings};
use crate::shortcuts::Shortcuts;

const SLOWEST: [(&str, &str); 2] = [("board", "8x8"), ("misere", "true")];

fn hurried(home: &Home) -> Arcade {
    let mut arcade = Arcade::playing(home, "tictactoe", &SLOWEST);
    arcade.is_hurried = true;
    arcade
}

fn long_list(home: &Home) -> String {
    let word = |number: u32| {
        number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit + 49))
            .chain(['\n'])
            .collect::<String>()
    };
    home.write("list", (100_000..120_000).map(word).collect::<String>()).display().to_string()
}

#[test]
fn while_the_computer_thinks_the_cursor_a_resize_esc_and_ctrl_c_are_answered() {
    let mut arcade = hurried(&Home::new());
    arcade.rush("Enter").wait(std::time::Duration::from_secs(1)).shows("thinking…");
    let before = arcade.terminal.get_cursor_position().unwrap();
    assert_ne!(arcade.rush("Right").terminal.get_cursor_position().unwrap(), before);
    arcade.resize(100, 30).shows("thinking…");
    assert_eq!(arcade.app.handle(Event::Key(Key::Ctrl('c'))), Some(TerminalAction::Quit));
    arcade.rush("Esc").shows("Difficulty");
}

#[test]
fn a_move_typed_while_the_computer_thinks_is_played_after_its_reply() {
    let mut arcade = hurried(&Home::new());
    arcade
        .rush("Enter")
        .wait(std::time::Duration::from_secs(1))
        .rush("Right Enter")
        .hides("You played e4");
    arcade.is_hurried = false;
    arcade.settle().shows("You played e4");
}

#[test]
fn the_coachs_marks_fill_in_one_at_a_time() {
    let mut arcade = hurried(&Home::new());
    let unmarked = |arcade: &mut Arcade| arcade.screen().matches(" · ").count();
    let before = unmarked(arcade.rush("ctrl-o").shows("coach at work…"));
    (0..3).for_each(|_| arcade.app.work(&Stop::never()));
    assert_eq!(unmarked(arcade.rush("Down Up").shows("coach at work…")), before - 3);
}

#[test]
fn the_review_opens_at_once_and_fills_in() {
    let game = finish(
        deal("tictactoe", &[SLOWEST[0], SLOWEST[1], ("difficulty", "random")], 1),
        Difficulty::Random,
    );
    let home = Home::new();
    home.keep(&game);
    let mut arcade = Arcade::open(&home);
    arcade.is_hurried = true;
    arcade.rush("8 Enter").shows("Judging the moves").rush("Home").shows("start");
    arcade.is_hurried = false;
    arcade.settle().hides("Judging the moves");
}

#[test]
fn however_often_the_search_is_interrupted_a_seed_gives_the_same_game() {
    let (mut calm, mut nagged) = (deal("tictactoe", &SLOWEST, 1), deal("tictactoe", &SLOWEST, 1));
    let mut interruptions = 0;
    for _ in 0..6 {
        calm.play_as(Difficulty::Optimal, &Stop::never()).unwrap();
        for patience in [1, 3, 8, u32::MAX] {
            let looks = Cell::new(0);
            if nagged
                .play_as(
                    Difficulty::Optimal,
                    &Stop::when(&|| looks.replace(looks.get() + 1) >= patience),
                )
                .is_ok()
            {
                break;
            }
            interruptions += 1;
        }
    }
    assert!(interruptions >= 12);
    assert_eq!(nagged.saved().moves, calm.saved().moves);
}

#[test]
fn a_list_is_read_behind_a_notice_that_esc_cancels() {
    let home = Home::new();
    home.write(".config/parlour/config.toml", format!("[hangman]\nwords = '{}'", long_list(&home)));
    let mut arcade = Arcade::open(&home);
    arcade.is_hurried = true;
    arcade
        .rush("3 Enter")
        .shows("Setting up the game…")
        .rush("Esc")
        .hides("Setting up")
        .shows("Options");
    arcade.rush("Enter z").is_hurried = false;
    arcade.settle().shows("You guessed Z");
}

#[test]
fn the_list_of_saves_reads_no_word_list_and_a_game_reads_it_once() {
    let home = Home::new();
    let list = long_list(&home);
    for _ in 0..3 {
        home.run(&format!("play hangman --plain --words {list}"), "z\n");
    }
    let (mut session, stopped) = (home.session(GAMES), Stop::when(&|| true));
    let given = settings("scramble", &[("words", &list)]);
    let another = Start::New { kind: &GAMES.0[4], given };
    let saves = session.saves();
    assert!(saves.len() == 3 && saves.iter().all(|save| session.preview(&save.name).is_some()));
    // A reading of the list would be stopped.
    assert!(session.start(&another, &stopped).is_err());
    let first = session.open(&saves[0].name, &Stop::never()).unwrap().unwrap();
    let second = session.start(&another, &Stop::when(&|| true)).unwrap();
    let [first, second] = [&first, &second].map(|game| game.variant().own_words().unwrap());
    assert!(std::ptr::eq(first, second));
}
