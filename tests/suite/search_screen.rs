//! The search and the learner on the full screen.

use std::time::Duration;

use parlour::app::Route;
use parlour::catalog::GAMES;
use parlour::game::Engine;

use crate::engines::root;
use crate::harness::{Arcade, Home};

fn searching(home: &Home, game: &str, position: &str, engine: &str) -> Arcade {
    let route = Route::Search {
        root: Box::new(root(game, position)),
        engine: Engine::named(engine).unwrap(),
    };
    Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(route))
}

#[test]
fn the_whole_tree_is_stepped_skipped_and_run_and_each_method_visits_fewer_positions() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade.press("Right p Down Enter").shows("Visited 1 of 549,946");
    arcade.press("Right Right").shows("O tries the move \"top edge\"").press("Left Down");
    arcade.shows("Visited 59,706 of").shows("8,231 hidden").press("Up").shows("Visited 1 of");
    arcade.press("Tab Enter").shows("Visited 18,297; minimax 549,946").shows("Right: the solver");
    arcade.press("Tab End").shows("best move first").shows("; minimax 549,946").hides("18,297");
    arcade.press("Tab Right").shows("Select:").press("Right").shows("Expand:");
    arcade
        .press("Right")
        .shows("Simulate:")
        .press("Right")
        .shows("Back up:")
        .press("End")
        .shows("visited most");
}

#[test]
fn a_wrong_choice_is_explained_one_key_shows_it_and_more_depth_mends_it() {
    let home = Home::new();
    let mut arcade = searching(&home, "four", "445", "minimax:2");
    arcade.press("End").shows("Wrong: it lets Red").shows("beyond").shows("p shows it");
    arcade.press("p").shows("Explore").shows("won!");
    arcade
        .press("Esc + + End")
        .shows("depth 4")
        .shows("Right: the solver proves that this move wins.");
}

#[test]
fn a_search_that_is_too_large_says_how_large_and_minus_makes_it_small() {
    let home = Home::new();
    let mut arcade = searching(&home, "four", ".", "alphabeta");
    arcade
        .shows("too long to show")
        .shows("10^")
        .press("Right Down End")
        .shows("Visited 1,250,000");
    arcade.press("- End").shows("depth 4").shows("chooses");
}

#[test]
fn the_search_opens_on_the_position_of_explore_and_of_a_review() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("Right p p")
        .shows("ends: moves")
        .shows("traps: ")
        .press("1 t")
        .shows("O has 8 moves");
    arcade.press("Esc 2 4 3 7 t").shows("nothing to search");

    let mut arcade = Arcade::playing(&home, "tictactoe", &[("opponent", "human")]);
    arcade.press("1 2 4 3 7 r t").shows("Search").shows("O has 8 moves");
}

#[test]
fn every_step_fits_every_window_in_every_game() {
    let home = Home::new();
    for (game, position) in [
        ("tictactoe", "xo./.x./..."),
        ("four", "4453"),
        ("matchsticks", "999,999,5"),
        ("matchsticks", "1"),
    ] {
        for (columns, rows) in [(60, 20), (80, 24), (200, 60)] {
            let mut arcade = searching(&home, game, position, "minimax:3");
            arcade.resize(columns, rows);
            for method in ["Minimax", "Alpha-beta", "best move first", "Monte Carlo"] {
                for key in "Right Right Right Down Right Down Right Left Up End".split(' ') {
                    arcade.press(key).shows(method);
                }
                arcade.shows("chooses").press("Tab");
            }
        }
    }
}

#[test]
fn the_learner_is_played_and_trained_and_says_when_a_game_is_too_large() {
    let home = Home::with_config("[matchsticks]\nsticks = 3");
    let mut arcade = Arcade::open(&home);
    arcade.press("p Down Down Enter").shows("It knows nothing yet").shows("take 2: 4 ●●●●");
    arcade.rush("2").shows("The learner draws a bead").wait(Duration::from_secs(2));
    arcade.shows("You won").shows("4 → 1").shows("1 game,");
    arcade.press("+").shows("1,001 games").shows("Right moves: 99%");
    arcade.press("o").shows("Learner took 2").press("1").shows("The learner won");
    arcade
        .press(">")
        .shows("Tic-Tac-Toe")
        .shows("Right moves: 40%")
        .press(">")
        .shows("too large for the learner");
}
