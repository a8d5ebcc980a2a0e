//! Runs any engine on one position.

use std::time::Instant;

use super::alphabeta::{AsListed, alphabeta};
use super::minimax::minimax;
use super::monte_carlo::monte_carlo;
use super::observer::{Counter, Counts, Window};
use super::score::{Best, Score, Side};
use super::size::{Size, affordable_depth};
use crate::ai::BoardGame;
use crate::bot::{Fault, FaultKind, NoMove};
use crate::game::{Chance, Engine, EnginePlayer, Matchboxes};
use crate::prose::with_commas;
use crate::stop::Stop;

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    /// The index of the move that was chosen. There is none if the search was stopped.
    pub index: Option<usize>,
    /// Only minimax and alpha-beta give a score.
    pub score: Option<Score>,
    /// For Monte Carlo, the nodes are those of its tree, and the leaves are its playouts.
    pub counts: Counts,
}

/// The game must not be over.
pub fn run<G: BoardGame>(
    engine: Engine,
    matchboxes: &Matchboxes,
    view: &G::View,
    chance: &mut Chance,
    stop: &Stop,
) -> Finding {
    let mut counter = Counter::new(stop);
    let best = match engine {
        Engine::Minimax { depth } => {
            minimax::<G>(view, Side::Max, affordable_depth::<G>(view, depth), &mut counter).ok()
        }
        Engine::AlphaBeta { depth } => {
            let depth = affordable_depth::<G>(view, depth);
            alphabeta::<G>(view, Side::Max, depth, Window::OPEN, &AsListed, &mut counter).ok()
        }
        Engine::MonteCarlo { playouts } => {
            let mut counts = Counts { nodes: 1, leaves: 0, has_estimates: true };
            let index = monte_carlo::<G>(view, playouts, chance, |round| {
                counts.nodes += u64::from(round.has_expanded);
                counts.leaves += 1;
                stop.check()
            });
            return Finding { index: index.ok(), score: None, counts };
        }
        Engine::Learner { .. } => {
            let index = matchboxes.draw::<G>(view, chance).index;
            let counts = Counts { nodes: 1, leaves: 1, has_estimates: true };
            return Finding { index: Some(index), score: None, counts };
        }
    };
    Finding {
        index: best.and_then(|best| best.index),
        score: best.map(|Best { score, .. }| score),
        counts: counter.counts,
    }
}

/// An engine's move in a game. A search that takes too long is a fault, which says how large it is.
pub fn engine_move<G: BoardGame>(
    player: &EnginePlayer,
    view: &G::View,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<G::Move, NoMove> {
    let start = Instant::now();
    let should_stop = || stop.is_due() || start.elapsed() > player.move_time;
    let finding =
        run::<G>(player.engine, &player.matchboxes, view, chance, &Stop::when(&should_stop));
    match stop.unless_stopped(finding.index)? {
        Some(index) => Ok(G::moves(view).swap_remove(index)),
        None => Err(too_slow::<G>(player, view, finding.counts).into()),
    }
}

fn too_slow<G: BoardGame>(player: &EnginePlayer, view: &G::View, counts: Counts) -> Fault {
    let seconds = player.move_time.as_secs_f32();
    let (evidence, remedy) = match player.engine.depth() {
        Some(depth) => (
            format!(
                "It had visited {} positions. The whole tree has {}.",
                with_commas(counts.nodes),
                Size::of::<G>(view, depth)
            ),
            "Give it a smaller depth after a colon, as in alphabeta:4, or raise --move-time.",
        ),
        None => (
            format!("It had made {} playouts.", with_commas(counts.leaves)),
            "Give it fewer playouts, or raise --move-time.",
        ),
    };
    Fault {
        kind: FaultKind::Slow,
        what_happened: format!("{} was still thinking after {seconds} s.", player.name),
        evidence: vec![evidence],
        remedy,
    }
}
