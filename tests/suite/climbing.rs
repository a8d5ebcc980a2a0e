//! The named steps of Four in a Row: one row to choose them, their records, and the climb.

use parlour::game::{Difficulty, Value};
use parlour::play::Match;

use crate::harness::{Arcade, Home, deal, finish};
use crate::shortcuts::Shortcuts;

fn win_against(lookahead: &str, seed: u64) -> Match {
    let game = deal("four", &[("difficulty", "weighted"), ("lookahead", lookahead)], seed);
    let game = finish(game, Difficulty::Optimal);
    assert_eq!(game.result(), Some(Value::Win));
    game
}

#[test]
fn one_row_sets_the_strength_and_the_board_names_it() {
    let mut arcade = Arcade::open(&Home::new());
    arcade.press("0").shows("Strength").hides("Look-ahead").hides("Weights").hides("Difficulty");
    arcade.press("Down Left Left").shows("club ◀").press("Enter").shows("Computer (club)");
}

#[test]
fn each_step_has_its_own_records_beside_the_released_ones() {
    let home = Home::new();
    for (seed, lookahead) in [(1, "0"), (2, "0"), (3, "6"), (4, "2")] {
        home.keep(&win_against(lookahead, seed));
    }
    let stats = home.json("stats");
    let four = &stats["games"]["four"];
    assert_eq!(
        [
            &four["against"]["weighted"]["won"],
            &four["steps"]["beginner"]["won"],
            &four["steps"]["expert"]["won"]
        ],
        [4, 2, 1]
    );
    assert_eq!(home.storage().records().score_tables().count(), 3);
    let text = home.run("stats --sentences", "").out;
    assert!(
        text.contains("beginner: played 2")
            && text.contains("weighted: played 1")
            && text.contains("v expert"),
        "{text}"
    );
    Arcade::open(&home).press("0").shows("✓ expert").shows("○ club").shows("won 2 of 2");
}

#[test]
fn weights_of_ones_own_make_no_named_step() {
    let weights = ["1,0,0,0,0,0,0"; 6].join("/");
    let texts = [("difficulty", "weighted"), ("lookahead", "3"), ("weights", &weights)];
    Arcade::playing(&Home::new(), "four", &texts).shows("(medium)").hides("club");
}

#[test]
fn a_restart_keeps_the_step_of_the_latest_game_unless_another_is_asked_for() {
    let home = Home::new();
    home.keep(&win_against("3", 1));
    Arcade::open(&home).press("0").shows("club ◀");
    Arcade::open(&home).press("Down Right 0").shows("random ◀");

    let home = Home::new();
    Arcade::open(&home).press("0 Down Left Enter 4 Esc");
    Arcade::open(&home).press("0").shows("expert ◀");
}

#[test]
fn a_first_win_is_told_and_brings_the_offer_of_the_next_step() {
    let (home, won) = (Home::new(), win_against("0", 1));
    let mut arcade =
        Arcade::playing(&home, "four", &[("difficulty", "weighted"), ("lookahead", "0")]);
    for ply in (0..won.plies()).step_by(2) {
        arcade.press(&won.played(ply).text);
    }
    arcade.shows("You have beaten beginner!").shows("harder opponent (casual)");
    arcade.press("+ Esc 0").shows("casual ◀");
}

#[test]
fn a_set_up_screen_hides_the_rows_that_have_no_effect() {
    let mut arcade = Arcade::open(&Home::new());
    arcade
        .press("2")
        .hides("Look-ahead")
        .hides("Weights")
        .press("Esc Down Left 2")
        .shows("Look-ahead");
    arcade
        .press("Esc 3")
        .shows("medium  ")
        .focus("Language")
        .press("Right Right")
        .hides("medium  ");
    Arcade::open(&Home::with_config("[tictactoe]\nopponent = 'human'"))
        .press("2")
        .hides("Difficulty");
}
