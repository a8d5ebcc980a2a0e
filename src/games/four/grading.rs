//! What grading needs to know of Four in a Row.

use super::cells::Direction;
use super::optimal::Verdict;
use super::position::{Column, Position, Tuning};
use super::rules::{Four, LOOKAHEAD, WEIGHTS};
use super::shared::ask;
use crate::ai::{Grading, Rung};
use crate::bot::Api;
use crate::game::Setting;
use crate::stop::Stop;

impl Grading for Four {
    /// The ratings were fitted to 600 games between each two of them, and rounded to 50.
    const LADDER: &'static [Rung] = &[
        Rung { name: "random", rating: 400 },
        Rung { name: "beginner", rating: 1250 },
        Rung { name: "casual", rating: 1500 },
        Rung { name: "club", rating: 1600 },
        Rung { name: "expert", rating: 1750 },
        Rung { name: "optimal", rating: 2250 },
    ];

    const TUNING: &'static [Setting] = &[LOOKAHEAD, WEIGHTS];

    const FARTHEST_SIGHT: u32 = 10;

    fn moves_left(position: &Position) -> u32 {
        position.discs.empty_cells().count()
    }

    fn name_on_diagram(_: &Position, column: &Column) -> String {
        format!("column {column}")
    }

    fn api(_: &Tuning) -> Option<Api> {
        Some(Api::ConnectX)
    }

    fn side(position: &Position) -> Option<&'static str> {
        Some(position.turn().bot_letter())
    }

    fn line_at(position: &Position, &column: &Column) -> Option<String> {
        let cell = position.landing(column);
        let discs = &position.discs;
        let owners_discs =
            if discs.my_threats.intersects(cell) { discs.mine } else { discs.theirs };
        let has_line =
            |&direction: &Direction| !(owners_discs | cell).line_starts(direction).is_empty();
        let directions: Vec<Direction> = Direction::ALL.into_iter().filter(has_line).collect();
        let name = match directions[..] {
            [Direction::Up] => "the columns",
            [Direction::Across] => "the rows",
            [Direction::Falling] => "the falling diagonals",
            [Direction::Rising] => "the rising diagonals",
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn plies_to_end(position: &Position, &column: &Column, nodes: &mut u64) -> Option<u32> {
        let cell = position.landing(column);
        let judged = ask(position.discs, nodes, &Stop::never(), |judge| judge.evaluate(cell))?;
        match judged.verdict {
            Verdict::Wins(Some(own_moves)) => Some(2 * own_moves as u32 - 1),
            Verdict::Loses(Some(opponents_moves)) => Some(2 * opponents_moves as u32),
            Verdict::Wins(None) | Verdict::Loses(None) | Verdict::Draws => None,
        }
    }
}
