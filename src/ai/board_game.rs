//! The trait for games of pure skill, in which two players take turns and nothing is hidden.

use super::{Ai, Analysis, Grading, Puzzles, Searching};
use crate::bot::MoveRequest;
use crate::game::Weight;
use crate::stop::Stop;

/// A board game takes bots, can be graded and explored, and has puzzles. Its view is its whole
/// position. No chance is dealt: a game begins from the default deal, and a puzzle from its own.
pub trait BoardGame: Ai<Deal: Default, View: Clone> + Puzzles + Grading + Searching {
    /// The best line is the quickest win if it has no more moves than this. A longer one wins too,
    /// but there may be a quicker way.
    const LONGEST_EXACT_LINE: usize = usize::MAX;

    /// The legal moves. There are none once the game is over.
    fn moves(view: &Self::View) -> Vec<Self::Move>;

    /// The position after a legal move.
    fn after(view: &Self::View, mv: &Self::Move) -> Self::View;

    /// The position as `analyze` reads it.
    fn notation(view: &Self::View) -> String;

    /// The `KEY=VALUE` words that tell a bot what the notation leaves out.
    fn bot_keys(view: &Self::View) -> String;

    /// The moves with which the opponent would win at once, if it were on turn. Each is stopped by
    /// making it first.
    fn threats(view: &Self::View) -> Vec<Self::Move>;

    /// How many marks or sticks there are to look at. A position with fewer is simpler.
    fn pieces(view: &Self::View) -> u32;

    /// Whether the search always finds the best move of this position.
    fn is_solved(_view: &Self::View) -> bool {
        true
    }

    /// What `weighted` makes of each move.
    fn weights(view: &Self::View, cache: &mut Self::Cache, stop: &Stop) -> Vec<Weight<Self::Move>>;

    /// How many positions have been searched with this cache.
    fn nodes(cache: &Self::Cache) -> u64;

    /// The position drawn in plain text, with its ratings on it, and perhaps one move marked.
    fn diagram(
        view: &Self::View,
        analysis: &Analysis<Self::Move>,
        marked: Option<&Self::Move>,
    ) -> String;

    fn is_over(view: &Self::View) -> bool {
        Self::moves(view).is_empty()
    }

    /// What a bot is sent when it is to move in this position.
    fn request(view: &Self::View) -> MoveRequest {
        MoveRequest {
            game: Self::INFO.id,
            position: Self::notation(view),
            legal: Self::moves(view).iter().map(ToString::to_string).collect(),
            keys: Self::bot_keys(view),
        }
    }
}
