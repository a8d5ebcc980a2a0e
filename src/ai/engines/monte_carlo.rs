//! Monte Carlo tree search knows nothing but the rules. It plays many games out at random, and spends
//! more of them on the moves that have done well so far.

use std::f64::consts::SQRT_2;

use super::playout::{play_out, points_for};
use crate::ai::BoardGame;
use crate::game::{Chance, Value};
use crate::stop::Stoppable;

/// The greater this is, the more often a move that has had few visits gets another.
const EXPLORATION: f64 = SQRT_2;

/// What one round of the four phases did. Each move is given by its index.
#[derive(Clone, Debug)]
pub struct Round {
    /// The moves from the root to the position that the playout began in.
    pub line: Vec<usize>,
    /// Whether that position is new to the tree. It is not if the game is over there.
    pub has_expanded: bool,
    pub playout: Vec<usize>,
    /// The result for the side that made the line's last move.
    pub result: Value,
}

#[derive(Default)]
struct Node {
    visits: u32,
    /// The points of the side that moved into this position: 1 for each win, and half for each draw.
    points: f64,
    /// The moves are added in order, so the first few have a child each.
    children: Vec<Node>,
}

impl Node {
    /// The mean result, plus a bonus that shrinks with each visit.
    fn ucb1(&self, parents_visits: u32) -> f64 {
        let visits = f64::from(self.visits);
        self.points / visits + EXPLORATION * (f64::from(parents_visits).ln() / visits).sqrt()
    }

    /// The index of the first child that is greatest by some measure.
    fn best_child(&self, measure: impl Fn(&Node) -> f64) -> usize {
        let mut best = 0;
        for (index, child) in self.children.iter().enumerate() {
            if measure(child) > measure(&self.children[best]) {
                best = index;
            }
        }
        best
    }
}

/// Returns the index of the move that was visited most. The `observer` is shown each round.
pub fn monte_carlo<G: BoardGame>(
    view: &G::View,
    playouts: u32,
    chance: &mut Chance,
    mut observer: impl FnMut(Round) -> Stoppable<()>,
) -> Stoppable<usize> {
    let mut root = Node::default();
    for _ in 0..playouts {
        observer(play_round::<G>(&mut root, view, chance))?;
    }
    Ok(root.best_child(|child| child.visits.into()))
}

fn play_round<G: BoardGame>(root: &mut Node, root_view: &G::View, chance: &mut Chance) -> Round {
    let mut line = Vec::new();
    let mut node = &mut *root;
    let mut view = root_view.clone();
    let mut moves = G::moves(&view);

    // Select: while every move has been tried, follow the most promising one.
    while !moves.is_empty() && node.children.len() == moves.len() {
        let index = node.best_child(|child| child.ucb1(node.visits));
        line.push(index);
        node = &mut node.children[index];
        view = G::after(&view, &moves[index]);
        moves = G::moves(&view);
    }

    // Expand: add the next move that has not been tried, unless the game is over.
    let has_expanded = !moves.is_empty();
    if has_expanded {
        let index = node.children.len();
        line.push(index);
        node.children.push(Node::default());
        view = G::after(&view, &moves[index]);
    }

    // Simulate: play the game out at random.
    let (playout, result_for_mover) = play_out::<G>(&view, chance);
    let result = result_for_mover.reversed();

    // Back up: each move of the line takes note of the result for the side that made it.
    let mut node = root;
    node.visits += 1;
    for (moves_before, &index) in line.iter().enumerate() {
        let is_last_mover = (line.len() - moves_before) % 2 == 1;
        node = &mut node.children[index];
        node.visits += 1;
        node.points += points_for(if is_last_mover { result } else { result.reversed() });
    }
    Round { line, has_expanded, playout, result }
}
