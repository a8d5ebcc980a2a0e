//! Puzzles that keep pace: the rating, the choice of the next, and those that come back.

use std::collections::BTreeSet;

use parlour::catalog::GAMES;
use parlour::game::{Difficulty, SavedPurpose};
use parlour::play::purposes::{Ending, course};
use parlour::play::{Advice, Match};
use parlour::session::{Session, Start};
use parlour::stop::Stop;

use crate::harness::{Home, deal_puzzle, finish, kind};
use crate::shortcuts::Shortcuts;

fn next(session: &mut Session, id: &str) -> Match {
    session.start(&Start::Puzzle { kind: kind(id) }, &Stop::never()).unwrap()
}

fn solve(session: &mut Session, id: &str, with_help: bool) -> Match {
    let mut puzzle = next(session, id);
    if with_help {
        puzzle.nudge();
    }
    let puzzle = finish(puzzle, Difficulty::Optimal);
    session.keep(&puzzle);
    puzzle
}

fn rating(session: &mut Session, id: &str) -> u32 {
    course::rating(&course::of(&session.storage.records(), id))
}

#[test]
fn help_opens_the_lessons_but_earns_neither_a_rating_nor_a_count() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    (0..12).for_each(|_| _ = solve(&mut session, "matchsticks", true));
    let records = session.storage.records();
    assert!(records.puzzles.is_empty() && course::of(&records, "matchsticks").reached >= 6);
    assert_eq!(rating(&mut session, "matchsticks"), 800);
}

#[test]
fn unassisted_solves_raise_the_rating_once_each_and_bring_varied_harder_puzzles() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    let puzzles: Vec<Match> = (0..22).map(|_| solve(&mut session, "tictactoe", false)).collect();
    session.keep(&puzzles[21]);
    let records = session.storage.records();
    let ratings = course::of(&records, "tictactoe").ratings;
    assert!(ratings.len() == 23 && ratings.is_sorted() && records.puzzles["tictactoe"] == 22);
    assert!(matches!(puzzles[21].purpose().saved(), SavedPurpose::Puzzle { level: 12.., .. }));
    let boards = BTreeSet::from_iter(puzzles[10..].iter().map(|puzzle| &puzzle.variant().name));
    assert!(boards.len() >= 3, "{boards:?}");
}

#[test]
fn a_failed_puzzle_lowers_the_rating_and_comes_back_until_it_is_solved() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    (0..6).for_each(|_| _ = solve(&mut session, "matchsticks", false));
    let (before, puzzle) = (rating(&mut session, "matchsticks"), next(&mut session, "matchsticks"));
    let mut failed = puzzle.clone();
    while failed.result().is_none() {
        crate::harness::play(&mut failed, "1");
    }
    session.keep(&failed);
    assert!(!failed.narration().is_triumph() && rating(&mut session, "matchsticks") < before);
    let is_it = |other: &Match| {
        (&other.variant().name, other.config().seed)
            == (&puzzle.variant().name, puzzle.config().seed)
    };
    assert_eq!((0..9).map(|_| solve(&mut session, "matchsticks", false)).filter(is_it).count(), 1);
}

#[test]
fn finding_the_only_move_ends_the_puzzle_also_when_it_is_read_back() {
    for (id, level) in [("tictactoe", 11), ("four", 8)] {
        let puzzle = deal_puzzle(id, level, 1);
        let mut solved = GAMES.restore(&finish(puzzle, Difficulty::Optimal).saved()).unwrap();
        assert!(
            solved.narration().is_triumph() && solved.plies() == 1 && solved.play("1").is_err()
        );
    }
}

#[test]
fn puzzles_that_were_solved_before_there_were_ratings_set_the_first_one() {
    let home = Home::new();
    home.write(".local/share/parlour/records.toml", "format = 1\n[puzzles]\nmatchsticks = 14");
    let mut session = home.session(GAMES);
    assert!(matches!(
        solve(&mut session, "matchsticks", false).purpose().saved(),
        SavedPurpose::Puzzle { rating: Some(1200..=1800), .. }
    ));
    assert!(
        home.json("stats")["puzzles"]["matchsticks"] == 15
            && rating(&mut session, "matchsticks") > 1500
    );
    crate::harness::Arcade::open(&home).press("8 Right").shows("Puzzle rating: 15");
}

#[test]
fn a_lesson_that_is_played_again_earns_nothing() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    for _ in 0..4 {
        let lesson = session
            .start(&Start::Lesson { kind: kind("tictactoe"), level: 0 }, &Stop::never())
            .unwrap();
        session.keep(&finish(lesson, Difficulty::Optimal));
    }
    assert_eq!(
        (rating(&mut session, "tictactoe"), session.storage.records().puzzles["tictactoe"]),
        (840, 1)
    );
}

/// Solves the lessons of Matchsticks, and makes a first, losing move in a rated puzzle.
fn begin_rated_puzzle(session: &mut Session) -> Match {
    (0..6).for_each(|_| _ = solve(session, "matchsticks", false));
    let mut puzzle = next(session, "matchsticks");
    let best = Advice::on(&mut puzzle.clone()).best_move(&Stop::never()).unwrap().unwrap();
    crate::harness::play(&mut puzzle, if best.mv == "1" { "2" } else { "1" });
    session.keep(&puzzle);
    puzzle
}

#[test]
fn playing_a_lesson_again_leaves_a_rated_puzzle_under_way_alone() {
    for is_lesson_finished in [false, true] {
        let home = Home::new();
        let mut session = home.session(GAMES);
        let puzzle = begin_rated_puzzle(&mut session);
        let start = Start::Lesson { kind: kind("matchsticks"), level: 2 };
        let mut lesson = session.start(&start, &Stop::never()).unwrap();
        crate::harness::play(&mut lesson, "1");
        session.keep(&lesson);
        assert_eq!(session.start(&start, &Stop::never()).unwrap().saved(), lesson.saved());
        if is_lesson_finished {
            session.keep(&finish(lesson, Difficulty::Optimal));
        }

        let mut session = home.session(GAMES);
        let (before, resumed) =
            (rating(&mut session, "matchsticks"), next(&mut session, "matchsticks"));
        assert_eq!(resumed.saved(), puzzle.saved());
        session.keep(&finish(resumed, Difficulty::Optimal));
        assert!(rating(&mut session, "matchsticks") < before, "the loss is not dodged");
    }
}

#[test]
fn deleting_a_rated_puzzle_does_not_dodge_its_loss_either() {
    let home = Home::new();
    begin_rated_puzzle(&mut home.session(GAMES));
    crate::harness::Arcade::open(&home)
        .click("Continue")
        .press("Del Del")
        .shows("cannot be deleted");
    assert_eq!(home.stored("saves").len(), 1);
}

#[test]
fn a_puzzle_is_solved_or_not_and_is_never_drawn() {
    let solved = finish(deal_puzzle("tictactoe", 1, 1), Difficulty::Optimal);
    assert_eq!(solved.ending(), Some(Ending::Puzzle { is_solved: true }));
    assert!(solved.turn().is_none() && solved.status().outcome().is_none());
}
