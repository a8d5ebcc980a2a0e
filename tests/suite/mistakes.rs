//! What a player learns from a mistake: in the review, in a puzzle, and when it comes back.

use parlour::catalog::GAMES;
use parlour::game::{Difficulty, SavedPurpose};
use parlour::play::purposes::course;
use parlour::session::Start;
use parlour::stop::Stop;

use crate::harness::{Arcade, Home, deal, deal_puzzle, finish, kind, play, review};

#[test]
fn the_review_opens_on_a_mistake_that_could_be_seen_and_ends_with_what_to_work_on() {
    // The first move loses against a solver. The fourth lets Yellow make an open three.
    let mut game = deal("four", &[("opponent", "human")], 1);
    play(&mut game, "1 4 1 4 7 5 7 3 2 6");
    let review = review(game.clone());
    assert!(review.mistake(0).is_some());
    assert_eq!(review.turning_point, Some(6));
    let reason = &review.reason(6).unwrap().text;
    assert!(
        reason.starts_with(
            "Yellow answers in column 3. Then Yellow threatens column 2, row 1 and column 6, row 1"
        ),
        "{reason}"
    );
    let card = review.report_card(&game).unwrap();
    assert!(
        card.starts_with("Accuracy for Player 1: ")
            && card.contains("To work on: look for double threats"),
        "{card}"
    );

    let mut arcade = Arcade::playing(&Home::new(), "four", &[("opponent", "human")]);
    arcade.press("1 4 1 4 7 5 7 3 2 6 r").shows("Move 7").shows("◆");
    assert_eq!(
        arcade.screen().matches('!').count(),
        4,
        "the headline's, the legend's, and one for each threat"
    );
    assert_eq!(arcade.press("Tab").screen().matches('!').count(), 2, "the better move is marked");
    arcade.press("End").shows("Accuracy");
}

#[test]
fn a_hint_is_given_at_once_and_then_gains_its_length() {
    let out = Home::new().run("play four --plain --seed 1", "/hint\n/hint\n").out;
    assert!(
        out.contains(
            "in the long run.\nHint: Column 4: takes the centre, and forces a win within 21 moves."
        ),
        "{out}"
    );
}

#[test]
fn a_row_or_a_column_can_be_asked_for() {
    let home = Home::new();
    let out =
        home.run("play four --sentences --opponent human", "2\n2\n/row 1\n/column 2\n/row 7\n").out;
    for words in [
        "played column 2, row 2.",
        "Row 1, from the left: empty, Red, empty,",
        "Column 2, from the bottom up: Red, Yellow, empty,",
        "Give a row from 1 to 6",
    ] {
        assert!(out.contains(words), "{out}");
    }
    let out = home.run("play tictactoe --sentences --opponent human", "2\n/column b\n").out;
    assert!(out.contains("Column b, from the top: X, empty, empty."), "{out}");
}

#[test]
fn analyze_gives_distances_only_where_they_are_exact() {
    let home = Home::new();
    let empty = home.json("analyze four . --distance");
    let distances: Vec<_> =
        empty["moves"].as_array().unwrap().iter().map(|mv| &mv["distance"]).collect();
    assert_eq!(distances, [41, 42, 42, 42, 42, 40, 40]);
    assert_eq!((&empty["distance"], empty["line"].as_array().unwrap().len()), (&41.into(), 41));
    assert_eq!(home.json("analyze four 1212121 --best --distance")["distance"], 0);
    assert_eq!(home.json("analyze tictactoe xo./.../... --best --distance")["distance"], 5);
    assert_eq!(home.json("analyze matchsticks 8 --distance")["distance"], 4);
    assert!(home.json("analyze matchsticks 3,5,7 --distance").get("distance").is_none());
    assert!(home.json("analyze four 44").get("distance").is_none());
    assert!(home.run("analyze hangman _a_ --distance", "").err.contains("leave out --distance"));
}

#[test]
fn a_wrong_move_ends_a_puzzle_at_once_with_its_refutation_and_another_try() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade.press("7 Enter Tab Tab Enter Enter").shows("lesson 2");
    let wrong = if arcade.screen().contains("7 sticks") { "2" } else { "1" };
    arcade.press(wrong).shows("Not solved").shows("threw away the win. The opponent's best reply");
    arcade.shows("try again").press("Enter").shows("Leave 6");
    assert!(home.stored("saves").is_empty());
    assert!(home.run("stats", "").out.contains("Solved least often: counting back (0 of 2)."));
    Arcade::open(&home).press("8 Right").shows("counting back");
}

