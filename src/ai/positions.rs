//! Lists the positions of a game that is small enough to know by heart.

use std::collections::HashSet;

use super::BoardGame;

/// A game with more positions than this is too large to list.
pub const MOST_POSITIONS: usize = 10_000;

/// Every position that has a move to make, the earliest first, unless there are too many.
pub fn every_position<G: BoardGame>(start: G::View) -> Option<Vec<G::View>> {
    let mut views = vec![start];
    let mut seen = HashSet::new();
    let mut next = 0;
    while next < views.len() {
        for mv in G::moves(&views[next]) {
            let child = G::after(&views[next], &mv);
            if seen.insert(G::notation(&child)) {
                views.push(child);
            }
        }
        if views.len() > MOST_POSITIONS {
            return None;
        }
        next += 1;
    }
    views.retain(|view| !G::is_over(view));
    Some(views)
}
