//! Varied starts for games between programs, which would otherwise play one game again and again.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::ai::BoardGame;
use crate::game::{Chance, Seat, Value};
use crate::stop::Stop;

const OPENING_PLIES: RangeInclusive<usize> = 2..=4;
/// How many random openings are tried for each one that is wanted.
const TRIES_FOR_EACH: usize = 20;

pub struct Opening<G: BoardGame> {
    pub moves: Vec<G::Move>,
    /// The first seat's result with best play, where that is proved.
    value: Option<Value>,
}

impl<G: BoardGame> Opening<G> {
    pub fn value_for(&self, seat: Seat) -> Option<Value> {
        if seat == Seat::First { self.value } else { self.value.map(Value::reversed) }
    }

    fn has_winner(&self) -> bool {
        matches!(self.value, Some(Value::Win | Value::Loss))
    }
}

/// Up to `wanted` different openings, and at least one. Where the game has any that give neither
/// seat a forced win, only those are chosen.
pub fn openings<G: BoardGame>(
    start: &G,
    wanted: usize,
    chance: &mut Chance,
    cache: &mut G::Cache,
) -> Vec<Opening<G>> {
    let mut level = Vec::new();
    let mut decided = Vec::new();
    let mut seen = HashSet::new();
    for _ in 0..wanted * TRIES_FOR_EACH {
        let plies = OPENING_PLIES.start() + chance.below(OPENING_PLIES.count());
        let (moves, view) = random_moves(start, plies, chance);
        if !seen.insert(G::notation(&view)) {
            continue;
        }
        let for_mover = G::best(&view, cache, &Stop::never()).and_then(|best| best.value);
        let value = match Seat::after(moves.len() as u32) {
            Seat::First => for_mover,
            Seat::Second => for_mover.map(Value::reversed),
        };
        let opening = Opening { moves, value };
        if opening.has_winner() {
            decided.push(opening);
        } else {
            level.push(opening);
        }
        if level.len() == wanted {
            break;
        }
    }
    decided.truncate(wanted);
    if level.is_empty() { decided } else { level }
}

/// Makes up to so many random moves, of which none ends the game.
fn random_moves<G: BoardGame>(
    start: &G,
    plies: usize,
    chance: &mut Chance,
) -> (Vec<G::Move>, G::View) {
    let mut moves = Vec::new();
    let mut view = start.view();
    for _ in 0..plies {
        let Some(mv) = chance.pick_any(G::moves(&view)) else { break };
        let next = G::after(&view, &mv);
        if G::is_over(&next) {
            break;
        }
        moves.push(mv);
        view = next;
    }
    (moves, view)
}
