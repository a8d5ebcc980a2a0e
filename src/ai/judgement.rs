//! What the review says of one move.

use crate::game::{Rating, Seat, Value};

#[derive(Clone, Debug)]
pub struct Judgement<M> {
    /// A sentence about the move that does not give a better one away.
    pub note: String,
    /// What was wrong with the move, to follow its name: `threw away the win`. Bad luck is no mistake.
    pub mistake: Option<String>,
    /// The move that should have been made, if there was a better one.
    pub better: Option<Rating<M>>,
    /// What to work on, so as not to make this mistake again. It is a sentence.
    pub habit: Option<&'static str>,
    /// Whether the mistake shows only further ahead than a person can look.
    pub is_obscure: bool,
    /// How the first seat stood afterwards, from -1 (lost) to 1 (won), where that is known.
    pub standing: Option<f32>,
}

impl<M> Judgement<M> {
    /// In a board game, a seat's result with best play after the move, where that is proved.
    pub fn value_for(&self, seat: Seat) -> Option<Value> {
        let for_first_seat = match self.standing? {
            0.0 => Value::Draw,
            0.0.. => Value::Win,
            _ => Value::Loss,
        };
        Some(if seat == Seat::First { for_first_seat } else { for_first_seat.reversed() })
    }

    /// The judgement of a move that was no mistake.
    pub fn plain(note: impl Into<String>, standing: f32) -> Self {
        Self {
            note: note.into(),
            mistake: None,
            better: None,
            habit: None,
            is_obscure: false,
            standing: Some(standing),
        }
    }
}
