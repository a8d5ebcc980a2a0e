//! One player's way through one game's puzzles: first the lessons, and then puzzles near an Elo rating,
//! with those that were failed, and the player's own mistakes, coming back among them.

use crate::game::Chance;
use crate::prose::joined;
use crate::storage::{Course, PuzzleId, Records, ThemeTally};

const LOWEST_RATING: u32 = 800;
const RATING_PER_LEVEL: u32 = 50;
const HIGHEST_LEVEL: u32 = 45;
/// A puzzle without a rating of its own is rated by its level, up to this one.
const HIGHEST_RATED_LEVEL: u32 = 30;
/// One puzzle moves the rating by no more than this. It is Elo's K-factor.
const MOST_RATING_CHANGE: f64 = 80.0;
/// A new puzzle's level is one of this many around the player's.
const NEARBY_LEVELS: u32 = 5;
/// Of this many puzzles, one is a failed one and one is a mistake of the player's, while there are any.
const TURNS: u32 = 3;
const TURN_OF_FAILED: u32 = 0;
const TURN_OF_OWN_MISTAKE: u32 = 1;
/// A course remembers this many failed puzzles, and this many past ratings.
const MOST_FAILED: usize = 20;
const MOST_RATINGS: usize = 100;
/// Mistakes come from the last hundred games, so no more can have been put right.
const MOST_MENDED: usize = 100;

/// The level and the seed that a puzzle is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenPuzzle {
    pub level: u32,
    pub seed: u64,
}

/// How one try at a puzzle went.
pub struct Try {
    pub puzzle: PuzzleId,
    pub rating: u32,
    pub theme: Option<String>,
    pub is_solved: bool,
    pub is_assisted: bool,
}

pub fn rating_of_level(level: u32) -> u32 {
    LOWEST_RATING + RATING_PER_LEVEL * level.min(HIGHEST_RATED_LEVEL)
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

/// What a course has next.
pub enum Next {
    /// A lesson, or a puzzle that was failed.
    Set(ChosenPuzzle),
    /// One of the player's own mistakes, if any is waiting, and otherwise a new puzzle.
    OwnMistake,
    New,
}

/// The lessons come first. After them, failed puzzles and the player's own mistakes take their turns
/// among the new ones.
pub fn next(course: &Course, lesson_count: u32, chance: &mut Chance) -> Next {
    if course.reached < lesson_count {
        return Next::Set(ChosenPuzzle { level: course.reached, seed: chance.bits() });
    }
    let turn = course.tries % TURNS;
    if turn == TURN_OF_FAILED
        && let Some(failed) = course.failed.iter().find(|&failed| *failed != course.last)
        && let Ok(seed) = u64::from_str_radix(&failed.seed, 16)
    {
        return Next::Set(ChosenPuzzle { level: failed.level, seed });
    }
    if turn == TURN_OF_OWN_MISTAKE { Next::OwnMistake } else { Next::New }
}

/// A level near the player's rating, other than the last one.
pub(super) fn level_to_try(course: &Course, lesson_count: u32, chance: &mut Chance) -> u32 {
    let own_level = rating(course).saturating_sub(LOWEST_RATING) / RATING_PER_LEVEL;
    // The range is centred on the player's level, then shifted to fit between the lessons and the top.
    let lowest_if_centred = own_level.saturating_sub(NEARBY_LEVELS / 2);
    let lowest_of_top_range = HIGHEST_LEVEL + 1 - NEARBY_LEVELS;
    let lowest = lowest_if_centred.min(lowest_of_top_range).max(lesson_count);
    let levels = (lowest..lowest + NEARBY_LEVELS).filter(|&level| level != course.last.level);
    chance.pick_any(levels).unwrap_or(lowest)
}

/// The level to try after one whose puzzle was rated `got`. It goes half of the way to `wanted`, since
/// the puzzles of one level differ widely.
pub(super) fn corrected_level(level: u32, got: u32, wanted: u32, lesson_count: u32) -> u32 {
    let levels = got.abs_diff(wanted) / RATING_PER_LEVEL / 2;
    let corrected = if got < wanted { level + levels } else { level.saturating_sub(levels) };
    corrected.clamp(lesson_count, HIGHEST_LEVEL)
}

/// The themes in which fewer than two thirds of the tries were solved, the weakest first.
fn weak_themes(course: &Course) -> Vec<(&str, ThemeTally)> {
    let share = |tally: &ThemeTally| f64::from(tally.solved) / f64::from(tally.tried.max(1));
    let mut themes: Vec<(&str, ThemeTally)> =
        course.themes.iter().map(|(name, &tally)| (name.as_str(), tally)).collect();
    themes.retain(|(_, tally)| share(tally) < 2.0 / 3.0);
    themes.sort_by(|(_, a), (_, b)| share(a).total_cmp(&share(b)));
    themes
}

/// The weak themes as a sentence, if there are any.
pub fn weak_themes_in_words(course: &Course) -> Option<String> {
    let themes = weak_themes(course);
    if themes.is_empty() {
        return None;
    }
    let named =
        themes.iter().map(|(name, tally)| format!("{name} ({} of {})", tally.solved, tally.tried));
    Some(format!("Solved least often: {}.", joined(named, ", ")))
}

pub(super) fn is_mended(course: &Course, game_fingerprint: u64) -> bool {
    course.mended.contains(&format!("{game_fingerprint:x}"))
}

/// Enters a try at one of the player's own mistakes. It takes a turn, but moves no rating.
pub(super) fn enter_own_mistake(
    records: &mut Records,
    game: &str,
    game_fingerprint: u64,
    is_solved: bool,
) {
    let before = of(records, game);
    let course = records.courses.entry(game.to_owned()).or_insert(before);
    if course.tries % TURNS == TURN_OF_OWN_MISTAKE {
        course.tries = course.tries.wrapping_add(1);
    }
    if is_solved && !is_mended(course, game_fingerprint) {
        course.mended.push(format!("{game_fingerprint:x}"));
        keep_last(&mut course.mended, MOST_MENDED);
    }
}

/// Enters a try in the records, and returns a sentence about the rating. A second try in a row at one
/// puzzle can open the next lesson, but changes nothing else.
pub fn enter(records: &mut Records, game: &str, attempt: Try) -> Option<String> {
    let Try { puzzle, rating: puzzles_rating, theme, is_solved, is_assisted } = attempt;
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

    if let Some(theme) = theme {
        let tally = course.themes.entry(theme).or_default();
        tally.tried = tally.tried.saturating_add(1);
        if is_solved && !is_assisted {
            tally.solved = tally.solved.saturating_add(1);
        }
    }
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
    let new_rating = elo(old_rating, puzzles_rating, is_solved);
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
