//! What a board game says so that the textbook engines can play it, and be watched.

use super::Ai;
use super::course::Lesson;
use crate::game::Value;

pub trait Searching: Ai {
    /// The lessons of the course that are taught on this game.
    const COURSE: &'static [Lesson] = &[];

    /// The result for the side that would move next, if the game is over.
    fn result(view: &Self::View) -> Option<Value>;

    /// How good the position looks for the side to move, by the game's weights: its own cells' weights
    /// less the opponent's. A game with no weights leaves this at 0.
    fn estimate(_view: &Self::View) -> i64 {
        0
    }

    /// What the side to move is called, in a game whose sides have names.
    fn mover(_view: &Self::View) -> Option<String> {
        None
    }

    /// The options and the deal of a game that begins in this position.
    fn beginning_at(view: &Self::View, options: Self::Options) -> (Self::Options, Self::Deal);
}