#[test]
fn a_lesson_notices_a_win_that_misses_its_point() {
    let out = Home::new().run("puzzle four --plain --seed 3", "2\n").out;
    assert!(
        out.contains("Not solved.\nMove 1 (column 2) still wins, but it misses the point."),
        "{out}"
    );
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_without_help() {
    let home = Home::new();
    let mut arcade = Arcade::playing(&home, "matchsticks", &[("sticks", "7")]);
    arcade
        .press("2 1")
        .shows("m to practise your")
        .press("m")
        .shows("from your own game")
        .shows("7 sticks");
    arcade.press("3").shows("Not solved").press("Enter 1").shows("This one will come back");

    let mut session = home.session(GAMES);
    let mut own = Vec::new();
    for _ in 0..13 {
        let start = Start::Puzzle { kind: kind("matchsticks") };
        let puzzle = session.start(&start, &Stop::never()).unwrap();
        if puzzle.purpose().saved() == SavedPurpose::Mistake {
            own.push(puzzle.variant().name.clone());
            let route = parlour::app::Route::Play(puzzle.into());
            Arcade::with(home.session(GAMES), Arcade::COLOUR, Some(route))
                .press("1")
                .shows("put right");
        } else {
            session.keep(&finish(puzzle, Difficulty::Optimal));
        }
    }
    assert_eq!(own, ["7 sticks, take up to 4, last loses"]);
    assert_eq!(course::of(&session.storage.records(), "matchsticks").mended.len(), 1);
}

#[test]
fn the_mistake_that_is_practised_is_the_one_that_was_just_blamed() {
    let home = Home::new();
    Arcade::playing(&home, "matchsticks", &[("sticks", "7")]).press("2 1 m Tab");
    Arcade::playing(&home, "matchsticks", &[("sticks", "8")]).press("3 1 m").shows("8 sticks");

    for seed in 0..12 {
        let mut game = finish(deal("four", &[], seed), Difficulty::Random);
        let summary = parlour::play::Summary::of(&mut game, &Stop::never()).unwrap();
        assert_eq!(summary.blamed_ply, review(game).turning_point);
    }
}

#[test]
fn fewer_right_moves_make_a_harder_puzzle_and_the_hardest_are_long_wins_and_openings() {
    let (home, mut ratings) = (Home::new(), [Vec::new(), Vec::new(), Vec::new()]);
    let rating_and_columns = |level, seed| {
        let puzzle = deal_puzzle("four", level, seed);
        let SavedPurpose::Puzzle { rating: Some(rating), .. } = puzzle.purpose().saved() else {
            panic!()
        };
        (rating, puzzle.config().deal.trim_matches('"').to_owned())
    };
    for seed in 0..20 {
        let (rating, columns) = rating_and_columns([10, 21][seed % 2], seed as u64);
        let moves = home.json(&format!("analyze four {columns}"))["moves"].take();
        let moves = moves.as_array().unwrap();
        if moves.len() == 7 {
            ratings[moves.iter().filter(|mv| mv["value"] == "win").count() - 1].push(rating);
        }
    }
    assert!(
        !ratings[2].is_empty() && ratings[2].iter().max() < ratings[0].iter().min(),
        "{ratings:?}"
    );

    let (_, long) = rating_and_columns(37, 1);
    assert!(
        home.json(&format!("analyze four {long} --best --distance"))["distance"].as_u64()
            >= Some(19)
    );
    let openings = [1, 2, 3, 4].map(|seed| rating_and_columns(45, seed));
    assert!(
        openings.iter().all(|(_, columns)| columns.len() <= 10)
            && openings.iter().any(|(rating, _)| *rating > 2300),
        "{openings:?}"
    );
}

#[test]
fn the_pointer_to_the_lessons_stays_until_one_is_opened() {
    let home = Home::new();
    Arcade::open(&home)
        .press("1 Enter 4 4 4 4 1 Esc")
        .shows("for lessons")
        .press("7 Esc")
        .shows("for lessons");
    Arcade::open(&home).press("7 Enter Esc Esc").hides("for lessons");
    Arcade::open(&home).hides("for lessons");
}
