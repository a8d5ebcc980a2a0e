//! What decides a board game after a move, in words that a player can use.

use crate::game::Pin;

#[derive(Clone, Debug, Default)]
pub struct Reason {
    /// Sentences that say how the game goes on. There are none if it is over, or is not proved.
    pub text: String,
    /// Whether the sentences name what decides the game. Otherwise they only give best play, which
    /// is of use just after a mistake.
    pub is_decisive: bool,
    /// The places on the board that the sentences speak of.
    pub pins: Vec<Pin>,
}
