//! The judgement of one move in a finished game.

use super::{Ai, Rating};
use crate::game::{Seat, Status, Value};
use crate::prose::capitalised;

#[derive(Clone, Debug)]
pub struct Remark<M> {
    /// A sentence about the move that does not give a better one away.
    pub note: String,
    /// What was wrong with the move, to follow its name: `threw away the win`. Bad luck is not.
    pub fault: Option<String>,
    /// The move that should have been made, if there was a better one.
    pub better: Option<Rating<M>>,
    /// How the first seat stood afterwards, from -1 (lost) to 1 (won), where that is known.
    pub standing: Option<f32>,
}

impl<M> Remark<M> {
    /// A remark that finds no fault.
    pub fn plain(note: impl Into<String>, standing: f32) -> Self {
        Self { note: note.into(), fault: None, better: None, standing: Some(standing) }
    }
}

/// Judges a move in a solved game: it is a mistake exactly when it lowers the value.
pub fn remark_by_value<G: Ai>(
    before: &G,
    mv: &G::Move,
    after: &G,
    cache: &mut G::Cache,
) -> Remark<G::Move> {
    let view = before.view();
    let played = G::rate_move(&view, mv, cache);
    let kept = played.as_ref().and_then(|rated| rated.value);
    // Only a proved draw or loss can be shown to be a mistake, which saves most searches.
    let best = kept.filter(|&value| value < Value::Win).and_then(|_| G::best(&view, cache));
    let fault = best.as_ref().and_then(|best| match best.value {
        Some(offered) if Some(offered) > kept => Some(format!("threw away the {}", offered.name())),
        None if kept == Some(Value::Loss) && best.mv != *mv => Some("allowed a forced loss".into()),
        _ => None,
    });

    let first_seat = match (after.status(), before.status()) {
        (Status::Over(outcome), _) => Some(outcome.value_for(Seat::First)),
        (_, Status::Turn(Seat::First)) => kept,
        _ => kept.map(Value::reversed),
    };
    Remark {
        note: played.map_or_else(String::new, |rated| format!("{}.", capitalised(&rated.why))),
        better: best.filter(|_| fault.is_some()),
        fault,
        standing: first_seat.map(|value| f32::from(value as u8) - 1.0),
    }
}
