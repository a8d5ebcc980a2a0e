//! Each player's set-up choices last from one run to the next.

use parlour::app::Route;
use parlour::catalog::GAMES;
use parlour::game::{DIFFICULTY, Settings};

use crate::harness::{Arcade, Home};

fn value_of(arcade: &mut Arcade, label: &str) -> String {
    let screen = arcade.focus(label).screen();
    screen.split(['‹', '›']).nth(1).unwrap().trim().to_owned()
}

fn as_player(home: &Home, number: &str) -> Arcade {
    let mut arcade = Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(Route::Players));
    arcade.shows("Who is playing?").press(number);
    arcade
}

#[test]
fn two_children_keep_their_own_choices_and_lists() {
    let home = Home::new();
    home.run("players add Bob", "");
    home.write("a", "pear");
    home.run("words add a --as fruit", "");
    as_player(&home, "1")
        .press("3")
        .focus("Misses")
        .press("Right")
        .focus("Own word list")
        .press("Right");
    as_player(&home, "2").press("3").focus("Misses").press("Left");

    for (number, misses, list) in [("1", "7", "fruit"), ("2", "5", "(none)")] {
        let mut arcade = as_player(&home, number);
        arcade.press("3");
        assert_eq!(
            [value_of(&mut arcade, "Misses"), value_of(&mut arcade, "Own word list")],
            [misses, list]
        );
    }
    assert!(home.run("play hangman --plain", "").out.contains("medium words, 6 misses"));
}

#[test]
fn a_config_value_that_was_edited_since_wins_and_the_other_choices_stay() {
    let home = Home::with_config("[hangman]\nmisses = 8");
    Arcade::open(&home).press("3").focus("Misses").press("Right").focus("Category").press("Right");
    assert_eq!(value_of(Arcade::open(&home).press("3"), "Misses"), "9");
    for misses in ["4", "8"] {
        home.write(".config/parlour/config.toml", format!("[hangman]\nmisses = {misses}"));
        let mut arcade = Arcade::open(&home);
        arcade.press("3");
        assert_eq!(
            [value_of(&mut arcade, "Misses"), value_of(&mut arcade, "Category")],
            [misses, "animals"]
        );
    }
}

#[test]
fn a_flag_beats_a_choice_for_one_run() {
    let home = Home::new();
    let chosen =
        value_of(Arcade::open(&home).press("1").focus("Difficulty").press("Left"), "Difficulty");
    let mut session = home.session(GAMES);
    session.config.add_overrides(&Settings::only(&DIFFICULTY, "optimal"));
    assert!(
        value_of(Arcade::with(session, Arcade::COLOUR, None).press("1"), "Difficulty")
            .contains("optimal")
    );
    assert!(!chosen.contains("optimal"));
    assert_eq!(value_of(Arcade::open(&home).press("1"), "Difficulty"), chosen);
}

#[test]
fn a_list_that_has_gone_is_no_longer_chosen() {
    let home = Home::new();
    home.write("a", "pear");
    home.run("words add a --as fruit", "");
    Arcade::open(&home).press("3").focus("Own word list").press("Right");
    home.run("words remove fruit", "");
    assert_eq!(value_of(Arcade::open(&home).press("3"), "Own word list"), "(none)");
}
