//! The full screen as a player uses it.

use std::time::Duration;

use parlour::ui::Event;

use crate::harness::{Arcade, Home};

#[test]
fn an_illegal_take_rings_the_bell_says_why_and_costs_no_turn() {
    for (config, bells) in [("", 1), ("bell = false", 0)] {
        let mut arcade = Arcade::playing(&Home::with_config(config), "matchsticks", &[]);
        arcade.press("7").shows("at most 4 sticks").shows("take 1 and leave 20?");
        assert_eq!(arcade.bells, bells);
    }
}

#[test]
fn a_lost_seat_is_offered_the_other_seat_or_an_easier_opponent() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("1 Enter 4 4 4 4 1")
        .shows("you cannot win against perfect")
        .shows("You 0–1 Computer");
    arcade
        .press("o")
        .shows("Computer took 1")
        .press("4 4 4 4")
        .shows("You won!")
        .shows("You 1–1 Computer");
    arcade
        .press("Enter 1 4 4 4 1")
        .shows("Computer won")
        .press("e")
        .shows("Computer (weighted, medium)");
}

#[test]
fn the_menu_changes_the_difficulty_and_the_set_up_screen_takes_options_and_names() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("Down Left Up Enter Enter")
        .shows("Computer (weighted, medium)")
        .press("Esc 2 Down Right")
        .shows("4x4");
    arcade.click("Opponent").press("Right").click("Your name").press("Quinn Enter Down Right");
    arcade
        .send(Event::Paste("Zoë".into()))
        .press("Enter Enter Enter")
        .shows("Quinn played b2")
        .shows("Zoë's turn");
}

#[test]
fn alternate_changes_who_starts_with_each_rematch() {
    let home = Home::with_config("[matchsticks]\nsticks = 3\nfirst = 'alternate'");
    let mut arcade = Arcade::open(&home);
    arcade.press("1 Enter").shows("sticks left");
    arcade.press("2").shows("You won!");
    // This time the computer has taken its two sticks before the player moves.
    arcade.press("Enter").shows("Your turn: take 1 and leave 0?");
}

#[test]
fn a_quick_third_key_is_neither_lost_nor_turns_a_wrong_tile() {
    let home = Home::new();
    Arcade::playing(&home, "tiles", &[])
        .rush("Enter Right Enter Right Enter")
        .shows("You turned tile 3:");
    let mut duel = Arcade::playing(&home, "tiles", &[("opponent", "computer")]);
    duel.rush("Enter Right Enter")
        .wait(Duration::from_secs(1))
        .shows("flag")
        .shows("moon")
        .shows("Computer's turn");
    duel.rush("Right Enter").shows("You turned tile 3:");
}

#[test]
fn a_key_that_skips_the_computers_last_move_does_not_skip_the_result() {
    Arcade::playing(&Home::new(), "matchsticks", &[("sticks", "2")])
        .rush("1 Enter")
        .shows("You won!");
}

#[test]
fn a_move_is_animated_unless_animations_are_off_and_any_key_skips_it() {
    let friends = [("opponent", "human")];
    let mut arcade = Arcade::playing(&Home::new(), "tictactoe", &friends);
    let starting = arcade.rush("1").screen();
    assert!(
        arcade.app.next_change().is_some()
            && arcade.wait(Duration::from_millis(150)).screen() != starting
    );
    let skipped = arcade.rush("z").screen();
    let mut still =
        Arcade::playing(&Home::with_config("animations = false"), "tictactoe", &friends);
    assert_eq!(
        (still.rush("1").screen(), still.app.next_change(), arcade.app.next_change()),
        (skipped, None, None)
    );
}

#[test]
fn watching_can_be_paused_stepped_and_sped_up_and_is_not_recorded() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("1 Up")
        .rush("Enter Space")
        .wait(Duration::from_secs(9))
        .shows("Paused")
        .hides("took");
    arcade
        .rush("Right")
        .shows("Computer A took")
        .rush("Up Space")
        .shows("Speed x2")
        .press("Up")
        .shows("Computer B won");
    arcade.shows("Computer A 0–1 Computer B");
    assert!(!home.data("").exists());
}

