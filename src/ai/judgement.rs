//! What the review says of one move.

use crate::game::Rating;

#[derive(Clone, Debug)]
pub struct Judgement<M> {
    /// A sentence about the move that does not give a better one away.
    pub note: String,
    /// What was wrong with the move, to follow its name: `threw away the win`. Bad luck is no mistake.
    pub mistake: Option<String>,
    /// The move that should have been made, if there was a better one.
    pub better: Option<Rating<M>>,
    /// How the first seat stood afterwards, from -1 (lost) to 1 (won), where that is known.
    pub standing: Option<f32>,
}

impl<M> Judgement<M> {
    /// The judgement of a move that was no mistake.
    pub fn plain(note: impl Into<String>, standing: f32) -> Self {
        Self { note: note.into(), mistake: None, better: None, standing: Some(standing) }
    }
}
