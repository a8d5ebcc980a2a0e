//! What a board game says so that a program can be graded at it.

use super::Ai;
use crate::bot::Api;
use crate::game::Setting;

/// One opponent of the ladder against which a program is rated.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// A difficulty, or one of the game's named steps.
    pub name: &'static str,
    pub rating: u32,
}

pub trait Grading: Ai {
    /// The opponents in a game that is too large to ask in full, from the weakest to perfect play.
    /// Ratings that users have noted depend on these, so they do not change.
    const LADDER: &'static [Rung] = &[
        Rung { name: "random", rating: 400 },
        Rung { name: "weighted", rating: 1000 },
        Rung { name: "optimal", rating: 1400 },
    ];

    /// The settings that change how the computer plays. The ladder ignores the player's own.
    const TUNING: &'static [Setting] = &[];

    /// How many plies ahead an exam looks to learn how far a program sees. With 0, it does not try.
    const FARTHEST_SIGHT: u32 = 0;

    /// The most moves that the game can still last. A position with fewer is quicker to search.
    fn moves_left(view: &Self::View) -> u32;

    /// A move as it is found on the game's diagram.
    fn name_on_diagram(view: &Self::View, mv: &Self::Move) -> String;

    /// The other referee whose bots can play with these options.
    fn api(_options: &Self::Options) -> Option<Api> {
        None
    }

    /// What a bot is told its side is, in a game whose sides differ.
    fn side(_view: &Self::View) -> Option<&'static str> {
        None
    }

    /// The name of the one line that this move completes, or else of the one that it blocks.
    fn line_at(_view: &Self::View, _mv: &Self::Move) -> Option<String> {
        None
    }

    /// How many plies a won or lost game lasts with best play, counting this move. It must be known
    /// up to [`Grading::FARTHEST_SIGHT`].
    fn plies_to_end(_view: &Self::View, _mv: &Self::Move, _cache: &mut Self::Cache) -> Option<u32> {
        None
    }
}
