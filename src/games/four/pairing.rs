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

use super::cells::{
    ALL, Cells, EVEN_ROWS, ODD_ROWS, SIDEWAYS, UP, column, each, has_line, line_starts, place,
    under,
};
use super::discs::Discs;
use super::score::{Bounds, DRAW, Score, WIN};

/// The most that the side to move can get.
#[inline]
pub fn ceiling(discs: &Discs) -> Score {
    if discs.is_first_players_turn() {
        return against_answers_on(EVEN_ROWS, discs);
    }
    let decides = |threat| against_answers_on(EVEN_ROWS ^ column(place(threat).0), discs) < DRAW;
    if each(discs.their_threats & ODD_ROWS & !discs.moves()).any(decides) {
        -WIN
    } else if has_line(ALL & !discs.theirs) {
        Bounds::UNKNOWN.most
    } else {
        DRAW
    }
}

fn against_answers_on(rows: Cells, discs: &Discs) -> Score {
    let empty = ALL & !discs.taken();
    let claimed = empty & rows & !discs.moves();
    let theirs = discs.theirs | claimed;
    // The game ends before anything above a claimed threat is reached.
    let mine = discs.mine | empty & !claimed & under(discs.their_threats & claimed);
    let (mut my_lines, mut their_lines) = (line_starts(mine, UP), 0);
    for step in SIDEWAYS {
        let starts = line_starts(theirs, step);
        their_lines |= starts;
        // A line that lies over one of the opponent's is completed too late.
        my_lines |= line_starts(mine, step) & under(starts);
    }
    match (my_lines, their_lines) {
        (0, 0) => DRAW,
        (0, _) => -WIN,
        _ => Bounds::UNKNOWN.most,
    }
}
