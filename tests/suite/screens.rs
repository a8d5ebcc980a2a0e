//! A picture of every screen, and what must fit on it. After a change of looks: `cargo insta review`.

use parlour::catalog::GAMES;

use crate::harness::{Arcade, Home};
use crate::tour::{TOUR, UNSTEADY};

#[test]
fn every_screen_at_80x24() {
    for (name, keys) in TOUR {
        insta::assert_snapshot!(name, Arcade::open(&Home::new()).press(keys).screen());
    }
}

#[test]
fn the_menu_and_the_default_games_at_60x20() {
    let screen = |keys: &str| {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.app.resize((60, 20));
        arcade.press(keys).screen()
    };
    insta::assert_snapshot!(
        "smallest",
        ["", "1 Enter", "2 Enter 1", "3 Enter z", "4 Enter", "5 Enter"].map(screen).join("\n\n")
    );
}

#[test]
fn each_game_is_introduced_in_full_in_the_smallest_window() {
    for (number, cabinet) in (1..).zip(GAMES.iter()) {
        let mut arcade = Arcade::open(&Home::new());
        arcade.app.resize((60, 20));
        arcade.press(&format!("{number}")).shows("Options").shows(cabinet.info().blurb);
    }
}

#[test]
fn no_line_of_help_is_cut_off_in_the_smallest_window() {
    let mut cut = Vec::new();
    for (name, keys) in TOUR
        .into_iter()
        .chain(UNSTEADY)
        .chain([("timed", "5 Down Down Right Enter")])
        .filter(|(name, _)| *name != "help")
    {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.rush(keys).press("?");
        let mut words_at = |size| {
            arcade.app.resize(size);
            let screen = arcade.screen();
            let text = screen.split_once("How it works").unwrap().1;
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            words.map(String::from).collect::<std::collections::BTreeSet<_>>()
        };
        if words_at((60, 20)) != words_at((120, 40)) {
            cut.push(name);
        }
    }
    assert_eq!(cut, [""; 0]);
}

#[test]
fn a_list_that_does_not_fit_says_so() {
    let home = Home::new();
    Arcade::playing(&home, "scramble", &[("rounds", "40")])
        .rush(&"> ".repeat(40))
        .shows("7 more in the review");
    let mut arcade = Arcade::open(&home);
    arcade.press(&"4 Enter Enter Esc ".repeat(4)).press("c").hides("more ↓");
    arcade.press("Esc 4 Enter Enter Esc c").shows("more ↓");
}

#[test]
fn the_largest_board_is_readable_in_the_list_of_saves() {
    let home = Home::new();
    let mut arcade =
        Arcade::playing(&home, "tictactoe", &[("board", "8x8"), ("opponent", "human")]);
    arcade.press("Enter Esc Up Left Enter").shows("1 unfinished game").shows("│X").hides("…│");
}

#[test]
fn the_calendar_follows_the_day_that_is_shown() {
    Arcade::open(&Home::new()).press("6").press(&"Left ".repeat(8)).shows("┃  17  ┃");
}

#[test]
fn the_coach_gives_whole_percentages_even_where_a_long_alphabet_leaves_no_row_for_them() {
    let home = Home::new();
    let words = home.write("words.txt", "кошка\nмышка\nпушка\nмошка\n");
    let mut arcade = Arcade::playing(&home, "hangman", &[("words", words.to_str().unwrap())]);
    arcade.app.resize((60, 20));
    arcade.press("ctrl-o").shows("О50").shows("У25").shows("Я0").shows("letters guess");
}
