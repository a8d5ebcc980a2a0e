//! How `weighted` chooses: win, then block, then what it can foresee, then the cell's weight.

use super::cells::{Cells, ROWS, lines_through, place};
use super::optimal::Judge;
use super::position::{Column, Position, Tuning};
use crate::game::Weight;
use crate::stop::Stoppable;

/// What comes before any weight. The greatest is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    /// Within this many moves.
    Loses(i8),
    None,
    /// With this many moves of the look-ahead to spare.
    Wins(i8),
    Blocks,
    WinsAtOnce,
}

fn rule(cell: Cells, lookahead: i8, judge: &mut Judge) -> Stoppable<Rule> {
    if cell & judge.discs.winning_moves() != 0 {
        return Ok(Rule::WinsAtOnce);
    } else if cell & judge.discs.blocks() != 0 {
        return Ok(Rule::Blocks);
    }
    let reach = if lookahead == 0 { 0 } else { lookahead + 1 };
    for moves in 1..=reach {
        if judge.wins_within(cell, moves)? {
            return Ok(Rule::Wins(reach - moves));
        } else if judge.loses_within(cell, moves)? {
            return Ok(Rule::Loses(moves));
        }
    }
    Ok(Rule::None)
}

/// Without a matrix, it is the number of lines through the cell.
fn weight(cell: Cells, tuning: &Tuning) -> i32 {
    let (column, row) = place(cell);
    let given = tuning.weights.get(ROWS - 1 - row).and_then(|weights| weights.get(column));
    given.copied().unwrap_or(lines_through(cell) as i32)
}

/// Under the best rule, any weight within a third of the greatest is a first choice, so that one
/// winning line does not win every game.
pub fn weights(position: &Position, judge: &mut Judge) -> Stoppable<Vec<Weight<Column>>> {
    let weigh = |column| {
        let (cell, tuning) = (position.landing(column), &position.tuning);
        Ok((rule(cell, tuning.lookahead, judge)?, weight(cell, tuning), column))
    };
    let moves: Vec<(Rule, i32, Column)> = position.moves().map(weigh).collect::<Stoppable<_>>()?;
    let best = moves.iter().map(|&(rule, weight, _)| (rule, weight)).max();
    let least = best.map(|(rule, greatest)| (rule, greatest - greatest.abs() / 3));
    let explain = |(rule, weight, mv)| Weight {
        mv,
        weight,
        rule: match rule {
            Rule::WinsAtOnce => "wins at once",
            Rule::Blocks => "blocks a line",
            Rule::Wins(_) => "sees a win",
            Rule::Loses(_) => "sees a loss",
            Rule::None => "matrix",
        },
        is_first_choice: Some((rule, weight)) >= least,
    };
    Ok(moves.into_iter().map(explain).collect())
}
