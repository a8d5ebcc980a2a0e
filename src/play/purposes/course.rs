//! One player's way through one game's puzzles: first the lessons, and then puzzles near an Elo rating,
//! with those that were failed coming back among them.

use crate::game::Chance;
use crate::storage::{Course, PuzzleId, Records};

const LOWEST_RATING: u32 = 800;
const RATING_PER_LEVEL: u32 = 50;
const HIGHEST_LEVEL: u32 = 30;
/// One puzzle moves the rating by no more than this. It is Elo's K-factor.
const MOST_RATING_CHANGE: f64 = 80.0;
/// A new puzzle's level is one of this many around the player's.
const NEARBY_LEVELS: u32 = 5;
/// One puzzle in this many is one that was failed, while there are any.
const FAILED_RETURNS_EVERY: u32 = 3;
/// A course remembers this many failed puzzles, and this many past ratings.
const MOST_FAILED: usize = 20;
const MOST_RATINGS: usize = 100;

/// The level and the seed that a puzzle is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenPuzzle {
    pub level: u32,
    pub seed: u64,
}

/// How one try at a puzzle went.
pub struct Try {
    pub puzzle: PuzzleId,
    pub is_solved: bool,
    pub is_assisted: bool,
}

pub fn rating_of_level(level: u32) -> u32 {
    LOWEST_RATING + RATING_PER_LEVEL * level.min(HIGHEST_LEVEL)
}

/// The player's course in a game. Records from before there were ratings only say how many puzzles
/// were solved, which was one at each level.
pub fn of(records: &Records, game: &str) -> Course {
    if let Some(course) = records.courses.get(game) {
        return course.clone();
    }
    let solved = records.puzzles.get(game).copied().unwrap_or(0);
    Course { reached: solved, ratings: vec![rating_of_level(solved)], ..Course::default() }
}

pub fn rating(course: &Course) -> u32 {
    course.ratings.last().copied().unwrap_or(LOWEST_RATING)
}

/// Whether the player has tried any puzzle.
pub fn has_begun(course: &Course) -> bool {
    course.reached > 0 || course.tries > 0
}

/// Whether a lesson's level has been solved, and this is not a failed puzzle that has come back.
pub(super) fn has_passed(course: &Course, lesson: &PuzzleId) -> bool {
    lesson.level < course.reached && !course.failed.contains(lesson)
}

/// Chooses the next lesson if any is left, or else a failed puzzle if one is due, or else a new puzzle
/// near the player's rating.
pub fn next(course: &Course, lesson_count: u32, chance: &mut Chance) -> ChosenPuzzle {
    if course.reached < lesson_count {
        return ChosenPuzzle { level: course.reached, seed: chance.bits() };
    }
    if course.tries.is_multiple_of(FAILED_RETURNS_EVERY)
        && let Some(failed) = course.failed.iter().find(|&failed| *failed != course.last)
        && let Ok(seed) = u64::from_str_radix(&failed.seed, 16)
    {
        return ChosenPuzzle { level: failed.level, seed };
    }

    let own_level = rating(course).saturating_sub(LOWEST_RATING) / RATING_PER_LEVEL;
    // The range is centred on the player's level, then shifted to fit between the lessons and the top.
    let lowest_if_centred = own_level.saturating_sub(NEARBY_LEVELS / 2);
    let lowest_of_top_range = HIGHEST_LEVEL + 1 - NEARBY_LEVELS;
    let lowest = lowest_if_centred.min(lowest_of_top_range).max(lesson_count);
    let levels = (lowest..lowest + NEARBY_LEVELS).filter(|&level| level != course.last.level);
    let level = chance.pick_any(levels).unwrap_or(lowest);
    ChosenPuzzle { level, seed: chance.bits() }
}

/// Enters a try in the records, and returns a sentence about the rating. A second try in a row at one
/// puzzle can open the next lesson, but changes nothing else.
pub fn enter(records: &mut Records, game: &str, attempt: Try) -> Option<String> {
    let Try { puzzle, is_solved, is_assisted } = attempt;
    let before = of(records, game);
    let old_rating = rating(&before);
    let course = records.courses.entry(game.to_owned()).or_insert(before);
    if is_solved {
        course.reached = course.reached.max(puzzle.level.saturating_add(1));
    }
    let is_second_try = puzzle == course.last;
    if is_second_try {
        return None;
    }
    course.tries = course.tries.wrapping_add(1);
    course.last = puzzle.clone();

    course.failed.retain(|failed| *failed != puzzle);
    if is_solved && !is_assisted {
        let solved = records.puzzles.entry(game.to_owned()).or_default();
        *solved = solved.saturating_add(1);
    } else {
        course.failed.push(puzzle.clone());
        keep_last(&mut course.failed, MOST_FAILED);
    }

    if is_assisted {
        return Some(format!("With help, your rating stays {old_rating}."));
    }
    let new_rating = elo(old_rating, rating_of_level(puzzle.level), is_solved);
    course.ratings.push(new_rating);
    keep_last(&mut course.ratings, MOST_RATINGS);
    let change = i64::from(new_rating) - i64::from(old_rating);
    Some(format!("Your rating is {new_rating} ({change:+})."))
}

/// Elo's rule: a rating moves by how much the result differs from what the two ratings predicted.
fn elo(players_rating: u32, puzzles_rating: u32, is_solved: bool) -> u32 {
    let gap = f64::from(puzzles_rating) - f64::from(players_rating);
    let expected = 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
    let achieved = if is_solved { 1.0 } else { 0.0 };
    (f64::from(players_rating) + MOST_RATING_CHANGE * (achieved - expected)).round() as u32
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    let excess = items.len().saturating_sub(most);
    items.drain(..excess);
}
