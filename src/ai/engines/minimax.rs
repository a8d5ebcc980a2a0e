//! Minimax tries every move, then every reply, and so on, and assumes that each side takes its best.

use super::observer::{Observer, Window};
use super::score::{Best, Score, Side};
use crate::ai::BoardGame;
use crate::stop::Stoppable;

/// The score of a position in which `side` is to move, looking `depth` moves ahead.
pub fn minimax<G: BoardGame>(
    view: &G::View,
    side: Side,
    depth: u32,
    observer: &mut impl Observer<G>,
) -> Stoppable<Best> {
    observer.enter(view, depth, Window::OPEN)?;
    if let Some(score) = Score::of_leaf::<G>(view, side, depth) {
        observer.leave(score);
        return Ok(Best { score, index: None });
    }

    let mut best = Best { score: side.nothing_yet(), index: None };
    for (index, mv) in G::moves(view).iter().enumerate() {
        observer.try_move(index);
        let score = minimax(&G::after(view, mv), side.other(), depth - 1, observer)?.score;
        if side.prefers(score, best.score) {
            best = Best { score, index: Some(index) };
        }
    }
    observer.leave(best.score);
    Ok(best)
}
