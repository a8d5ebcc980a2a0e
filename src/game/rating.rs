//! What a move is worth. The AI works it out, and a board shows it.

use super::Value;

/// A move, what it is worth to the player who makes it, and why.
#[derive(Clone, Debug)]
pub struct Rating<M> {
    pub mv: M,
    /// The result with best play from here, where it is proved.
    pub value: Option<Value>,
    /// The likelihood, from 0 to 1, that the move succeeds, in a game of hidden things.
    pub odds: Option<f32>,
    /// A clause that is true of the position: `completes the top row`.
    pub why: String,
}

impl<M> Rating<M> {
    pub fn valued(mv: M, value: Option<Value>, why: impl Into<String>) -> Self {
        Self { mv, value, odds: None, why: why.into() }
    }

    pub fn likely(mv: M, odds: f32, why: impl Into<String>) -> Self {
        Self { mv, value: None, odds: Some(odds), why: why.into() }
    }

    /// The same rating, with the move as text.
    pub fn renamed(self, name: impl FnOnce(&M) -> String) -> Rating<String> {
        Rating { mv: name(&self.mv), value: self.value, odds: self.odds, why: self.why }
    }
}

/// What `weighted` makes of a move.
#[derive(Clone, Debug)]
pub struct Weight<M> {
    pub mv: M,
    pub weight: i32,
    /// Where the weight comes from, or the rule that overrides it.
    pub rule: &'static str,
    /// Whether no other move is preferred to it.
    pub is_first_choice: bool,
}

/// A mark on the board that goes with a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// Each game numbers its places in its own way.
    pub place: usize,
    pub kind: PinKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PinKind {
    /// One of the moves to come, which are counted from 1.
    Move(usize),
    /// A place that decides the game.
    Decisive,
}

impl Pin {
    pub fn numbered(place: usize, number: usize) -> Self {
        Self { place, kind: PinKind::Move(number) }
    }
}
