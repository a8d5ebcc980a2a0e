//! How `weighted` chooses: win, then block, then what it can foresee, then the cell's weight.

use super::cells::{Cells, Place, ROWS};
use super::lines::lines_through;
use super::optimal::Judge;
use super::position::{Column, Position, Tuning};
use crate::game::Weight;
use crate::stop::Stoppable;

/// What a move does, from the worst to the best. It counts for more than any weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Loses { within_moves: i8 },
    Ordinary,
    Wins { moves_to_spare: i8 },
    Blocks,
    WinsAtOnce,
}

impl Priority {
    fn name(self) -> &'static str {
        match self {
            Self::Loses { .. } => "sees a loss",
            Self::Ordinary => "matrix",
            Self::Wins { .. } => "sees a win",
            Self::Blocks => "blocks a line",
            Self::WinsAtOnce => "wins at once",
        }
    }
}

/// How much `weighted` likes a move. Priorities are compared first, and weights break a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    priority: Priority,
    weight: i32,
}

fn priority(cell: Cells, lookahead: i8, judge: &mut Judge) -> Stoppable<Priority> {
    if judge.discs.winning_moves().intersects(cell) {
        return Ok(Priority::WinsAtOnce);
    }
    if judge.discs.blocks().intersects(cell) {
        return Ok(Priority::Blocks);
    }

    // The look-ahead counts the moves that follow this one.
    let depth = if lookahead == 0 { 0 } else { lookahead + 1 };
    for moves in 1..=depth {
        if judge.wins_within(cell, moves)? {
            return Ok(Priority::Wins { moves_to_spare: depth - moves });
        }
        if judge.loses_within(cell, moves)? {
            return Ok(Priority::Loses { within_moves: moves });
        }
    }
    Ok(Priority::Ordinary)
}

/// A cell's weight in the matrix. Without a matrix, it is the number of lines through the cell.
pub fn weight(cell: Cells, tuning: &Tuning) -> i32 {
    let Place { column, row } = cell.place();
    let row_from_top = ROWS - 1 - row;
    if let Some(weights) = tuning.weights.get(row_from_top)
        && let Some(&weight) = weights.get(column)
    {
        return weight;
    }
    lines_through(cell) as i32
}

/// Weighs every move. Among those of the best priority, any weight within a third of the greatest
/// is a first choice, so that one winning line does not win every game.
pub fn weights(position: &Position, judge: &mut Judge) -> Stoppable<Vec<Weight<Column>>> {
    let mut preferences = Vec::new();
    for column in position.moves() {
        let cell = position.landing(column);
        let preference = Preference {
            priority: priority(cell, position.tuning.lookahead, judge)?,
            weight: weight(cell, &position.tuning),
        };
        preferences.push(preference);
    }

    let Some(&best) = preferences.iter().max() else { return Ok(Vec::new()) };
    let good_enough = Preference { weight: best.weight - best.weight.abs() / 3, ..best };

    let mut weights = Vec::new();
    for (column, preference) in position.moves().zip(preferences) {
        weights.push(Weight {
            mv: column,
            weight: preference.weight,
            rule: preference.priority.name(),
            is_first_choice: preference >= good_enough,
        });
    }
    Ok(weights)
}
