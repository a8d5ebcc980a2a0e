//! One step of the search: it settles a position at sight, or lists the moves worth trying.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::open_lines::{OpenLines, Weights, without_paired_lines};

/// The weight of a complete line. Each gap halves it, so a line's weight is in proportion to the
/// chance of filling it by coin tosses.
const COMPLETE_LINE: i32 = 1 << 8;
/// The defender's own lines count for less than those that it must block.
const COMPLETE_DEFENDING_LINE: i32 = COMPLETE_LINE / 4;
/// The extra weight of a cell in which the defender makes a threat.
const COUNTER_THREAT: i32 = COMPLETE_LINE / 4;

/// The number of lines on 8x8 with three in a row, which no other board exceeds.
const MOST_LINES: usize = 168;

/// A buffer for the gaps of each line that either side can still complete.
pub type LineBuffer = [Cells; 2 * MOST_LINES];

/// A position in the question "can the attacker force a win?".
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub attacker: Cells,
    pub defender: Cells,
    pub attacker_moves: bool,
}

impl Node {
    pub fn taken(self) -> Cells {
        self.attacker | self.defender
    }

    pub fn after(self, cell: Cell) -> Self {
        if self.attacker_moves {
            Self { attacker: self.attacker.with(cell), attacker_moves: false, ..self }
        } else {
            Self { defender: self.defender.with(cell), attacker_moves: true, ..self }
        }
    }
}

pub enum Expansion {
    AttackerWins,
    AttackerFails,
    /// No other move can do better than the best of these.
    Try(Cells),
}

/// Expands a position in which the attacker has `depth` more moves to win, and fills `weights`.
pub fn expand(
    grid: &Grid,
    node: Node,
    depth: u32,
    weights: &mut Weights,
    buffer: &mut LineBuffer,
) -> Expansion {
    if grid.shape.misere {
        expand_misere(grid, node, weights, buffer)
    } else {
        expand_normal(grid, node, depth, weights, buffer)
    }
}

fn expand_normal(
    grid: &Grid,
    node: Node,
    depth: u32,
    weights: &mut Weights,
    buffer: &mut LineBuffer,
) -> Expansion {
    let Node { attacker, defender, attacker_moves } = node;

    // The defender's lines matter only if they can turn into a threat in time.
    let defence = OpenLines::find(grid, defender, attacker, depth + 1, buffer);
    let (defending_lines, rest) = buffer.split_at_mut(defence.count);
    let attack = OpenLines::find(grid, attacker, defender, depth, rest);
    let attacking_lines = &mut rest[..attack.count];

    if let Some(forced) = forced_by_threats(node, &attack, &defence) {
        return forced;
    }

    let mut moves = attack.gaps | defence.gaps;
    for cell in attack.fork_candidates {
        let threats = threats_made_by(cell, attacking_lines);
        if threats.has_several() {
            if attacker_moves {
                return Expansion::AttackerWins;
            }
            // The fork must be broken, or put off with a threat.
            moves &= threats.with(cell) | defence.threat_makers;
        }
    }

    // Erdős and Selfridge: a defender who always takes the heaviest cell keeps the total weight
    // from rising. So the attacker needs a total of at least one complete line after moving, and a
    // move adds its cell's weight.
    let total = weights.add_lines(without_paired_lines(attacking_lines), COMPLETE_LINE);
    if total < COMPLETE_LINE {
        if !attacker_moves {
            return Expansion::AttackerFails;
        }
        moves = moves.iter().filter(|&cell| total + weights[cell] >= COMPLETE_LINE).collect();
    }

    // A defender who also builds threats leaves the attacker few moves, which makes a small tree.
    weights.add_lines(defending_lines, COMPLETE_DEFENDING_LINE);
    for cell in defence.threat_makers {
        weights[cell] += COUNTER_THREAT;
    }
    Expansion::Try(moves)
}

/// What the threats on the board decide, if there are any: the side to move completes its own line,
/// or loses to two threats, or must block one.
fn forced_by_threats(node: Node, attack: &OpenLines, defence: &OpenLines) -> Option<Expansion> {
    if node.attacker_moves {
        if !attack.threats.is_empty() {
            return Some(Expansion::AttackerWins);
        }
        if defence.threats.has_several() {
            return Some(Expansion::AttackerFails);
        }
    } else {
        if !defence.threats.is_empty() {
            return Some(Expansion::AttackerFails);
        }
        if attack.threats.has_several() {
            return Some(Expansion::AttackerWins);
        }
    }

    let to_block = if node.attacker_moves { defence.threats } else { attack.threats };
    if to_block.is_empty() { None } else { Some(Expansion::Try(to_block)) }
}

/// The cells that would complete one of `lines` after a move in `cell`.
fn threats_made_by(cell: Cell, lines: &[Cells]) -> Cells {
    let mut threats = Cells::EMPTY;
    for &gaps in lines {
        if gaps.contains(cell) && gaps.count() == 2 {
            threats |= gaps;
        }
    }
    threats.remove(cell);
    threats
}

fn expand_misere(
    grid: &Grid,
    node: Node,
    weights: &mut Weights,
    buffer: &mut LineBuffer,
) -> Expansion {
    let mover = if node.attacker_moves { node.attacker } else { node.defender };
    let opponent = node.taken().without(mover);
    let free = grid.all.without(node.taken());

    let mover_lines = OpenLines::find(grid, mover, opponent, free.count().div_ceil(2), buffer);
    weights.add_lines(&buffer[..mover_lines.count], COMPLETE_LINE);
    let opponent_lines = OpenLines::find(grid, opponent, mover, free.count() / 2, buffer);
    weights.add_lines(&buffer[..opponent_lines.count], COMPLETE_LINE);

    // The attacker wins only by making the defender complete a line.
    let defender_lines = if node.attacker_moves { &opponent_lines } else { &mover_lines };
    if defender_lines.gaps.is_empty() {
        return Expansion::AttackerFails;
    }

    // The best cell is on nobody's lines: it risks nothing, and takes away a safe one.
    for cell in free {
        weights[cell] = -weights[cell];
    }
    Expansion::Try(free.without(mover_lines.threats))
}
