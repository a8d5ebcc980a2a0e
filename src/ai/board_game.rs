//! The trait for games of pure skill, in which two players take turns and nothing is hidden.

use super::{Ai, Analysis, BestLine, Distance, Grading, Measured, Puzzles, Reason, Searching};
use crate::bot::MoveRequest;
use crate::game::{Pin, Rating, Value, Weight};
use crate::stop::{Stop, Stoppable};

/// A board game takes bots, can be graded and explored, and has puzzles. Its view is its whole
/// position. No chance is dealt: a game begins from the default deal, and a puzzle from its own.
pub trait BoardGame: Ai<Deal: Default, View: Clone> + Puzzles + Grading + Searching {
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

    /// Whether [`Ai::best`] gives the quickest win and the slowest loss, from this position on. Only
    /// the usual [`BoardGame::measure`] asks.
    fn is_best_line_exact(view: &Self::View) -> bool {
        Self::is_solved(view)
    }

    /// The best move, if the winner hurries and the loser holds out. Like the next two functions, it
    /// may take far longer than [`Ai::best`], so play never waits for it.
    fn quickest(
        view: &Self::View,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Option<Rating<Self::Move>> {
        Self::best(view, cache, stop)
    }

    /// How long the game lasts after a move, where that can be proved. Unless a game has a quicker way,
    /// it plays the best line out.
    fn measure(
        view: &Self::View,
        mv: &Self::Move,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Stoppable<Option<Measured<Self::Move>>> {
        let rating = stop.unless_stopped(Self::rate_move(view, mv, cache, stop))?;
        let Some(rating @ Rating { value: Some(value), .. }) = rating else { return Ok(None) };
        let line = Self::best_line(view, mv, Self::best, cache, stop)?;
        if !line.ends_the_game {
            return Ok(None);
        }
        // A drawn game always fills the board.
        let is_exact = value == Value::Draw || Self::is_best_line_exact(view);
        Ok(Some(Measured { rating, distance: Distance { moves: line.moves.len(), is_exact } }))
    }

    /// What decides the game in this position, which a move has just led to. Unless a game has more to
    /// say, that is the best reply.
    fn reason(&self, cache: &mut Self::Cache, stop: &Stop) -> Stoppable<Reason> {
        let view = self.view();
        if Self::is_over(&view) {
            return Ok(Reason::default());
        }
        let best = stop.unless_stopped(Self::best(&view, cache, stop))?;
        let Some(Rating { mv, value: Some(_), why, .. }) = best else {
            return Ok(Reason::default());
        };
        let mut pins = Vec::new();
        if let Some(place) = Self::place_of(&view, &mv) {
            pins.push(Pin::numbered(place, 1));
        }
        let text = format!("The opponent's best reply is {}: {why}.", self.label(&mv));
        Ok(Reason { text, is_decisive: false, pins })
    }

    /// The place on the board where a move is made, if it has one that can be pinned.
    fn place_of(_view: &Self::View, _mv: &Self::Move) -> Option<usize> {
        None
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

    /// The move `first`, and then the moves that `best` gives, for as long as they are proved.
    fn best_line(
        view: &Self::View,
        first: &Self::Move,
        best: impl Fn(&Self::View, &mut Self::Cache, &Stop) -> Option<Rating<Self::Move>>,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Stoppable<BestLine<Self::Move>> {
        let mut moves = vec![first.clone()];
        let mut view = Self::after(view, first);
        while !Self::is_over(&view) {
            stop.check()?;
            let next = stop.unless_stopped(best(&view, cache, stop))?;
            let Some(Rating { mv, value: Some(_), .. }) = next else {
                return Ok(BestLine { moves, ends_the_game: false });
            };
            view = Self::after(&view, &mv);
            moves.push(mv);
        }
        Ok(BestLine { moves, ends_the_game: true })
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
