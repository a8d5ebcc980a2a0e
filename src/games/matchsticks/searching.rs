//! What the textbook engines need to know of Matchsticks. It has no weights to judge by.

use super::course::LESSONS;
use super::options::Options;
use super::pile::Pile;
use super::rules::Matchsticks;
use crate::ai::Searching;
use crate::ai::course::Lesson;
use crate::game::Value;

impl Searching for Matchsticks {
    const COURSE: &'static [Lesson] = LESSONS;

    fn result(pile: &Pile) -> Option<Value> {
        if pile.heaps.total() > 0 {
            return None;
        }
        Some(if pile.is_lost() { Value::Loss } else { Value::Win })
    }

    fn beginning_at(pile: &Pile, options: Options) -> (Options, ()) {
        let sticks = pile.heaps.iter().copied().filter(|&size| size > 0).collect();
        (Options { sticks, ..options }, ())
    }
}
