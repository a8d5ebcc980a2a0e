//! Which move to try first. The weights are those that searched the fewest positions, from a
//! thousand random ones of 12 to 15 discs.

use super::cells::{Cells, EVEN_ROWS, lines_through};
use super::discs::Discs;

/// By a cell's bit: its lines, its nearness to the centre column, and its height.
const PLACE: [i32; 64] = {
    let (mut weights, mut bit) = ([0; 64], 0);
    while bit < 56 {
        let (centrality, row) = (3 - (bit / 8 - 3_i32).abs(), bit % 8);
        weights[bit as usize] = 11 * lines_through(1 << bit) as i32 + 5 * centrality + 8 * row;
        bit += 1;
    }
    weights
};

/// How good a move looks, where `next` is the position after it.
pub fn promise(discs: &Discs, cell: Cells, next: &Discs) -> i32 {
    let bonus = |cells: Cells, bonus: i32| if cells == 0 { 0 } else { bonus };
    let (own_row, even_row) = if discs.is_first_players_turn() { (130, 5) } else { (60, 20) };
    // A threat right above one of the opponent's is never reached.
    let threats = next.their_threats & !discs.my_threats & !(discs.their_threats << 1);
    let waiting = threats & !next.moves();
    PLACE[cell.trailing_zeros() as usize]
        + bonus(threats & next.moves(), 200)
        + bonus(waiting & discs.my_rows(), own_row)
        + bonus(waiting & !discs.my_rows(), 30)
        + bonus(threats & next.moves() << 1, 20)
        + bonus(cell & EVEN_ROWS, even_row)
        - bonus(cell << 1 & discs.my_threats, 50)
}

/// For each side and cell, how it has lately done against its promise.
pub struct History([[i32; 64]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; 64]; 2])
    }
}

impl History {
    const LIMIT: i32 = 500;

    pub fn bonus(&self, discs: &Discs, cell: Cells) -> i32 {
        self.0[discs.count as usize % 2][cell.trailing_zeros() as usize % 64] >> 4
    }

    /// `cell` reached the goal, after `failed` had been tried.
    pub fn learn(&mut self, discs: &Discs, cell: Cells, failed: impl Iterator<Item = Cells>) {
        let side = &mut self.0[discs.count as usize % 2];
        let mut shift = |cell: Cells, towards: i32| {
            let entry = &mut side[cell.trailing_zeros() as usize % 64];
            *entry += (towards - *entry) / 64;
        };
        for other in failed {
            shift(cell, Self::LIMIT);
            shift(other, -Self::LIMIT);
        }
    }
}
