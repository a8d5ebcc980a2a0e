//! Guesses which move the search should try first. The weights are those that searched the fewest
//! positions, from a thousand random ones of 12 to 15 discs.
//!
//! A threat is waiting if the cell under it is still empty. A side's own rows are those of
//! [`Discs::my_rows`].

use super::cells::{COLUMNS, Cells, Place, ROWS};
use super::discs::Discs;
use super::lines::lines_through;

const PER_LINE_THROUGH_CELL: i32 = 11;
const PER_COLUMN_FROM_EDGE: i32 = 5;
const PER_ROW_FROM_BOTTOM: i32 = 8;

const IMMEDIATE_THREAT: i32 = 200;
const WAITING_THREAT_ON_OTHER_ROW: i32 = 30;
const THREAT_ONE_DISC_AWAY: i32 = 20;
const UNDER_OWN_THREAT: i32 = -50;

/// The weights that differ between the two players.
struct PlayerWeights {
    waiting_threat_on_own_row: i32,
    disc_on_even_row: i32,
}

const FIRST_PLAYER: PlayerWeights =
    PlayerWeights { waiting_threat_on_own_row: 130, disc_on_even_row: 5 };
const SECOND_PLAYER: PlayerWeights =
    PlayerWeights { waiting_threat_on_own_row: 60, disc_on_even_row: 20 };

/// A table by [`Cells::index`] has a slot for every bit.
const SLOTS: usize = u64::BITS as usize;

/// What each cell is worth for its place alone.
const PLACE_WEIGHTS: [i32; SLOTS] = {
    let mut weights = [0; SLOTS];
    let mut number = 0;
    while number < COLUMNS * ROWS {
        let place = Place { column: number / ROWS, row: number % ROWS };
        weights[Cells::at(place).index()] = place_weight(place);
        number += 1;
    }
    weights
};

const fn place_weight(place: Place) -> i32 {
    let centre = COLUMNS / 2;
    let from_edge = centre - place.column.abs_diff(centre);
    PER_LINE_THROUGH_CELL * lines_through(Cells::at(place)) as i32
        + PER_COLUMN_FROM_EDGE * from_edge as i32
        + PER_ROW_FROM_BOTTOM * place.row as i32
}

/// How good a move looks, where `next` is the position after it.
pub fn promise(discs: &Discs, cell: Cells, next: &Discs) -> i32 {
    let player = if discs.is_first_players_turn() { FIRST_PLAYER } else { SECOND_PLAYER };

    // A threat right above one of the opponent's is never reached.
    let unreachable = discs.their_threats.above();
    let new_threats = next.their_threats.without(discs.my_threats).without(unreachable);
    let waiting = new_threats.without(next.moves());

    PLACE_WEIGHTS[cell.index()]
        + weight_if_any(new_threats & next.moves(), IMMEDIATE_THREAT)
        + weight_if_any(waiting & discs.my_rows(), player.waiting_threat_on_own_row)
        + weight_if_any(waiting.without(discs.my_rows()), WAITING_THREAT_ON_OTHER_ROW)
        + weight_if_any(new_threats & next.moves().above(), THREAT_ONE_DISC_AWAY)
        + weight_if_any(cell & Cells::EVEN_ROWS, player.disc_on_even_row)
        + weight_if_any(cell.above() & discs.my_threats, UNDER_OWN_THREAT)
}

#[inline]
fn weight_if_any(cells: Cells, weight: i32) -> i32 {
    if cells.is_empty() { 0 } else { weight }
}

/// The history heuristic: for each side and cell, whether a move there has lately done better or
/// worse than the moves that looked more promising.
pub struct History {
    ratings: [[i32; SLOTS]; 2],
}

impl Default for History {
    fn default() -> Self {
        Self { ratings: [[0; SLOTS]; 2] }
    }
}

impl History {
    /// No rating gets further from 0 than this.
    const LIMIT: i32 = 500;
    /// Each result moves a rating by one part in this many of its way to the limit.
    const INERTIA: i32 = 64;
    /// A rating is halved this many times before it is added to a move's promise.
    const HALVINGS: u32 = 4;

    pub fn bonus(&self, discs: &Discs, cell: Cells) -> i32 {
        self.ratings[Self::side(discs)][Self::slot(cell)] >> Self::HALVINGS
    }

    /// Notes that `cell` reached the goal, after the moves in `failed` had been tried.
    pub fn learn(&mut self, discs: &Discs, cell: Cells, failed: Cells) {
        for failure in failed {
            self.move_towards(Self::LIMIT, discs, cell);
            self.move_towards(-Self::LIMIT, discs, failure);
        }
    }

    fn move_towards(&mut self, target: i32, discs: &Discs, cell: Cells) {
        let rating = &mut self.ratings[Self::side(discs)][Self::slot(cell)];
        *rating += (target - *rating) / Self::INERTIA;
    }

    fn side(discs: &Discs) -> usize {
        discs.count as usize % 2
    }

    /// The remainder changes no index, but it lets the compiler drop the bounds check.
    fn slot(cell: Cells) -> usize {
        cell.index() % SLOTS
    }
}
