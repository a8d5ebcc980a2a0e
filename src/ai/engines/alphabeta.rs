//! Alpha-beta finds the same move as minimax, but skips the moves that cannot change it.
//!
//! Once a position is so good for the side to move that its opponent has as good elsewhere, the
//! opponent will not come here, and the position's other moves need not be tried.

use super::observer::{Observer, Window};
use super::score::{Best, Score, Side};
use crate::ai::BoardGame;
use crate::stop::Stoppable;

/// The order in which a search tries the moves. The sooner it tries a good one, the more it can skip.
pub trait Order<G: BoardGame> {
    /// The indices of a position's `count` moves.
    fn of(&self, view: &G::View, side: Side, depth: u32, count: usize) -> Stoppable<Vec<usize>>;
}

/// The order of a bot's request.
pub struct AsListed;

impl<G: BoardGame> Order<G> for AsListed {
    fn of(&self, _: &G::View, _: Side, _: u32, count: usize) -> Stoppable<Vec<usize>> {
        Ok((0..count).collect())
    }
}

/// The score of a position in which `side` is to move, looking `depth` moves ahead. A score that lies
/// outside the window is only a bound: the true one may be further out still.
pub fn alphabeta<G: BoardGame>(
    view: &G::View,
    side: Side,
    depth: u32,
    mut window: Window,
    order: &impl Order<G>,
    observer: &mut impl Observer<G>,
) -> Stoppable<Best> {
    observer.enter(view, depth, window)?;
    if let Some(score) = Score::of_leaf::<G>(view, side, depth) {
        observer.leave(score);
        return Ok(Best { score, index: None });
    }

    let moves = G::moves(view);
    let indices = order.of(view, side, depth, moves.len())?;
    let mut best = Best { score: side.nothing_yet(), index: None };
    for (tried_before, &index) in indices.iter().enumerate() {
        observer.try_move(index);
        let next = G::after(view, &moves[index]);
        let score = alphabeta(&next, side.other(), depth - 1, window, order, observer)?.score;
        if side.prefers(score, best.score) {
            best = Best { score, index: Some(index) };
        }

        window.narrow(side, score);
        if window.alpha >= window.beta {
            observer.skip(view, &indices[tried_before + 1..], depth)?;
            break;
        }
    }
    observer.leave(best.score);
    Ok(best)
}
