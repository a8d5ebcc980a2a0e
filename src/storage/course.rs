//! One player's way through one game's puzzles: the lessons, an Elo rating, and what was failed.

use serde::{Deserialize, Serialize};

use crate::game::Chance;

const LOWEST_RATING: u32 = 800;
const RATING_PER_LEVEL: u32 = 50;
const HIGHEST_LEVEL: u32 = 30;
/// The most that one puzzle moves the rating.
const STAKE: f64 = 80.0;
/// A puzzle's level is one of this many around the player's.
const SPREAD: u32 = 5;
/// One puzzle in this many is one that was failed, while there are any.
const RETURNS_EVERY: u32 = 3;
const MOST_FAILED: usize = 20;
const MOST_RATINGS: usize = 100;

/// A puzzle is made again from its level and its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    pub level: u32,
    /// In hexadecimal, since TOML's integers are signed.
    pub seed: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// The level after the highest that was solved, with help or without. It opens the lessons.
    pub reached: u32,
    /// The rating at the start, and after each unassisted try.
    pub ratings: Vec<u32>,
    tries: u32,
    last: PuzzleId,
    /// Those that were not solved unaided, the longest ago first.
    failed: Vec<PuzzleId>,
}

pub fn rating_of(level: u32) -> u32 {
    LOWEST_RATING + RATING_PER_LEVEL * level.min(HIGHEST_LEVEL)
}

impl Course {
    /// For a player who solved so many puzzles, one for each level, before there were ratings.
    pub fn after(solved: u32) -> Self {
        Self { reached: solved, ratings: vec![rating_of(solved)], ..Self::default() }
    }

    pub fn rating(&self) -> u32 {
        self.ratings.last().copied().unwrap_or(LOWEST_RATING)
    }

    /// Whether a lesson is only being played again, which counts for nothing.
    pub fn has_passed(&self, lesson: &PuzzleId) -> bool {
        lesson.level < self.reached && !self.failed.contains(lesson)
    }

    pub fn to_come_back(&self) -> usize {
        self.failed.len()
    }

    /// The next puzzle's level and seed, in a game that begins with so many `lessons`.
    pub fn next(&self, lessons: u32, chance: &mut Chance) -> (u32, u64) {
        let is_due =
            |&failed: &&PuzzleId| self.tries.is_multiple_of(RETURNS_EVERY) && *failed != self.last;
        let again =
            |failed: &PuzzleId| Some((failed.level, u64::from_str_radix(&failed.seed, 16).ok()?));
        if self.reached < lessons {
            return (self.reached, chance.bits());
        }
        self.failed.iter().find(is_due).and_then(again).unwrap_or_else(|| {
            let own = self.rating().saturating_sub(LOWEST_RATING) / RATING_PER_LEVEL;
            let lowest =
                own.saturating_sub(SPREAD / 2).min(HIGHEST_LEVEL + 1 - SPREAD).max(lessons);
            let levels = (lowest..lowest + SPREAD).filter(|&level| level != self.last.level);
            (chance.pick_any(levels).unwrap_or(lowest), chance.bits())
        })
    }

    /// Enters a try. Returns false, and leaves the rating alone, if it is a second in a row at one puzzle.
    pub fn enter(&mut self, puzzle: PuzzleId, is_solved: bool, is_assisted: bool) -> bool {
        if is_solved {
            self.reached = self.reached.max(puzzle.level.saturating_add(1));
        }
        if puzzle == self.last {
            return false;
        }
        if !is_assisted {
            let own = f64::from(self.rating());
            let expected =
                1.0 / (1.0 + 10_f64.powf((f64::from(rating_of(puzzle.level)) - own) / 400.0));
            self.ratings.push((own + STAKE * (f64::from(is_solved) - expected)).round() as u32);
            self.ratings.drain(..self.ratings.len().saturating_sub(MOST_RATINGS));
        }
        self.failed.retain(|failed| *failed != puzzle);
        self.failed.extend((is_assisted || !is_solved).then(|| puzzle.clone()));
        self.failed.drain(..self.failed.len().saturating_sub(MOST_FAILED));
        (self.tries, self.last) = (self.tries.wrapping_add(1), puzzle);
        true
    }
}
