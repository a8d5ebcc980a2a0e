//! An ordinary game from the menu. It counts in the records, and can set a high score.

use std::rc::Rc;

use super::new_match::NewMatch;
use super::practice::Practice;
use super::purpose::Purpose;
use super::result::GameResult;
use crate::error::Result;
use crate::game::{Player, Roster, SavedPurpose};
use crate::play::{Match, Step};
use crate::storage::{Filing, Records};

pub(super) struct Regular;

/// Seats the players that the settings ask for. See [`Roster::guest_number`].
pub fn deal(mut new: NewMatch, guest_number: Option<u32>) -> Result<Match> {
    let host_seat = new.choose_host_seat();
    let roster = Roster { guest_number, ..Roster::of(&new.variant.players, host_seat) };
    new.deal(roster, Rc::new(Regular))
}

impl Purpose for Regular {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Regular
    }

    fn filing(&self) -> Option<Filing> {
        Some(Filing::CountedOnce)
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(Practice))
    }

    fn occasion(&self) -> Option<String> {
        None
    }

    fn is_regular(&self) -> bool {
        true
    }

    fn is_in_running_score(&self) -> bool {
        true
    }

    fn enter(&self, result: &GameResult, records: &mut Records) -> Option<String> {
        let opponent = match &result.opponent {
            Some(Player::Computer(difficulty)) => difficulty.name(),
            Some(Player::Human(_) | Player::Bot(_) | Player::Engine(_)) => "friend",
            None => "solo",
        };
        result.enter_words(records);
        let is_beaten =
            |step: &Step, records: &Records| step.results(records, result.info.id).has_own_win();
        let new_step = result.named_step.as_ref().filter(|step| !is_beaten(step, records));
        let streak = result.enter_game(opponent, records);

        let high_score = result.high_score.clone();
        let place = high_score.and_then(|score| records.add_score(score, result.info.measure));
        if let Some(step) = new_step
            && is_beaten(step, records)
        {
            return Some(format!("You have beaten {}!", step.name));
        }
        match place {
            Some(1) => Some("A new personal best!".to_owned()),
            Some(place) => Some(format!("That is number {place} in the high scores.")),
            None => streak,
        }
    }
}
