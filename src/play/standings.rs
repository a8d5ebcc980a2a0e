//! A player's results in one game, a row for each opponent.

use super::{GameKind, Ladder};
use crate::game::{DIFFICULTY, Difficulty};
use crate::storage::{Counts, Records};

pub struct OpponentResults {
    /// A named step, a difficulty, or another kind of opponent such as `friend`.
    pub name: String,
    pub is_named_step: bool,
    pub counts: Counts,
}

/// The named steps that have been played come first, from easy to hard. `weighted` keeps the games
/// that belong to none: those of earlier releases, and those with a look-ahead of the player's own.
pub fn results_by_opponent(kind: &GameKind, records: &Records) -> Vec<OpponentResults> {
    let game = kind.info.id;
    let mut others = records.games.get(game).cloned().unwrap_or_default();
    let mut rows = Vec::new();
    for step in Ladder::named_steps(kind) {
        let counts = step.results(records, game);
        if !step.has_own_records {
            others.remove(&step.changes.text(&DIFFICULTY));
        } else if let Some(rest) = others.get_mut(Difficulty::Weighted.name()) {
            rest.played = rest.played.saturating_sub(counts.played);
            rest.won = rest.won.saturating_sub(counts.won);
            rest.drawn = rest.drawn.saturating_sub(counts.drawn);
            rest.lost = rest.lost.saturating_sub(counts.lost);
        }
        rows.push(OpponentResults { name: step.name, is_named_step: true, counts });
    }
    for (name, counts) in others {
        rows.push(OpponentResults { name, is_named_step: false, counts });
    }
    rows.retain(|row| row.counts.played > 0);
    rows
}
