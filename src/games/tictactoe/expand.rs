//! One step of the search: settles a position at sight, or lists the moves worth trying.

use super::grid::{Cell, Cells, Grid, each, several};

/// A position in the question "can the attacker force a win?".
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub attacker: Cells,
    pub defender: Cells,
    pub attacker_moves: bool,
}

impl Node {
    pub fn after(self, cell: Cell) -> Self {
        let (attacker, defender) =
            if self.attacker_moves { (cell.bit(), 0) } else { (0, cell.bit()) };
        Self {
            attacker: self.attacker | attacker,
            defender: self.defender | defender,
            attacker_moves: !self.attacker_moves,
        }
    }
}

/// How promising each cell is, for putting moves in order.
pub type Weights = [i32; 64];

pub enum Expansion {
    /// Whether the attacker wins.
    Settled(bool),
    /// No other move can do better than the best of these.
    Try(Cells),
}

/// A line that lacks `n` marks weighs `CERTAIN >> n`: the chance of filling it by coin tosses.
const CERTAIN: i32 = 1 << 8;

/// Expands a position in which the attacker has `depth` more moves to win, and fills `weights`.
pub fn expand(grid: &Grid, node: Node, depth: u32, weights: &mut Weights) -> Expansion {
    if grid.shape.misere {
        expand_misere(grid, node, weights)
    } else {
        expand_normal(grid, node, depth, weights)
    }
}

/// The lines that one side can still complete.
#[derive(Default)]
struct Prospects {
    /// Free cells on any of them.
    cells: Cells,
    /// Cells that complete one.
    threats: Cells,
    /// Cells that make a threat.
    builders: Cells,
    /// Cells on two lines that each lack two marks.
    crossings: Cells,
    potential: i32,
}

impl Prospects {
    fn of(
        grid: &Grid,
        marks: Cells,
        others: Cells,
        most_missing: u32,
        weights: &mut Weights,
    ) -> Self {
        let mut prospects = Self::default();
        for gaps in grid.lines.iter().filter(|&line| line & others == 0).map(|line| line & !marks) {
            let missing = gaps.count_ones();
            match missing {
                _ if missing > most_missing => continue,
                1 => prospects.threats |= gaps,
                2 => {
                    prospects.crossings |= prospects.builders & gaps;
                    prospects.builders |= gaps;
                }
                _ => {}
            }
            prospects.cells |= gaps;
            prospects.potential += CERTAIN >> missing;
            each(gaps).for_each(|cell| weights[cell.index() % 64] += CERTAIN >> missing);
        }
        prospects
    }
}

fn expand_normal(grid: &Grid, node: Node, depth: u32, weights: &mut Weights) -> Expansion {
    let Node { attacker, defender, attacker_moves } = node;
    let attack = Prospects::of(grid, attacker, defender, depth, weights);
    if attacker_moves && attack.threats != 0 {
        return Expansion::Settled(true);
    }
    // Erdős and Selfridge: a defender who always takes the heaviest cell keeps the potential from
    // rising, and a completed line alone would weigh CERTAIN.
    let heaviest = || each(attack.cells).map(|cell| weights[cell.index()]).max().unwrap_or(0);
    if attack.potential + if attacker_moves { heaviest() } else { 0 } < CERTAIN {
        return Expansion::Settled(false);
    }
    // The defender's lines matter only if they can turn into a threat in time.
    let defence = Prospects::of(grid, defender, attacker, depth + 1, &mut [0; 64]);
    if !attacker_moves && defence.threats != 0 {
        return Expansion::Settled(false);
    }
    let urgent = if attacker_moves { defence.threats } else { attack.threats };
    if several(urgent) {
        return Expansion::Settled(!attacker_moves);
    } else if urgent != 0 {
        return Expansion::Try(urgent);
    }

    let mut moves = attack.cells | defence.cells;
    for cell in each(attack.crossings) {
        let lines =
            grid.lines.iter().filter(|&line| line & defender == 0 && line & cell.bit() != 0);
        let gaps = lines.map(|line| line & !attacker).filter(|gaps| gaps.count_ones() == 2);
        let fork = gaps.fold(0, |cells, gaps| cells | gaps);
        if fork.count_ones() > 2 {
            if attacker_moves {
                return Expansion::Settled(true);
            }
            // The fork must be broken, or put off with a threat.
            moves &= fork | defence.builders;
        }
    }
    each(defence.builders).for_each(|cell| weights[cell.index()] += CERTAIN / 16);
    Expansion::Try(moves)
}

fn expand_misere(grid: &Grid, node: Node, weights: &mut Weights) -> Expansion {
    let Node { attacker, defender, attacker_moves } = node;
    let (mover, waiter) = if attacker_moves { (attacker, defender) } else { (defender, attacker) };
    let free = grid.all & !(mover | waiter);
    let turns = free.count_ones();
    let own = Prospects::of(grid, mover, waiter, turns.div_ceil(2), weights);
    let other = Prospects::of(grid, waiter, mover, turns / 2, weights);
    if (if attacker_moves { other.cells } else { own.cells }) == 0 {
        return Expansion::Settled(false);
    }
    // The best cell is on nobody's lines: it risks nothing, and takes away a safe one.
    weights.iter_mut().for_each(|weight| *weight = -*weight);
    Expansion::Try(free & !own.threats)
}
