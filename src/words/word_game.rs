//! The trait for games that deal words, from the built-in lists or from a player's own.

use super::{BuiltInClue, ListChoice, WordDealer, WordList};
use crate::error::Result;
use crate::game::{Chance, Game, Seat};

/// A word game never reads a file. The arcade reads the player's list, and puts it into the options.
pub trait WordGame: Game {
    const BUILT_IN_CLUE: BuiltInClue = BuiltInClue::Category;

    /// A sentence that says why the game does not suit a list's words, if it does not.
    fn objection(_list: &WordList) -> Option<&'static str> {
        None
    }

    /// The part of the options that names the player's list, and holds it.
    fn list_choice(options: &mut Self::Options) -> &mut ListChoice;

    /// Draws the words, and everything else that chance decides.
    fn deal(
        options: &Self::Options,
        chance: &mut Chance,
        dealer: &mut WordDealer,
    ) -> Result<Self::Deal>;

    /// The words that a seat has had to find so far. Those that it missed come back in later games.
    fn words_met(&self, _seat: Seat) -> Vec<MetWord> {
        Vec::new()
    }
}

/// A word that a player had to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MetWord {
    pub word: String,
    pub was_found: bool,
}
