//! The textbook engines on the last position of a board game. A move is given by its index.

use super::history::{History, Playable};
use crate::ai::BoardGame;
use crate::ai::engines::learner::Drawn;
use crate::ai::engines::{self, Finding, Method, Playouts, RightMoves, Size, Tree};
use crate::error::Result;
use crate::game::{Chance, Engine, Matchboxes, Weight};
use crate::stop::{Stop, Stoppable};

/// The position at the end of a line of moves.
pub struct LineEnd {
    /// The legal moves as they are played, and as the board names them.
    pub moves: Vec<String>,
    pub names: Vec<String>,
    /// What the side to move is called, in a game whose sides have names.
    pub mover: Option<String>,
    pub notation: String,
    pub most_moves_left: u32,
}

/// All but [`AnySearcher::line_end`] need a game that is not over.
pub trait AnySearcher {
    fn line_end(&self, line: &[usize]) -> LineEnd;

    /// The written form of each move of a line.
    fn line_as_text(&self, line: &[usize]) -> Vec<String>;

    fn run(&self, engine: Engine, matchboxes: &Matchboxes, seed: u64, stop: &Stop) -> Finding;

    /// How many positions minimax visits at this depth.
    fn size(&self, depth: u32) -> Size;

    fn record_tree(&self, method: Method, depth: u32, stop: &Stop) -> Stoppable<Tree>;

    fn record_playouts(&self, playouts: u32, seed: u64, stop: &Stop) -> Stoppable<Playouts>;

    fn right_moves(&self, stop: &Stop) -> Result<RightMoves>;

    /// Has the learner play one game against itself from here.
    fn train(&self, matchboxes: &mut Matchboxes, chance: &mut Chance);

    fn draw_bead(&self, matchboxes: &Matchboxes, chance: &mut Chance) -> Drawn;

    /// Gives the board a number for each legal move, which it shows as that move's weight.
    fn set_weights(&mut self, weights: &[usize]);
}

impl<G: Playable + BoardGame> History<G> {
    /// Follows a line from the last position. Returns its moves, and where it ends.
    fn follow(&self, line: &[usize]) -> (Vec<G::Move>, G::View) {
        let mut played = Vec::new();
        let mut view = self.now().view();
        for &index in line {
            let mv = G::moves(&view).swap_remove(index);
            view = G::after(&view, &mv);
            played.push(mv);
        }
        (played, view)
    }
}

impl<G: Playable + BoardGame> AnySearcher for History<G> {
    fn line_end(&self, line: &[usize]) -> LineEnd {
        let (_, view) = self.follow(line);
        let moves = G::moves(&view);
        LineEnd {
            names: moves.iter().map(|mv| G::name(&view, mv)).collect(),
            moves: moves.iter().map(ToString::to_string).collect(),
            mover: G::mover(&view),
            notation: G::notation(&view),
            most_moves_left: G::moves_left(&view),
        }
    }

    fn line_as_text(&self, line: &[usize]) -> Vec<String> {
        let (moves, _) = self.follow(line);
        moves.iter().map(ToString::to_string).collect()
    }

    fn run(&self, engine: Engine, matchboxes: &Matchboxes, seed: u64, stop: &Stop) -> Finding {
        engines::run::<G>(engine, matchboxes, &self.now().view(), &mut Chance::new(seed), stop)
    }

    fn size(&self, depth: u32) -> Size {
        Size::of::<G>(&self.now().view(), depth)
    }

    fn record_tree(&self, method: Method, depth: u32, stop: &Stop) -> Stoppable<Tree> {
        engines::record_tree::<G>(&self.now().view(), method, depth, stop)
    }

    fn record_playouts(&self, playouts: u32, seed: u64, stop: &Stop) -> Stoppable<Playouts> {
        engines::record_playouts::<G>(&self.now().view(), playouts, seed, stop)
    }

    fn right_moves(&self, stop: &Stop) -> Result<RightMoves> {
        RightMoves::of::<G>(self.now().view(), stop)
    }

    fn train(&self, matchboxes: &mut Matchboxes, chance: &mut Chance) {
        matchboxes.train::<G>(self.now().view(), chance);
    }

    fn draw_bead(&self, matchboxes: &Matchboxes, chance: &mut Chance) -> Drawn {
        matchboxes.draw::<G>(&self.now().view(), chance)
    }

    fn set_weights(&mut self, weights: &[usize]) {
        let as_weight = |(mv, &weight)| Weight {
            mv,
            weight: weight as i32,
            rule: "beads",
            is_first_choice: false,
        };
        self.findings.weights =
            G::moves(&self.now().view()).into_iter().zip(weights).map(as_weight).collect();
    }
}
