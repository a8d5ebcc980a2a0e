//! What the textbook engines need to know of Four in a Row.

use super::cells::Cells;
use super::course::LESSONS;
use super::position::{Position, Tuning};
use super::rules::Four;
use super::weighted::weight;
use crate::ai::Searching;
use crate::ai::course::Lesson;
use crate::game::Value;

impl Searching for Four {
    const COURSE: &'static [Lesson] = LESSONS;

    fn result(position: &Position) -> Option<Value> {
        if position.discs.is_lost() {
            Some(Value::Loss)
        } else if position.discs.is_full() {
            Some(Value::Draw)
        } else {
            None
        }
    }

    fn estimate(position: &Position) -> i64 {
        let total = |cells: Cells| -> i64 {
            cells.iter().map(|cell| i64::from(weight(cell, &position.tuning))).sum()
        };
        total(position.discs.mine) - total(position.discs.theirs)
    }

    fn mover(position: &Position) -> Option<String> {
        Some(position.turn().to_string())
    }

    fn beginning_at(position: &Position, tuning: Tuning) -> (Tuning, Option<String>) {
        (tuning, Some(position.columns_played()))
    }
}
