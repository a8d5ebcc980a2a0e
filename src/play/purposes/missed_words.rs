//! A solo game of the words that the player has missed. It counts only towards getting them right.

use std::rc::Rc;

use super::new_match::NewMatch;
use super::practice::Practice;
use super::purpose::{Purpose, Sequel};
use super::result::{Ending, GameResult};
use crate::error::Result;
use crate::game::{OPPONENT, Roster, SavedPurpose, Seat, Settings};
use crate::play::Match;
use crate::storage::{Filing, Records};
use crate::words::CATEGORY;

pub(super) struct MissedWords;

/// The player's settings, as they are changed for such a game: no opponent, and words of any category.
pub fn settings(given: &Settings) -> Settings {
    let mut settings = given.clone().with(&Settings::only(&OPPONENT, "none"));
    settings.remove(&CATEGORY);
    settings
}

pub fn deal(new: NewMatch) -> Result<Match> {
    let roster = Roster::of(&new.variant.players, Seat::First);
    new.deal(roster, Rc::new(MissedWords))
}

impl Purpose for MissedWords {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Revision
    }

    fn filing(&self) -> Option<Filing> {
        Some(Filing::Uncounted)
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(Practice))
    }

    fn occasion(&self) -> Option<String> {
        Some("missed words".to_owned())
    }

    fn is_challenge(&self) -> bool {
        true
    }

    fn task(&self) -> Option<String> {
        Some("This is a word that you missed before.".to_owned())
    }

    fn enter(&self, result: &GameResult, records: &mut Records) -> Option<String> {
        result.enter_words(records);
        None
    }

    fn sequel(&self, _ending: Ending, missed_words: usize) -> Option<Sequel> {
        Some(if missed_words > 0 { Sequel::MoreMissedWords } else { Sequel::PlayAgain })
    }
}
