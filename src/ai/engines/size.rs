//! How many positions minimax would visit, without visiting them all.

use std::collections::HashMap;
use std::fmt;

use crate::ai::BoardGame;
use crate::game::Chance;
use crate::prose::{roughly, with_commas};

/// Counting is given up after this many moves, and probing once it has listed this many.
const MOST_MOVES_COUNTED: usize = 30_000;
const MOST_MOVES_LISTED: usize = 500_000;
const PROBES: usize = 2000;
/// A search holds the moves of every position on its way down, which may be this many in all.
const MOST_MOVES_HELD: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Exactly(f64),
    About(f64),
    /// The probes disagree widely, which means that they have missed most of the tree.
    ProbablyOver(f64),
}

impl Size {
    pub fn of<G: BoardGame>(view: &G::View, depth: u32) -> Self {
        let mut census = Census { known: HashMap::new(), moves_counted: 0 };
        match census.count::<G>(view, depth) {
            Some(positions) => Self::Exactly(positions),
            None => estimate::<G>(view, depth),
        }
    }

    pub fn positions(self) -> f64 {
        match self {
            Self::Exactly(positions) | Self::About(positions) | Self::ProbablyOver(positions) => {
                positions
            }
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exactly(positions) if positions < 1e9 => {
                f.write_str(&with_commas(positions as u64))
            }
            size if size.positions().is_infinite() => f.write_str("more than 10^300"),
            Self::Exactly(positions) | Self::About(positions) => {
                write!(f, "about {}", roughly(positions))
            }
            Self::ProbablyOver(positions) => write!(f, "probably over {}", roughly(positions)),
        }
    }
}

/// A game with few different positions is counted exactly, each of them once.
struct Census {
    known: HashMap<(String, u32), f64>,
    moves_counted: usize,
}

impl Census {
    fn count<G: BoardGame>(&mut self, view: &G::View, depth: u32) -> Option<f64> {
        let depth = depth.min(G::moves_left(view));
        if depth == 0 {
            return Some(1.0);
        }
        let key = (G::notation(view), depth);
        if let Some(&size) = self.known.get(&key) {
            return Some(size);
        }
        let moves = G::moves(view);
        self.moves_counted += moves.len();
        if self.moves_counted > MOST_MOVES_COUNTED {
            return None;
        }
        let mut size = 1.0;
        for mv in moves {
            size += self.count::<G>(&G::after(view, &mv), depth - 1)?;
        }
        self.known.insert(key, size);
        Some(size)
    }
}

fn estimate<G: BoardGame>(view: &G::View, depth: u32) -> Size {
    let chance = &mut Chance::new(0);
    let mut sizes = Vec::new();
    let mut moves_listed = 0;
    while sizes.len() < PROBES && moves_listed < MOST_MOVES_LISTED {
        sizes.push(probe::<G>(view, depth, chance, &mut moves_listed));
    }
    let sum: f64 = sizes.iter().sum();
    let mean = sum / sizes.len() as f64;
    let rests_on_one_probe = sizes.iter().any(|&size| size > sum / 4.0);
    if rests_on_one_probe { Size::ProbablyOver(mean) } else { Size::About(mean) }
}

/// Knuth's method: follows one random line, and supposes that every other line branches as it does.
pub fn probe<G: BoardGame>(
    view: &G::View,
    depth: u32,
    chance: &mut Chance,
    moves_listed: &mut usize,
) -> f64 {
    let mut size = 1.0;
    let mut positions_at_depth = 1.0;
    let mut position = view.clone();
    for _ in 0..depth {
        let moves = G::moves(&position);
        let Some(mv) = chance.pick(&moves) else { break };
        *moves_listed += moves.len();
        positions_at_depth *= moves.len() as f64;
        size += positions_at_depth;
        position = G::after(&position, mv);
    }
    size
}

/// The depth, or as much of it as memory allows. It is less only in a game of hundreds of moves, in
/// which so deep a search would never end anyway.
pub fn affordable_depth<G: BoardGame>(view: &G::View, depth: u32) -> u32 {
    depth.min((MOST_MOVES_HELD / G::moves(view).len().max(1)) as u32)
}
