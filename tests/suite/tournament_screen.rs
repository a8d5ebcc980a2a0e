//! A tournament on the full screen, from its first game to the review of one.

use std::sync::Arc;
use std::time::Duration;

use parlour::app::Route;
use parlour::arena::tournament::{Plan, PlanOptions, Running};
use parlour::arena::{Contestant, Jobs};
use parlour::bot::BotOptions;
use parlour::catalog::GAMES;

use crate::bots::write_bot;
use crate::harness::{Arcade, Home, kind, variant};

/// The screen of a tournament whose games have all been played, though none has been shown.
fn arcade_after_games(home: &Home, game: &str, names: &[&str]) -> Arcade {
    let kind = kind(game);
    let options = BotOptions { move_time: Duration::from_secs(30), api: None };
    let mut contestants: Vec<_> =
        names.iter().map(|name| Contestant::parse(name, kind.info, options)).collect();
    parlour::arena::tell_apart(&mut contestants);
    let referee = kind.board_game.unwrap().referee();
    let options = PlanOptions { rounds: 5, seed: 1 };
    let plan = Plan::new(referee, contestants, variant(game, &[]).settings, options).unwrap();
    let one_job = Jobs(1.try_into().unwrap());
    let running = Running::new(Arc::new(plan), Vec::new(), one_job, Box::new(|_| Ok(())));

    let route = Route::Tournament { kind, running: Arc::clone(&running) };
    let arcade = Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(route));
    while !running.is_over() {
        std::thread::sleep(Duration::from_millis(5));
    }
    arcade
}

/// Lets time pass in small steps, and returns every different screen on the way to the podium.
fn screens_until_podium(arcade: &mut Arcade) -> Vec<String> {
    let mut screens = Vec::new();
    for _ in 0..400 {
        let screen = arcade.wait(Duration::from_millis(250)).screen();
        if screen.contains("cross-table") {
            screens.dedup();
            return screens;
        }
        screens.push(screen);
    }
    panic!("the podium never came");
}

#[test]
fn a_game_is_shown_with_both_bots_remarks_and_who_is_winning_and_then_comes_the_podium() {
    let home = Home::new();
    let ann = write_bot(&home, "ann.py", "print('# I like', answer)");
    let bo = write_bot(&home, "bo.py", "answer = moves[-1]\nprint('# Then I take', answer)");
    let mut arcade = arcade_after_games(&home, "four", &[&ann, &bo]);
    let screens = screens_until_podium(&mut arcade);
    let is_shown = |texts: &[&str]| {
        screens.iter().any(|screen| texts.iter().all(|text| screen.contains(text)))
    };
    assert!(is_shown(&["ann.py: I like 1", "bo.py: Then I take 7", "Standings"]));
    for text in
        ["a draw with best play", "threw away the", " won.", "1 of 10 games", "2 of 10 games"]
    {
        assert!(is_shown(&[text]), "{text}");
    }
    arcade.shows("too close to call");
}

#[test]
fn any_game_opens_in_the_review_from_the_cross_table_and_esc_never_leaves_the_tournament() {
    let home = Home::new();
    let mut arcade = arcade_after_games(&home, "four", &["random", "optimal", "gone.py"]);
    arcade.press("Enter").shows("optimal is clearly ahead of everyone else.");
    arcade.press("Enter").shows("optimal against random: 10 won, 0 drawn, 0 lost.");
    arcade.press("Enter Down").shows("random went first").press("Enter");
    arcade.shows("Review").shows("by random");
    arcade.press("Esc Esc Right Enter").shows("gone.py forfeited: it cannot start");
    arcade.press("Esc Esc Esc Esc").shows("clearly ahead of everyone else");
    assert!(!home.data("").exists());
}

#[test]
fn every_page_fits_every_window_for_a_small_field_and_a_large_one() {
    let home = Home::new();
    let bot =
        write_bot(&home, "非常に長い名前, a name that is very long.py", "print('#', 'long ' * 99)");
    for (game, field) in [("matchsticks", 2), ("tictactoe", 45), ("four", 4)] {
        let mut names = vec!["random"; field];
        names[0] = &bot;
        for (columns, rows) in [(60, 20), (80, 24), (120, 40), (200, 60)] {
            let mut arcade = arcade_after_games(&home, game, &names);
            arcade.resize(columns, rows).wait(Duration::from_secs(1)).wait(Duration::from_secs(3));
            arcade.shows("Standings").shows("Enter results");
            for (keys, text) in
                [("Enter", "±"), ("Enter Up Left", "Cross-table"), ("Down Left Left", "All")]
            {
                arcade.press(keys).shows(text);
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn quitting_half_way_gives_the_terminal_back_and_leaves_the_standings_on_it() {
    use nix::sys::signal::Signal::SIGTERM;

    use crate::window::{Ending, Window};

    for ending in [Ending::Exit(0), Ending::Signal(SIGTERM)] {
        let home = Home::new();
        let bot = write_bot(&home, "mine.py", "time.sleep(0.05)");
        let mut window =
            Window::parlour(&home, &format!("tournament four {bot} random --games 2000"));
        window.shows("±");
        match ending {
            Ending::Exit(_) => window.send("\x03"),
            Ending::Signal(signal) => window.signal(signal),
        };
        window.shows("Clearly ahead of").shows("interrupted after");
        assert_eq!(window.ends_restored(), ending);
    }
}
