//! Typing on a text field that has the focus is typing, and never a command.

use parlour::ui::Event;

use crate::harness::{Arcade, Home};

/// Between them, these have every letter and sign that is a command somewhere.
const NAMES: [&str; 3] = ["quinn", "abcdefghijklm?>/", "nopqrstuvwxyz+-1"];

#[test]
fn a_name_is_typed_on_a_set_up_screen() {
    for name in NAMES {
        let home = Home::with_config("name = 'Old'");
        let mut arcade = Arcade::open(&home);
        // With a save, c would continue it.
        arcade.press("1 Enter 1 Esc 1");
        arcade.focus("Your name");
        arcade.type_text(name);
        arcade.press("Enter").hides("Old").press("Enter").shows(&format!("{name} 0–0"));
    }
}

#[test]
fn a_word_list_is_typed_or_pasted_and_changes_no_other_option() {
    let mut arcade = Arcade::open(&Home::new());
    arcade.press("3");
    arcade.focus("Own word list");
    let language = |arcade: &Arcade| {
        arcade.screen().lines().find(|line| line.contains("Language")).unwrap()[..44].to_owned()
    };
    arcade.type_text("spelling.txt");
    arcade.press("Enter").shows("‹ spelling.txt ›");
    arcade.send(Event::Paste("quiz.txt".into())).press("Enter").shows("‹ quiz.txt ›");
    assert!(language(&arcade).contains("(none)"));
}

#[test]
fn a_name_is_typed_in_the_settings_and_erasing_edits_the_old_one() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade.press("9");
    arcade.focus("Your name");
    arcade.type_text("quinny");
    arcade.press("Enter Backspace Enter");
    assert_eq!(home.json("config show")["name"], "quinn");
}

#[test]
fn a_new_players_name_is_typed_at_once() {
    for name in NAMES {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.press("n");
        arcade.type_text(name);
        arcade.press("Enter");
        assert_eq!(home.json("players")["players"][1], name);
    }
}
