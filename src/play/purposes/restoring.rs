//! Finds the purpose that a saved game names.

use std::rc::Rc;

use super::daily::Daily;
use super::missed_words::MissedWords;
use super::own_mistakes::OwnMistake;
use super::practice::Practice;
use super::purpose::Purpose;
use super::puzzle::{Puzzle, Slot};
use super::regular::Regular;
use super::watched::Watched;
use crate::game::{Lineup, Roster, SavedGame, SavedPurpose};
use crate::play::GameKind;

pub fn restore(kind: &GameKind, saved: &SavedGame, roster: &Roster) -> Rc<dyn Purpose> {
    if roster.lineup() == Lineup::Watched {
        return Rc::new(Watched);
    }
    match saved.purpose.clone() {
        SavedPurpose::Regular => Rc::new(Regular),
        // A game against a bot is among these, since the bot does not come back with it.
        SavedPurpose::Practice => Rc::new(Practice),
        SavedPurpose::Revision => Rc::new(MissedWords),
        SavedPurpose::Mistake => Rc::new(OwnMistake),
        SavedPurpose::Daily { date, par, scored } => {
            Rc::new(Daily { date, par, unit: kind.info.measure.unit, is_scored: scored })
        }
        SavedPurpose::Puzzle { level, goal, only_move, rating, theme } => {
            let is_course = saved.id == Slot::Course.id(kind);
            let slot = if is_course { Slot::Course } else { Slot::Replay { level } };
            Rc::new(Puzzle { level, goal, only_move, rating, theme, lessons: kind.lessons(), slot })
        }
    }
}
