//! Which search is being watched, and the ways of changing that.

use super::playout_walk::PlayoutWalk;
use super::root::Root;
use super::tree_walk::TreeWalk;
use super::walk::Walk;
use crate::ai::engines::{Method, Tree};
use crate::game::{Engine, TO_THE_END};
use crate::prose::with_commas;
use crate::stop::{Stop, Stoppable};

/// A game that is too large to search to its end is first shown as deep as about this many nodes go.
const USUAL_NODES: f64 = 5000.0;
/// The numbers of playouts that the keys step through.
const PLAYOUTS: [u32; 7] = [10, 30, 100, 300, 1000, 3000, 10_000];
const USUAL_PLAYOUTS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Tree(Method),
    MonteCarlo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchSettings {
    method: Kind,
    depth: u32,
    playouts: u32,
    seed: u64,
}

impl SearchSettings {
    /// Minimax, to the end of the game if all of that can be recorded.
    pub fn usual(root: &Root, seed: u64) -> Self {
        let fits_whole = root.searcher().size(TO_THE_END).positions() <= Tree::MOST_NODES as f64;
        let depth = if fits_whole { TO_THE_END } else { shallow_depth(root) };
        Self { method: Kind::Tree(Method::Minimax), depth, playouts: USUAL_PLAYOUTS, seed }
    }

    /// The learner makes no search, so it leaves the settings as they are.
    pub fn with_engine(self, engine: Engine) -> Self {
        match engine {
            Engine::Minimax { depth } => {
                Self { method: Kind::Tree(Method::Minimax), depth, ..self }
            }
            Engine::AlphaBeta { depth } => {
                Self { method: Kind::Tree(Method::AlphaBeta), depth, ..self }
            }
            Engine::MonteCarlo { playouts } => Self { method: Kind::MonteCarlo, playouts, ..self },
            Engine::Learner { .. } => self,
        }
    }

    pub fn engine(self) -> Engine {
        match self.method {
            Kind::Tree(Method::Minimax) => Engine::Minimax { depth: self.depth },
            Kind::Tree(Method::AlphaBeta | Method::BestFirst) => {
                Engine::AlphaBeta { depth: self.depth }
            }
            Kind::MonteCarlo => Engine::MonteCarlo { playouts: self.playouts },
        }
    }

    /// To know the best move beforehand takes a whole search, so that is passed over if one `is_too_large`.
    pub fn next_method(self, is_too_large: bool) -> Self {
        let method = match self.method {
            Kind::Tree(Method::Minimax) => Kind::Tree(Method::AlphaBeta),
            Kind::Tree(Method::AlphaBeta) if !is_too_large => Kind::Tree(Method::BestFirst),
            Kind::Tree(Method::AlphaBeta | Method::BestFirst) => Kind::MonteCarlo,
            Kind::MonteCarlo => Kind::Tree(Method::Minimax),
        };
        Self { method, ..self }
    }

    pub fn larger(self, root: &Root) -> Self {
        if self.method == Kind::MonteCarlo {
            let playouts = PLAYOUTS.into_iter().find(|&playouts| playouts > self.playouts);
            return Self { playouts: playouts.unwrap_or(self.playouts), ..self };
        }
        let reaches_the_end = self.depth + 1 >= root.line_end(&[]).most_moves_left.min(TO_THE_END);
        Self { depth: if reaches_the_end { TO_THE_END } else { self.depth + 1 }, ..self }
    }

    /// A search that `is_too_large` goes straight to a depth that is not.
    pub fn smaller(self, root: &Root, is_too_large: bool) -> Self {
        if self.method == Kind::MonteCarlo {
            let playouts = PLAYOUTS.into_iter().rfind(|&playouts| playouts < self.playouts);
            return Self { playouts: playouts.unwrap_or(self.playouts), ..self };
        }
        let mut depth = self.depth.min(root.line_end(&[]).most_moves_left) - 1;
        if is_too_large {
            depth = depth.min(shallow_depth(root));
        }
        Self { depth: depth.max(1), ..self }
    }

    pub fn method_name(self) -> &'static str {
        match self.method {
            Kind::Tree(Method::Minimax) => "minimax",
            Kind::Tree(Method::AlphaBeta) => "alpha-beta",
            Kind::Tree(Method::BestFirst) => "best first",
            Kind::MonteCarlo => "Monte Carlo",
        }
    }

    pub fn title(self) -> String {
        let name = match self.method {
            Kind::Tree(Method::Minimax) => "Minimax",
            Kind::Tree(Method::AlphaBeta) => "Alpha-beta",
            Kind::Tree(Method::BestFirst) => "Alpha-beta, best move first",
            Kind::MonteCarlo => {
                return format!("Monte Carlo, {} playouts", with_commas(self.playouts.into()));
            }
        };
        if self.depth == TO_THE_END {
            name.to_owned()
        } else {
            format!("{name}, depth {}", self.depth)
        }
    }

    /// Makes the whole search, or as much of it as can be recorded.
    pub fn record(self, root: &Root, stop: &Stop) -> Stoppable<Box<dyn Walk>> {
        let searcher = root.searcher();
        Ok(match self.method {
            Kind::Tree(method) => {
                Box::new(TreeWalk::new(searcher.record_tree(method, self.depth, stop)?, root))
            }
            Kind::MonteCarlo => Box::new(PlayoutWalk::new(searcher.record_playouts(
                self.playouts,
                self.seed,
                stop,
            )?)),
        })
    }
}

fn shallow_depth(root: &Root) -> u32 {
    let is_small = |&depth: &u32| root.searcher().size(depth).positions() <= USUAL_NODES;
    let depths = 2..root.line_end(&[]).most_moves_left.min(TO_THE_END);
    depths.take_while(is_small).last().unwrap_or(1)
}
