//! The matchbox learner, after Donald Michie's MENACE, knows nothing at first.
//!
//! It has a box for each position, with some beads for each move, and it moves by drawing a bead. After
//! a game it adds beads for the moves that it made if it did well, and takes some away if it lost.

use crate::ai::BoardGame;
use crate::game::{Chance, Matchboxes, Value};

/// Every move has this many beads at first.
const FIRST_BEADS: usize = 4;
/// A training game begins with up to this many random moves, so that the learner meets more positions.
const MOST_RANDOM_MOVES: usize = 4;

/// How many beads a move gains from a game with this result.
pub fn reward(result: Value) -> isize {
    match result {
        Value::Win => 3,
        Value::Draw => 1,
        Value::Loss => -3,
    }
}

/// A move that the learner has made, and is yet to learn from.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// The position's notation, which is the label on its box.
    pub position: String,
    pub legal_moves: usize,
    pub index: usize,
}

impl Matchboxes {
    /// The beads for each of a position's moves.
    pub fn beads(&self, position: &str, legal_moves: usize) -> Vec<usize> {
        self.0.get(position).cloned().unwrap_or_else(|| vec![FIRST_BEADS; legal_moves])
    }

    /// Chooses a move in a game that is not over. The more beads a move has, the likelier it is.
    pub fn draw<G: BoardGame>(&self, view: &G::View, chance: &mut Chance) -> Drawn {
        let position = G::notation(view);
        let legal_moves = G::moves(view).len();
        let beads: Vec<_> = self.beads(&position, legal_moves).into_iter().enumerate().collect();
        let index = chance.pick_weighted(&beads).expect("every move has a bead");
        Drawn { position, legal_moves, index }
    }

    /// Rewards or punishes a move. It keeps one bead whatever happens, and so a chance to do better.
    pub fn learn(&mut self, drawn: &Drawn, result: Value) {
        let mut beads = self.beads(&drawn.position, drawn.legal_moves);
        beads[drawn.index] = beads[drawn.index].saturating_add_signed(reward(result)).max(1);
        self.0.insert(drawn.position.clone(), beads);
    }

    /// Plays one game against itself, and learns from both sides of it.
    pub fn train<G: BoardGame>(&mut self, start: G::View, chance: &mut Chance) {
        let random_moves = chance.below(MOST_RANDOM_MOVES + 1);
        let mut history = Vec::new();
        let mut view = start;
        let mut result = loop {
            if let Some(result) = G::result(&view) {
                break result;
            }
            let mut drawn = self.draw::<G>(&view, chance);
            if history.len() < random_moves {
                drawn.index = chance.below(drawn.legal_moves);
            }
            view = G::after(&view, &G::moves(&view)[drawn.index]);
            history.push(drawn);
        };

        // The sides take turns, so each move has the opposite result to the one after it.
        for drawn in history.iter().rev() {
            result = result.reversed();
            self.learn(drawn, result);
        }
    }
}