#[test]
fn a_secret_word_is_never_shown_and_q_is_a_letter() {
    let mut arcade = Arcade::playing(&Home::new(), "hangman", &[("mode", "secret")]);
    arcade
        .shows("look away")
        .hides("undo")
        .hides("coach")
        .press("Enter quiz")
        .hides("QUIZ")
        .hides("quiz")
        .press("Enter")
        .shows("Over to Player 2");
    arcade.press("Enter q u i z").shows("Player 2 won!").shows("The word was QUIZ.");
}

#[test]
fn the_computer_finds_a_word_that_the_player_thinks_of() {
    let mut arcade = Arcade::playing(&Home::new(), "hangman", &[("mode", "think")]);
    arcade.press("8 Enter");
    while let Some((_, rest)) = arcade.screen().split_once("mark every ") {
        let places: String =
            "ELEPHANT".match_indices(&rest[..1]).map(|(at, _)| format!("{} ", at + 1)).collect();
        arcade.press(&places).press("Enter");
    }
    arcade.shows("Computer won").shows("The word was ELEPHANT.");
}

#[test]
fn the_clock_stands_still_under_the_help_and_in_a_window_that_is_too_small() {
    let mut arcade = Arcade::playing(&Home::new(), "scramble", &[("seconds", "30")]);
    let long = Duration::from_secs(99);
    arcade.wait(Duration::from_secs(10)).rush("?").wait(long).rush("Esc").resize(40, 10);
    arcade.wait(long).rush(">").shows("needs 60x20").resize(80, 24);
    arcade.shows("0:20 left").shows("Round 1").wait(long).shows("ran out of time");
}

#[test]
fn the_coach_is_off_by_default_and_marks_every_move() {
    let mut arcade = Arcade::playing(&Home::new(), "tictactoe", &[("first", "computer")]);
    let marks = |screen: String| screen.matches(" D ").count() + screen.matches(" L ").count();
    assert_eq!(
        [marks(arcade.press("z").screen()), marks(arcade.press("ctrl-o Left").screen())],
        [0, 8]
    );
}

#[test]
fn the_list_of_saves_shows_a_board_unless_it_is_private_or_on_the_clock() {
    let preview = |pairs, keys: &str| {
        let home = Home::new();
        let mut arcade = Arcade::playing(&home, "scramble", pairs);
        arcade.rush(keys).rush("Esc Up Left Enter").shows("1 unfinished game").screen()
    };
    assert!(preview(&[], "/").contains("Clue"));
    assert!(!preview(&[("seconds", "60")], "/").contains("Clue"));
    assert!(!preview(&[("opponent", "human")], "Enter /").contains("Clue"));
}

#[test]
fn moving_the_cursor_does_not_cut_short_the_sight_of_a_mismatch() {
    let mut duel = Arcade::playing(&Home::new(), "tiles", &[("opponent", "computer")]);
    duel.rush("Enter Right Enter Down")
        .shows("Computer's turn")
        .shows("You turned 1 (flag) and 2 (moon).");
}

/// A word game whose word is "doorstep".
fn doorstep(home: &Home, id: &str, texts: parlour::game::Texts) -> Arcade {
    let list = home.write("list", "doorstep");
    Arcade::playing(home, id, &[&[("words", list.to_str().unwrap())], texts].concat())
}

#[test]
fn undo_does_not_show_the_second_player_what_the_first_did() {
    let mut arcade = doorstep(&Home::new(), "scramble", &[("opponent", "human"), ("rounds", "1")]);
    arcade
        .press("Enter doorstep Enter ctrl-u")
        .shows("Over to Player 2")
        .press("Enter ctrl-u")
        .shows("cannot be undone")
        .hides("DOORSTEP");
}

#[test]
fn typing_on_past_the_end_of_a_word_game_does_not_undo_the_result() {
    doorstep(&Home::new(), "hangman", &[]).rush("dorstepu").shows("You won!");
}

#[test]
fn the_whole_word_is_typed_even_after_buying_a_letter() {
    doorstep(&Home::new(), "scramble", &[])
        .press("Tab")
        .shows("An answer has ST")
        .press("Tab doorstep Enter")
        .shows("for 60 points");
}

#[test]
fn a_lost_game_of_skill_says_where_it_was_lost() {
    Arcade::open(&Home::new())
        .press("2 Enter 2 4 6")
        .shows("Move 5 (right edge) threw away the draw.");
}
