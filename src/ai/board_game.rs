//! What a game with nothing hidden, and with turns that alternate, can do besides.

use crate::bot::Request;
use crate::game::{Game, Weight};
use crate::stop::Stop;

/// With these, a game takes bots, and can be graded and explored. Its view is its whole position.
pub struct BoardGame<G: Game, Cache> {
    /// None, once the game is over.
    pub moves: fn(&G::View) -> Vec<G::Move>,
    pub after: fn(&G::View, &G::Move) -> G::View,
    /// The position as `analyze` reads it, and the `KEY=VALUE` words that complete it for a bot.
    pub notation: fn(&G::View) -> (String, String),
    /// The moves with which the opponent would win at once, if it were on turn. Each is stopped by
    /// making it first.
    pub threats: fn(&G::View) -> Vec<G::Move>,
    /// How many marks or sticks there are to look at.
    pub pieces: fn(&G::View) -> u32,
    /// Whether the best move is always found.
    pub is_solved: fn(&G::View) -> bool,
    /// A best line of more moves than this wins, but a quicker one may.
    pub horizon: usize,
    pub weights: Weigher<G, Cache>,
    /// How many positions have been searched with this cache.
    pub nodes: fn(&Cache) -> u64,
}

/// What `weighted` makes of each move.
type Weigher<G, Cache> =
    fn(&<G as Game>::View, &mut Cache, &Stop) -> Vec<Weight<<G as Game>::Move>>;

impl<G: Game, Cache> BoardGame<G, Cache> {
    pub fn request(&self, view: &G::View) -> Request {
        let (position, keys) = (self.notation)(view);
        let legal = (self.moves)(view).iter().map(ToString::to_string).collect();
        Request { game: G::INFO.id, position, legal, keys }
    }
}
