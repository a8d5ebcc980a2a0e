//! Puzzles that keep pace: the rating, the choice of the next, and those that come back.

use std::collections::BTreeSet;

use parlour::catalog::GAMES;
use parlour::game::{Chance, Difficulty, Purpose};
use parlour::play::{Match, challenge};
use parlour::session::{Session, Start};
use parlour::stop::Stop;

use crate::harness::{Home, finish, kind};

fn next(session: &mut Session, id: &str) -> Match {
    session.start(&Start::Puzzle(kind(id), None), &Stop::never()).unwrap()
}

fn solve(session: &mut Session, id: &str, with_help: bool) -> Match {
    let mut puzzle = next(session, id);
    puzzle.config.assisted = with_help;
    let puzzle = finish(puzzle, Difficulty::Optimal);
    session.keep(&puzzle);
    puzzle
}

fn rating(session: &mut Session, id: &str) -> u32 {
    session.storage.records().course(id).rating()
}

#[test]
fn help_opens_the_lessons_but_earns_neither_a_rating_nor_a_count() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    (0..12).for_each(|_| _ = solve(&mut session, "matchsticks", true));
    let records = session.storage.records();
    assert!(records.puzzles.is_empty() && records.course("matchsticks").reached >= 6);
    assert_eq!(rating(&mut session, "matchsticks"), 800);
}

#[test]
fn unassisted_solves_raise_the_rating_once_each_and_bring_varied_harder_puzzles() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    let puzzles: Vec<Match> = (0..22).map(|_| solve(&mut session, "tictactoe", false)).collect();
    session.keep(&puzzles[21]);
    let records = session.storage.records();
    let ratings = records.course("tictactoe").ratings;
    assert!(ratings.len() == 23 && ratings.is_sorted() && records.puzzles["tictactoe"] == 22);
    assert!(matches!(puzzles[21].config.purpose, Purpose::Puzzle { level: 12.., .. }));
    let boards = BTreeSet::from_iter(puzzles[10..].iter().map(|puzzle| &puzzle.variant.name));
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
    assert!(!failed.is_triumph() && rating(&mut session, "matchsticks") < before);
    let is_it = |other: &Match| {
        (&other.variant.name, other.config.seed) == (&puzzle.variant.name, puzzle.config.seed)
    };
    assert_eq!((0..9).map(|_| solve(&mut session, "matchsticks", false)).filter(is_it).count(), 1);
}

#[test]
fn finding_the_only_move_ends_the_puzzle_also_when_it_is_read_back() {
    for (id, level) in [("tictactoe", 11), ("four", 8)] {
        let puzzle =
            challenge::puzzle(kind(id), level, &mut Chance::new(1), &Stop::never()).unwrap();
        let mut solved = GAMES.restore(&finish(puzzle, Difficulty::Optimal).saved()).unwrap();
        assert!(solved.is_triumph() && solved.plies() == 1 && solved.play("1").is_err());
    }
}

#[test]
fn puzzles_that_were_solved_before_there_were_ratings_set_the_first_one() {
    let home = Home::new();
    home.write(".local/share/parlour/records.toml", "format = 1\n[puzzles]\nmatchsticks = 14");
    let mut session = home.session(GAMES);
    assert!(matches!(
        solve(&mut session, "matchsticks", false).config.purpose,
        Purpose::Puzzle { level: 12..=16, .. }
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
        let lesson =
            session.start(&Start::Puzzle(kind("tictactoe"), Some(0)), &Stop::never()).unwrap();
        session.keep(&finish(lesson, Difficulty::Optimal));
    }
    assert_eq!(
        (rating(&mut session, "tictactoe"), session.storage.records().puzzles["tictactoe"]),
        (840, 1)
    );
}
