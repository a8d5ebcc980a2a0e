//! Results that need no search, because the opponent has an answer ready for every move.
//!
//! The opponent pairs the empty cells of each column, and answers the lower of a pair with the
//! upper. It so gets every even row. A playable cell that is left over is paired with another such
//! cell, and both are counted as the mover's. If the mover's cells then hold no line, it cannot
//! win; if the opponent's hold one, it loses.
//!
//! That takes an even number of cells, as there is on the first player's turn. On the second's,
//! it takes a threat of the first player's on an odd row: that column is never filled, and is
//! paired the other way up to the threat.

use super::cells::{Cells, Direction};
use super::discs::Discs;
use super::score::{Bounds, DRAW, Score, WIN, win_with};

/// The most that the side to move can get.
#[inline]
pub fn ceiling(discs: &Discs) -> Score {
    if discs.is_first_players_turn() {
        return ceiling_against_answers_on(Cells::EVEN_ROWS, discs);
    }
    for rows in rows_for_first_player(discs) {
        let most = ceiling_against_answers_on(rows, discs);
        if most < DRAW {
            return most;
        }
    }
    if discs.open_to_me().has_line() { Bounds::UNKNOWN.most } else { DRAW }
}

/// The cells that the opponent's answers take, if those answers win the game.
pub fn winning_answers(discs: &Discs) -> Option<Cells> {
    let ways_to_answer = if discs.is_first_players_turn() {
        vec![Cells::EVEN_ROWS]
    } else {
        rows_for_first_player(discs).collect()
    };
    for rows in ways_to_answer {
        if ceiling_against_answers_on(rows, discs) < DRAW {
            return Some(claimed(rows, discs));
        }
    }
    None
}

/// The first player has one way to answer for each of its threats on an odd row. In that threat's
/// column, it takes the odd rows in place of the even ones.
#[inline]
fn rows_for_first_player(discs: &Discs) -> impl Iterator<Item = Cells> + use<> {
    let odd_threats = (discs.their_threats & Cells::ODD_ROWS).without(discs.moves());
    odd_threats.iter().map(|threat| Cells::EVEN_ROWS ^ Cells::column(threat.place().column))
}

/// The cells of `rows` that the opponent gets by answering.
#[inline]
fn claimed(rows: Cells, discs: &Discs) -> Cells {
    (discs.empty_cells() & rows).without(discs.moves())
}

/// The most that the side to move can get, if the opponent's answers take the cells of `rows`.
fn ceiling_against_answers_on(rows: Cells, discs: &Discs) -> Score {
    let empty = discs.empty_cells();
    let claimed = claimed(rows, discs);
    let theirs = discs.theirs | claimed;

    // The game ends before anything above a claimed threat is reached.
    let reachable = (discs.their_threats & claimed).all_underneath();
    let mine = discs.mine | (empty.without(claimed) & reachable);

    let mut my_lines = mine.line_starts(Direction::Up);
    let mut their_lines = Cells::NONE;
    for direction in Direction::SIDEWAYS {
        let their_starts = theirs.line_starts(direction);
        their_lines |= their_starts;
        // A line that lies over one of the opponent's is completed too late.
        my_lines |= mine.line_starts(direction) & their_starts.all_underneath();
    }

    if !my_lines.is_empty() {
        Bounds::UNKNOWN.most
    } else if their_lines.is_empty() {
        DRAW
    } else {
        // At the latest, the opponent wins when every cell under its claimed threats has been filled.
        let last_disc = reachable.count() as i8 + 1;
        -win_with(last_disc).max(WIN)
    }
}
