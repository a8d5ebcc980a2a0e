//! How minimax and alpha-beta report their steps. Play only counts them, and the screen records them.

use super::score::{Score, Side};
use crate::ai::BoardGame;
use crate::stop::{Stop, Stoppable};

/// The `Stop` is asked once for this many positions.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// What each side is already sure of, by some other way of playing: Max of at least `alpha`, and Min of
/// at most `beta`.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const OPEN: Self = Self { alpha: Score::MINUS_INFINITY, beta: Score::INFINITY };

    /// Takes note that a side can get this score.
    pub fn narrow(&mut self, side: Side, score: Score) {
        match side {
            Side::Max => self.alpha = self.alpha.max(score),
            Side::Min => self.beta = self.beta.min(score),
        }
    }

    /// What a side is sure of, if it is sure of anything yet.
    pub fn promise_to(self, side: Side) -> Option<Score> {
        let score = if side == Side::Max { self.alpha } else { self.beta };
        if score == side.nothing_yet() { None } else { Some(score) }
    }
}

pub trait Observer<G: BoardGame> {
    /// The search is about to try the move with this index.
    fn try_move(&mut self, _index: usize) {}

    /// The search has come to a position, with so much depth left. An error ends the search.
    fn enter(&mut self, view: &G::View, depth: u32, window: Window) -> Stoppable<()>;

    /// The moves with these indices will not be tried in the position that the search is in.
    fn skip(&mut self, _view: &G::View, _indices: &[usize], _depth: u32) -> Stoppable<()> {
        Ok(())
    }

    /// The search is done with the position, and goes back to the one before.
    fn leave(&mut self, _score: Score) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Every position that was visited, with the root.
    pub nodes: u64,
    /// Those in which no move was tried.
    pub leaves: u64,
    /// Whether any leaf was judged by the weights.
    pub has_estimates: bool,
}

pub struct Counter<'a> {
    pub counts: Counts,
    stop: &'a Stop<'a>,
}

impl<'a> Counter<'a> {
    pub fn new(stop: &'a Stop<'a>) -> Self {
        Self { counts: Counts::default(), stop }
    }
}

impl<G: BoardGame> Observer<G> for Counter<'_> {
    fn enter(&mut self, view: &G::View, depth: u32, _: Window) -> Stoppable<()> {
        self.counts.nodes += 1;
        if G::result(view).is_some() {
            self.counts.leaves += 1;
        } else if depth == 0 {
            self.counts.leaves += 1;
            self.counts.has_estimates = true;
        }
        if self.counts.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.stop.check()
        } else {
            Ok(())
        }
    }
}
