//! The session's chance, and its memory of the words that have been dealt.

use std::collections::BTreeSet;

use crate::game::Chance;
use crate::storage::Storage;
use crate::words::WordDealer;

pub struct Dealer {
    pub chance: Chance,
    pub words: WordDealer,
    /// With a seed, nothing from earlier sessions bears on a deal, so that it always gives the same game.
    pub is_seeded: bool,
    /// The games whose dealt words have been read from storage.
    recalled_games: BTreeSet<&'static str>,
    /// The game that has dealt words which storage does not have yet.
    unstored_game: Option<&'static str>,
}

impl Dealer {
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            chance: Chance::new(seed.unwrap_or_else(Chance::fresh_seed)),
            words: WordDealer::default(),
            is_seeded: seed.is_some(),
            recalled_games: BTreeSet::new(),
            unstored_game: None,
        }
    }

    /// Forgets the words that were dealt, since another player has not seen them.
    pub fn forget_words(&mut self) {
        self.words = WordDealer::default();
        self.recalled_games.clear();
        self.unstored_game = None;
    }

    /// Adds the words that a game dealt in earlier sessions to those that are not to be dealt again.
    pub fn recall_words(&mut self, game: &'static str, storage: &mut Storage) {
        if !self.is_seeded && self.recalled_games.insert(game) {
            self.words.dealt.extend(storage.dealt(game));
        }
    }

    /// Notes which game has just been dealt, and whether that took any words.
    pub fn note_deal(&mut self, game: &'static str, has_dealt_words: bool) {
        self.unstored_game = if has_dealt_words && !self.is_seeded { Some(game) } else { None };
    }

    /// Stores the dealt words, so that a later session deals others.
    pub fn store_words(&mut self, storage: &mut Storage) {
        if let Some(game) = self.unstored_game
            && storage.remember_dealt(game, &self.words.dealt)
        {
            self.unstored_game = None;
        }
    }
}
