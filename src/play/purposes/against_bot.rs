//! A person against their own program. The game is never stored, since a save may not start a program.

use std::rc::Rc;

use super::new_match::NewMatch;
use super::purpose::Purpose;
use crate::error::Result;
use crate::game::{OPPONENT, Player, Roster, SavedPurpose, Settings};
use crate::play::Match;
use crate::storage::Filing;

struct AgainstBot;

/// The player's settings, as they are changed for a game with a bot in it: one of two seats.
pub fn settings(given: &Settings) -> Settings {
    given.clone().with(&Settings::only(&OPPONENT, "computer"))
}

/// The bot, or an engine, takes the computer's seat.
pub fn deal(mut new: NewMatch, bot: Player) -> Result<Match> {
    let host_seat = new.choose_host_seat();
    let usual_roster = Roster::of(&new.variant.players, host_seat);
    let roster = usual_roster.with_player(host_seat.other(), bot);
    new.deal(roster, Rc::new(AgainstBot))
}

impl Purpose for AgainstBot {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Practice
    }

    fn filing(&self) -> Option<Filing> {
        None
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        Some(Rc::new(AgainstBot))
    }

    fn occasion(&self) -> Option<String> {
        Some("practice".to_owned())
    }

    fn is_in_running_score(&self) -> bool {
        true
    }
}
