//! The course "How a computer plays", taken from its first key to its last.

use parlour::catalog::GAMES;
use parlour::play::search::course;

use crate::harness::{Arcade, Home};

/// Tries one answer after another, as a guesser would, until the part is done. Returns how many were wrong.
fn guess_until_done(arcade: &mut Arcade) -> usize {
    let mut wrong = 0;
    for guess in (1..=9).rev().cycle().take(400) {
        let screen = arcade.screen();
        let key_bar = screen.lines().last().unwrap();
        if key_bar.contains("go on") || key_bar.contains("finish") {
            return wrong;
        }
        if key_bar.contains("run") || key_bar.contains("train") {
            arcade.press("Enter");
        } else {
            let bells_before = arcade.bells;
            arcade.press(&guess.to_string());
            wrong += arcade.bells - bells_before;
        }
    }
    panic!("stuck at\n{}", arcade.screen());
}

#[test]
fn each_lesson_refuses_wrong_answers_can_be_finished_and_shows_its_words_whole_in_the_smallest_window()
 {
    let home = Home::with_config("bell = true");
    let mut arcade = Arcade::open(&home);
    arcade.resize(60, 20).press("p");
    let lessons = course(GAMES);
    assert_eq!(
        lessons.iter().map(|each| each.lesson.number).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7]
    );
    for lesson in lessons.iter().map(|each| each.lesson) {
        arcade.press(&lesson.number.to_string());
        let mut wrong = 0;
        for step in lesson.steps {
            for (text, is_first) in [(step.text, true), (step.afterwards, false)] {
                if !is_first {
                    wrong += guess_until_done(&mut arcade);
                }
                text.split(' ').for_each(|word| _ = arcade.shows(word));
            }
            arcade.press("Enter");
        }
        assert!(wrong > 0, "{}", lesson.title);
        arcade.shows(&format!("✓ {} {}", lesson.number, lesson.title));
    }
}

#[test]
fn progress_is_kept_for_each_player_and_only_for_a_lesson_that_was_finished() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("p 2 1 Enter Esc 1 1 Enter 2 Enter 3")
        .shows("gives X")
        .press("2")
        .shows("Enter finish");
    drop(arcade.app.finish());
    Arcade::open(&home).press("p").shows("✓ 1").shows("○ 2");

    let mut session = home.session(GAMES);
    session.sign_in("Ann").unwrap();
    Arcade::with(session, Arcade::COLOUR, None).press("p").shows("○ 1");
}
