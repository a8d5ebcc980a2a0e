//! The trait that puts a game into sentences, for plain play, messages and the review.

use super::{Game, Seat};
use crate::prose::count;

/// Nothing said here may give away what the player on turn does not know.
///
/// ```standalone_crate
/// # use parlour::{ai, error, game, games, stop, ui};
/// # #[path = "../../examples/new_game/doubler/mod.rs"] mod doubler;
/// # use doubler::{Doubler, Step};
/// # use game::{Describe, Game, Seat, Seating, Status, Value};
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let start = Doubler::start(&Default::default(), &(), Seating::Duel { host: Seat::First })?;
/// let next = start.play(&Step::Double)?;
/// assert_eq!(start.narrate(&Step::Double, &next), "made it 4");
/// assert_eq!(next.describe(), "The number is 4.");
/// # Ok(()) }
/// ```
pub trait Describe: Game {
    /// The options in a few words: `21 sticks, take 1-4`.
    fn variant(options: &Self::Options) -> String;

    /// How to play with these options.
    fn rules(options: &Self::Options) -> String;

    /// The position, as lines that a screen reader can speak.
    fn describe(&self) -> String;

    /// What to type in plain play: `Take 1 to 4 sticks`.
    fn prompt(&self) -> String;

    /// What a move did, to follow its player's name: `took 3, leaving 18`.
    fn narrate(&self, mv: &Self::Move, after: &Self) -> String;

    /// A move's short name in a list or a hint: `take 3`.
    fn label(&self, mv: &Self::Move) -> String {
        mv.to_string()
    }

    /// A few words to show beside a seat's name, such as its mark or its score.
    fn badge(&self, _seat: Seat) -> Option<String> {
        None
    }

    /// What a seat achieved, to follow its player's name, in a game that is won on its score.
    fn feat(&self, _seat: Seat) -> Option<String> {
        None
    }

    /// What is revealed when the game is over.
    fn epilogue(&self) -> Option<String> {
        None
    }

    /// Whether what is typed now must not be echoed.
    fn asks_for_secret(&self) -> bool {
        false
    }

    /// A seat's score with its unit: `12 turns`.
    fn score_in_words(&self, seat: Seat) -> Option<String> {
        self.score(seat).map(|score| count(score, Self::INFO.measure.unit))
    }
}
