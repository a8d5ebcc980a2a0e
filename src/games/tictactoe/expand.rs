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
        let (attacker, defender) = match self.attacker_moves {
            true => (self.attacker | cell.bit(), self.defender),
            false => (self.attacker, self.defender | cell.bit()),
        };
        Self { attacker, defender, attacker_moves: !self.attacker_moves }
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

/// Room to work in, which the whole search shares.
pub struct Room<'a> {
    pub weights: &'a mut Weights,
    pub scratch: &'a mut Scratch,
}

/// Expands a position in which the attacker has `depth` more moves to win, and fills the weights.
pub fn expand(grid: &Grid, node: Node, depth: u32, room: Room) -> Expansion {
    if grid.shape.misere {
        expand_misere(grid, node, room)
    } else {
        expand_normal(grid, node, depth, room)
    }
}

/// 8x8 with three in a row has the most lines.
const MOST_LINES: usize = 168;

/// Room for the free cells of each line that either side can still complete.
pub type Scratch = [Cells; 2 * MOST_LINES];

/// The lines that one side can still complete.
#[derive(Default)]
struct Prospects {
    /// How many there are.
    count: usize,
    /// Free cells on any of them.
    cells: Cells,
    /// Cells that complete one.
    threats: Cells,
    /// Cells that make a threat.
    builders: Cells,
    /// Cells on two lines that each lack two marks.
    crossings: Cells,
}

impl Prospects {
    /// Those that lack at most `reach` marks. It leaves the gaps of each at the start of `scratch`.
    fn of(grid: &Grid, marks: Cells, others: Cells, reach: u32, scratch: &mut [Cells]) -> Self {
        // Without a branch: which lines are open is too random for the processor to predict.
        let mut open = 0;
        for &line in &grid.lines {
            scratch[open] = line & !marks;
            open += usize::from(line & others == 0);
        }
        let mut prospects = Self::default();
        for index in 0..open {
            let gaps = scratch[index];
            let missing = gaps.count_ones();
            let only_if = |condition: bool| gaps * Cells::from(condition);
            let in_reach = missing <= reach;
            let pair = only_if(missing == 2 && reach >= 2);
            prospects.cells |= only_if(in_reach);
            prospects.threats |= only_if(missing == 1 && in_reach);
            prospects.crossings |= prospects.builders & pair;
            prospects.builders |= pair;
            scratch[prospects.count] = gaps;
            prospects.count += usize::from(in_reach);
        }
        prospects
    }
}

/// Adds each line's weight to its cells, and returns the total. A complete line would weigh `full`.
fn weigh(lines: &[Cells], full: i32, weights: &mut Weights) -> i32 {
    let mut potential = 0;
    for &gaps in lines {
        let weight = full >> gaps.count_ones();
        each(gaps).for_each(|cell| weights[cell.index() % 64] += weight);
        potential += weight;
    }
    potential
}

/// Drops each line with two cells that no other line has: the defender answers one with the other.
fn unpaired(mut lines: &mut [Cells]) -> &[Cells] {
    loop {
        let (_, shared) =
            lines.iter().fold((0, 0), |(seen, shared), gaps| (seen | gaps, shared | seen & gaps));
        let mut kept = 0;
        for index in 0..lines.len() {
            lines[kept] = lines[index];
            kept += usize::from(!several(lines[kept] & !shared));
        }
        if kept == lines.len() {
            return lines;
        }
        lines = &mut lines[..kept];
    }
}

fn expand_normal(grid: &Grid, node: Node, depth: u32, room: Room) -> Expansion {
    let Room { weights, scratch } = room;
    let Node { attacker, defender, attacker_moves } = node;
    // The defender's lines matter only if they can turn into a threat in time.
    let defence = Prospects::of(grid, defender, attacker, depth + 1, scratch);
    let attack = Prospects::of(grid, attacker, defender, depth, &mut scratch[defence.count..]);
    let lines = &mut scratch[..defence.count + attack.count];
    let (own, urgent) = if attacker_moves {
        (attack.threats, defence.threats)
    } else {
        (defence.threats, attack.threats)
    };
    if own != 0 || several(urgent) {
        return Expansion::Settled((own != 0) == attacker_moves);
    }
    if urgent != 0 {
        return Expansion::Try(urgent);
    }

    let mut moves = attack.cells | defence.cells;
    for cell in each(attack.crossings) {
        let is_pair = |&gaps: &&Cells| gaps & cell.bit() != 0 && gaps.count_ones() == 2;
        let fork =
            lines[defence.count..].iter().filter(is_pair).fold(0, |cells, gaps| cells | gaps);
        if fork.count_ones() > 2 {
            if attacker_moves {
                return Expansion::Settled(true);
            }
            // The fork must be broken, or put off with a threat.
            moves &= fork | defence.builders;
        }
    }

    // Erdős and Selfridge: a defender who always takes the heaviest cell keeps the potential from
    // rising, and a completed line alone would weigh CERTAIN. A move adds its cell's weight.
    let potential = weigh(unpaired(&mut lines[defence.count..]), CERTAIN, weights);
    if potential < CERTAIN && !attacker_moves {
        return Expansion::Settled(false);
    }
    if potential < CERTAIN {
        let heavy = each(moves).filter(|cell| potential + weights[cell.index()] >= CERTAIN);
        moves = heavy.fold(0, |cells, cell| cells | cell.bit());
    }
    // A defender who also builds threats leaves the attacker few moves, which makes a small tree.
    weigh(&lines[..defence.count], CERTAIN / 4, weights);
    each(defence.builders).for_each(|cell| weights[cell.index()] += CERTAIN / 4);
    Expansion::Try(moves)
}

fn expand_misere(grid: &Grid, node: Node, Room { weights, scratch }: Room) -> Expansion {
    let Node { attacker, defender, attacker_moves } = node;
    let (mover, waiter) = if attacker_moves { (attacker, defender) } else { (defender, attacker) };
    let free = grid.all & !(mover | waiter);
    let mut survey = |marks, others, moves_left| {
        let prospects = Prospects::of(grid, marks, others, moves_left, scratch);
        weigh(&scratch[..prospects.count], CERTAIN, weights);
        prospects
    };
    let own = survey(mover, waiter, free.count_ones().div_ceil(2));
    let other = survey(waiter, mover, free.count_ones() / 2);
    if (if attacker_moves { other.cells } else { own.cells }) == 0 {
        return Expansion::Settled(false);
    }
    // The best cell is on nobody's lines: it risks nothing, and takes away a safe one.
    each(free).for_each(|cell| weights[cell.index()] *= -1);
    Expansion::Try(free & !own.threats)
}
