//! Hints, the review and puzzles.

use parlour::catalog::GAMES;
use parlour::game::{Chance, Difficulty, SavedPurpose, Seat};
use parlour::play::{Advice, saving};
use parlour::stop::Stop;

use crate::harness::{Arcade, Home, deal, deal_puzzle, finish, play, review};
use crate::rules::{pairs_of, with_word};
use crate::shortcuts::Shortcuts;

#[test]
fn the_first_hint_nudges_and_the_second_gives_the_move_with_its_reason() {
    let mut sticks = deal("matchsticks", &[("sticks", "14")], 1);
    assert!(sticks.nudge().starts_with("You can win"));
    assert_eq!(
        sticks.tell(),
        "Take 3: leaves 11, and any take can be made up to 5, so the count runs 11, 6, 1."
    );

    let mut marks = deal("tictactoe", &[("opponent", "human")], 1);
    play(&mut marks, "1 5 9 3");
    assert!(marks.tell().starts_with("Bottom left: blocks the rising diagonal, and makes a fork"));
}

#[test]
fn a_hint_uses_only_what_the_player_could_know() {
    for id in ["hangman", "tiles"] {
        let mut hints = std::collections::BTreeMap::new();
        for mut game in (0..20).map(|seed| deal(id, &[("category", "animals")], seed)) {
            let hint = (game.nudge(), game.tell());
            assert_eq!(*hints.entry(game.position_at(0).describe()).or_insert(hint.clone()), hint);
        }
        assert!(hints.len() < 12, "some deals look alike");
    }
}

#[test]
fn the_review_names_the_move_that_threw_the_game_away() {
    let mut game = deal("matchsticks", &[("sticks", "14")], 1);
    play(&mut game, "3 1");
    let review = review(finish(game, Difficulty::Optimal));
    assert_eq!(review.verdict.as_deref().unwrap(), "Move 3 (take 1) threw away the win.");
    assert!(review.better(2).unwrap().starts_with("Better was take 4: leaves 6"));
}

#[test]
fn a_seat_that_was_lost_from_the_start_has_no_wrong_move() {
    let review = review(finish(deal("matchsticks", &[], 1), Difficulty::Random));
    assert_eq!(
        review.verdict.as_deref().unwrap(),
        "No move was wrong: the game was lost from the start."
    );
}

#[test]
fn luck_is_never_called_a_mistake() {
    let mut losses = 0;
    for (id, seed) in ["hangman", "tiles", "scramble"]
        .into_iter()
        .flat_map(|id| (0..12).map(move |seed| (id, seed)))
    {
        let game = finish(
            deal(id, &[("level", "easy"), ("misses", "3"), ("opponent", "computer")], seed),
            Difficulty::Optimal,
        );
        losses += usize::from(game.score(Seat::First) == Some(3));
        assert!(
            review(game.clone()).judgements.iter().flatten().all(|remark| remark.mistake.is_none()),
            "{id} {seed}"
        );
    }
    assert!(losses > 0, "some of these games are lost to bad luck");
}

#[test]
fn the_review_shows_a_long_shot_a_forgotten_tile_and_the_answers() {
    let mut hangman = deal("hangman", &[], 1);
    play(&mut hangman, "q");
    assert_eq!(review(hangman.clone()).verdict.as_deref().unwrap(), "Move 1 (Q) was a long shot.");

    let mut tiles = deal("tiles", &[], 1);
    let pairs = pairs_of(&tiles);
    play(&mut tiles, &format!("{} {} {} {}", pairs[0][0], pairs[1][0], pairs[0][1], pairs[2][0]));
    let review_of_tiles = review(tiles);
    assert!(
        review_of_tiles.verdict.as_ref().unwrap().contains("forgot")
            && review_of_tiles.better(3).unwrap().contains(&format!("tile {}:", pairs[0][0]))
    );
    assert_eq!(
        review_of_tiles.judgements.iter().flatten().flat_map(|remark| &remark.mistake).count(),
        1
    );

    let mut scramble = with_word("scramble", "medical", &[]);
    play(&mut scramble, "/skip");
    assert!(
        review(scramble.clone())
            .better(0)
            .unwrap()
            .contains("MEDICAL, CLAIMED, DECIMAL and DECLAIM")
    );
}

