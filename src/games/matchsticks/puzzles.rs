//! Matchsticks puzzles: from the last few sticks up to several heaps.

use super::rules::{LastStick, Matchsticks, MaxTake, Options};
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Value};
use crate::stop::Stop;

pub const PUZZLES: Puzzles<Matchsticks> = Puzzles {
    lessons: &[
        "Whoever takes the last stick loses. So leave exactly 1.",
        "Leave 6. Whatever is taken from 6, you can make it five, and leave 1.",
        "The same step again and again: 1, 6, 11 and 16 are the counts to leave.",
        "Now the last stick wins. Which counts should you leave?",
        "Two heaps, any take. Make them equal, then copy each move.",
        "Three heaps. Split each into 1s, 2s and 4s, and leave every group a twin.",
    ],
    daily_level: 6,
    sketch,
};

fn sketch(level: u32, chance: &mut Chance, _: &Stop) -> Option<Puzzle<Matchsticks>> {
    let mut between = |low: u32, high: u32| low + chance.below((high - low + 1) as usize) as u32;
    let either = between(0, 1) == 0;
    let (heaps, sizes, max_take, last_stick_wins) = match level {
        0 => (1, (3, 5), Some(4), false),
        1 => (1, (7, 10), Some(4), false),
        2 => (1, (17, 20), Some(4), false),
        3 => (1, (11, 19), Some(4), true),
        4 => (2, (2, 7), None, true),
        5 => (3, (1, 5), None, true),
        6..=8 => (1, (14, 30), Some(between(3, 6)), either),
        9..=12 => (3, (1, level - 3), None, either),
        13..=16 => (4, (1, level - 5), None, either),
        _ => (between(3, 6), (2, level.min(25)), Some(between(3, 7)), either),
    };
    let options = Options {
        sticks: (0..heaps).map(|_| between(sizes.0, sizes.1)).collect(),
        max_take: max_take.map_or(MaxTake::Any, MaxTake::UpTo),
        last_stick: if last_stick_wins { LastStick::Wins } else { LastStick::Loses },
    };
    Some(Puzzle { options, deal: (), goal: Value::Win })
}
