//! One game in two windows, and copies of a save: no progress is overwritten, and a game counts once.

use std::fs;

use parlour::catalog::GAMES;
use parlour::game::SavedGame;

use crate::harness::{Arcade, Home};
use crate::shortcuts::Shortcuts;
use crate::storage::win;

/// Two windows on one game of 13 sticks, of which 11 are left and the player is to move.
fn both() -> (Home, Arcade, Arcade) {
    let home = Home::with_config("[matchsticks]\nsticks = 13");
    let mut idle = Arcade::open(&home);
    idle.press("1 Enter 1").shows("leave 10?");
    let mut busy = Arcade::open(&home);
    busy.press("c").shows("leave 10?");
    (home, idle, busy)
}

fn only_game(home: &Home, folder: &str) -> SavedGame {
    let [path] = home.stored(folder).try_into().unwrap();
    SavedGame::parse(&fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn closing_an_idle_window_takes_back_neither_moves_nor_the_assisted_mark() {
    for (keys, moves, assisted) in [("1", 4, false), ("Tab", 2, true), ("u", 0, true)] {
        let (home, idle, mut busy) = both();
        busy.press(keys);
        let told = idle.app.finish().notices;
        let saved = only_game(&home, "saves");
        assert_eq!((saved.moves.len(), saved.assisted), (moves, assisted));
        assert!(told[0].to_string().contains("gone on in another window"));
    }
}

#[test]
fn a_move_in_a_stale_window_is_not_kept_and_the_window_catches_up() {
    let (home, mut idle, mut busy) = both();
    busy.press("1");
    idle.press("2").shows("gone on in another window").shows("leave 5?");
    assert_eq!(only_game(&home, "saves").moves, ["1", "1", "1", "4"]);
    idle.press("4 1").shows("Computer won");
}

#[test]
fn a_window_that_only_looked_is_in_nobodys_way() {
    let (home, mut first, second) = both();
    assert!(second.app.finish().notices.is_empty());
    first.press("1").hides("another window");
    assert_eq!(only_game(&home, "saves").moves.len(), 4);
}

#[test]
fn a_game_finished_elsewhere_neither_comes_back_nor_counts_again() {
    for keys in ["Esc", "2", "? Esc", "Tab"] {
        let (home, mut idle, mut busy) = both();
        busy.press("1 1 1").shows("Computer won");
        let ending = only_game(&home, "games");
        idle.press(keys);
        assert!(
            idle.app.finish().notices[0].to_string().contains("finished in another window"),
            "{keys}"
        );
        assert!(home.stored("saves").is_empty() && only_game(&home, "games") == ending);
        assert_eq!(home.storage().records().total("matchsticks").played, 1);
    }
}

#[test]
fn the_records_and_the_replay_agree_when_both_windows_end_the_game() {
    let home = Home::with_config("[matchsticks]\nsticks = 3\nopponent = 'human'");
    let (mut first, mut second) = (Arcade::open(&home), Arcade::open(&home));
    first.press("1 Enter 1");
    let mut third = Arcade::open(&home);
    third.press("c");
    first.press("1 1").shows("Player 2 won");
    third.press("2").shows("finished in another window");
    second.press("8").shows("L Matchsticks").press("Enter").shows("Player 2 won");
}

#[test]
fn a_daily_round_that_was_scored_elsewhere_stays_scored() {
    for first_move in ["", ">"] {
        let home = Home::new();
        let (mut idle, mut busy) = (Arcade::open(&home), Arcade::open(&home));
        idle.press("6 5").press(first_move);
        busy.press("6 5 > > > > >").shows("lost");
        idle.press(">").shows("finished in another window").shows("not won");
        assert!(home.stored("saves").is_empty());
        assert_eq!(home.storage().records().total("scramble").played, 1);
    }
}

#[test]
fn plain_play_catches_up_too() {
    let (home, mut idle, _) = both();
    assert!(home.run("play matchsticks --plain --continue", "1\n").out.contains("6 sticks left"));
    idle.press("Esc").shows("gone on in another window").press("c").shows("leave 5?");
}

#[test]
fn a_game_counts_once_even_when_it_has_left_the_recent_ones() {
    let (home, mut idle, mut busy) = both();
    let old_save = home.stored("saves").remove(0);
    let text = fs::read(&old_save).unwrap();
    busy.press("1 1 1");
    let (mut session, other) = (home.session(GAMES), win());
    for _ in 0..100 {
        session.keep(&other.with_fresh_id());
    }
    idle.press("1").shows("finished in another window");
    // As a restored backup would bring it back.
    home.write(old_save, text);
    Arcade::open(&home).press("c 1 1 1").shows("changes no record");
    assert_eq!(home.storage().records().total("matchsticks").played, 101);
}

/// A save, and a newer copy of it such as a file manager makes.
fn with_copy() -> (Home, [std::path::PathBuf; 2]) {
    let (home, ..) = both();
    let original = home.stored("saves").remove(0);
    let copy = home.write(
        original.to_str().unwrap().replace(".toml", " (copy).toml"),
        fs::read(&original).unwrap(),
    );
    fs::File::options()
        .write(true)
        .open(&original)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    (home, [original, copy])
}

#[test]
fn deleting_a_copy_leaves_the_original() {
    let (home, [original, _]) = with_copy();
    Arcade::open(&home).press("c").shows("a copy").press("Del Del").hides("a copy");
    assert_eq!(home.stored("saves"), [original]);
}

#[test]
fn a_copy_is_played_in_its_own_file_and_the_game_counts_once() {
    let (home, [original, copy]) = with_copy();
    let before = fs::read(&original).unwrap();
    let mut arcade = Arcade::open(&home);
    arcade.press("c Enter 1");
    assert!(fs::read(&original).unwrap() == before && fs::read(&copy).unwrap() != before);
    arcade.press("1 1").shows("Computer won");
    assert_eq!(home.stored("saves"), [original]);
    arcade.press("Esc c 1 1 1").shows("changes no record");
    assert!(home.stored("saves").is_empty());
    assert_eq!(home.storage().records().total("matchsticks").played, 1);
}

#[test]
fn a_stale_window_catches_up_even_if_the_word_list_has_changed() {
    let home = Home::with_config("[scramble]\nwords = '../../list'");
    home.write("list", "zorble");
    let (mut idle, mut busy) = (Arcade::open(&home), Arcade::open(&home));
    idle.press("5 Enter >");
    busy.press("5 c > >");
    home.write("list", "zorble\nblorzed");
    idle.rush("/").shows("gone on in another window").rush("Esc");
    assert_eq!(only_game(&home, "saves").moves, ["/skip"; 3]);
}

#[test]
fn a_window_that_is_stopped_while_it_saves_does_not_stop_the_others() {
    let (home, mut arcade, _) = both();
    let lock = fs::File::create(home.data("lock")).unwrap();
    lock.lock().unwrap();
    arcade.press("1").shows("leave 5?");
    assert_eq!(only_game(&home, "saves").moves.len(), 2);
    drop(lock);
    assert!(arcade.app.finish().notices.is_empty());
    assert_eq!(only_game(&home, "saves").moves.len(), 4);
}