#[test]
fn the_review_offers_a_retry_before_it_shows_the_better_move() {
    let home = Home::new();
    let mut arcade = Arcade::playing(&home, "matchsticks", &[("sticks", "7")]);
    arcade
        .press("2 1")
        .shows("Computer won")
        .press("r")
        .shows("threw away the win")
        .hides("Better was");
    arcade
        .press("Enter")
        .shows("practice")
        .press("1 Tab Tab Enter")
        .shows("You won!")
        .press("Esc")
        .shows("Better was take 1");
    assert_eq!(home.storage().records().total("matchsticks").played, 1);
}

#[test]
fn every_puzzle_can_be_solved_against_the_best_defence_and_can_be_failed() {
    let mut chance = Chance::new(1);
    for kind in GAMES.iter().filter(|kind| kind.is_board_game()) {
        let mut variants = Vec::new();
        for level in 0..22 {
            let puzzle = deal_puzzle(kind.info.id, level, chance.bits());
            assert!(
                matches!(puzzle.purpose().saved(), SavedPurpose::Puzzle { .. })
                    && puzzle.purpose().task().is_some()
            );
            assert!(
                finish(puzzle.clone(), Difficulty::Optimal).narration().is_triumph(),
                "{} {level}",
                kind.info.id
            );
            let careless = |seed| {
                let attempt = puzzle.replayed_with(|config| config.seed = seed);
                finish(attempt, Difficulty::Random).narration().is_triumph()
            };
            assert!(!(0..30).all(careless));
            variants.push(puzzle.variant().name.clone());
        }
        assert!(["heaps", "5x5", "7 columns"].iter().any(|name| variants[21].starts_with(name)));
    }
}

#[test]
fn solving_a_puzzle_opens_the_next_and_failing_one_offers_it_again() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("7 Enter")
        .shows("lesson 1")
        .press("Tab Tab Enter")
        .shows("Solved!")
        .press("Enter")
        .shows("lesson 2");
    arcade.press("1 1 1").shows("Not solved").press("Enter").shows("lesson 2").shows("Leave 6");
    Arcade::open(&home).press("7").shows("Lesson 2 of 6");
}

#[test]
fn wasted_turns_and_wild_words_are_mistakes() {
    let mut tiles = deal("tiles", &[], 1);
    play(&mut tiles, "1 2 1 2");
    let faults: Vec<_> = review(tiles.clone())
        .judgements
        .into_iter()
        .flatten()
        .flat_map(|remark| remark.mistake)
        .collect();
    assert_eq!(faults, ["showed nothing new", "wasted a turn"]);

    let mut hangman = deal("hangman", &[], 1);
    let wild = "z".repeat(hangman.position_at(0).describe().matches('_').count());
    play(&mut hangman, &wild);
    assert_eq!(
        review(hangman.clone()).verdict.as_deref().unwrap(),
        format!("Move 1 ({}) was a long shot.", wild.to_uppercase())
    );
}

#[test]
fn a_shared_game_names_no_file_and_is_not_judged_by_the_wrong_words() {
    let mut game = with_word("hangman", "apple", &[]);
    play(&mut game, "q");
    let record = saving::export(&game);
    let mut shared = GAMES.restore(&record).unwrap();
    assert!(
        !record.options["words"].contains("list") && shared.variant().name.starts_with("own words")
    );
    assert_eq!(Advice::on(&mut shared).judge(0, &Stop::never()).unwrap().note, "");
}

#[test]
fn a_retry_from_the_review_of_a_puzzle_is_practice() {
    let home = Home::new();
    Arcade::open(&home)
        .press("7 Enter 1 1")
        .shows("Not solved")
        .press("r Enter")
        .shows("practice")
        .press("Tab Tab Enter")
        .shows("You won!");
    assert!(home.storage().records().puzzles.is_empty());
}
