//! Matchsticks puzzles, from the last few sticks up to several heaps.

use std::ops::RangeInclusive;

use super::options::Options;
use super::pile::{LastStick, MaxTake, Pile, Take};
use super::rules::Matchsticks;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Rating, Value};
use crate::stop::Stop;

impl Puzzles for Matchsticks {
    const LESSONS: &'static [&'static str] = &[
        "Whoever takes the last stick loses. So leave exactly 1.",
        "Leave 6. Whatever is taken from 6, you can make it five, and leave 1.",
        "The same step again and again: 1, 6, 11 and 16 are the counts to leave.",
        "Now the last stick wins. Which counts should you leave?",
        "Two heaps, any take. Make them equal, then copy each move.",
        "Three heaps. Split each into 1s, 2s and 4s, and leave every group a twin.",
    ];

    const DAILY_LEVEL: u32 = 6;

    /// Makes one attempt at a puzzle. The caller checks that it can be won.
    fn propose_puzzle(level: u32, chance: &mut Chance, _: &Stop) -> Option<Puzzle<Self>> {
        let Template { heaps, sizes, max_take, last_stick } = Template::of_level(level, chance);
        let sticks = (0..heaps).map(|_| random_in(&sizes, chance)).collect();
        let options = Options { sticks, max_take, last_stick };
        Some(Puzzle { options, deal: (), goal: Value::Win, is_one_move: false })
    }

    fn theme(pile: &Pile, _: &Rating<Take>, _: &Stop) -> &'static str {
        match (pile.heaps.non_empty().count(), pile.max_take) {
            (..=1, _) => "counting back",
            (2, MaxTake::Any) => "equal heaps",
            (_, MaxTake::Any) => "balancing heaps",
            (_, MaxTake::UpTo(_)) => "heaps with a limit",
        }
    }
}

/// No puzzle has a heap of more sticks than this, once there are several heaps.
const LARGEST_OF_SEVERAL_HEAPS: u32 = 25;

/// The kind of puzzle that a level has.
struct Template {
    heaps: u32,
    /// How many sticks each heap may have.
    sizes: RangeInclusive<u32>,
    max_take: MaxTake,
    last_stick: LastStick,
}

impl Template {
    fn of_level(level: u32, chance: &mut Chance) -> Self {
        let either_ending = if chance.below(2) == 0 { LastStick::Wins } else { LastStick::Loses };
        match level {
            0 => Self::one_heap(3..=5, 4, LastStick::Loses),
            1 => Self::one_heap(7..=10, 4, LastStick::Loses),
            2 => Self::one_heap(17..=20, 4, LastStick::Loses),
            3 => Self::one_heap(11..=19, 4, LastStick::Wins),
            4 => Self::nim(2, 2..=7, LastStick::Wins),
            5 => Self::nim(3, 1..=5, LastStick::Wins),
            6..=8 => {
                let limit = random_in(&(3..=6), chance);
                Self::one_heap(14..=30, limit, either_ending)
            }
            9..=12 => Self::nim(3, 1..=level - 3, either_ending),
            13..=16 => Self::nim(4, 1..=level - 5, either_ending),
            _ => {
                let heaps = random_in(&(3..=6), chance);
                let limit = random_in(&(3..=7), chance);
                let sizes = 2..=level.min(LARGEST_OF_SEVERAL_HEAPS);
                Self { heaps, sizes, max_take: MaxTake::UpTo(limit), last_stick: either_ending }
            }
        }
    }

    /// One heap, from which a move takes at most `limit` sticks.
    fn one_heap(sizes: RangeInclusive<u32>, limit: u32, last_stick: LastStick) -> Self {
        Self { heaps: 1, sizes, max_take: MaxTake::UpTo(limit), last_stick }
    }

    /// Several heaps, with no limit on a take.
    fn nim(heaps: u32, sizes: RangeInclusive<u32>, last_stick: LastStick) -> Self {
        Self { heaps, sizes, max_take: MaxTake::Any, last_stick }
    }
}

fn random_in(range: &RangeInclusive<u32>, chance: &mut Chance) -> u32 {
    let choices = range.end() - range.start() + 1;
    range.start() + chance.below(choices as usize) as u32
}
