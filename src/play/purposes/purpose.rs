//! The trait that says what a match is for. The rest of the arcade calls its methods, and does not
//! check which purpose a match has.

use std::rc::Rc;

use jiff::civil::Date;

use super::result::{Ending, GameResult};
use crate::game::{SavedPurpose, Status, Value};
use crate::play::erased::PlayedMove;
use crate::storage::{Filing, Records};

/// The defaults are those of a game that the player chose, and that counts for nothing.
pub trait Purpose {
    /// This purpose as it is written in a save.
    fn saved(&self) -> SavedPurpose;

    /// How storage tells the match from others. A match without a filing is never stored.
    fn filing(&self) -> Option<Filing>;

    /// The purpose of the new match that begins when a player goes back into this one after its end.
    /// With `None`, it is still the same match.
    fn another_go(&self) -> Option<Rc<dyn Purpose>>;

    /// What kind of match this is, in a word or two: `lesson 3`. A regular one needs no name.
    fn occasion(&self) -> Option<String>;

    /// Whether this is an ordinary game. Only then is the player offered other seats and opponents.
    fn is_regular(&self) -> bool {
        false
    }

    /// Whether the arcade set this match as a test, as it does a puzzle or a daily round. The coach
    /// then stays off until it is asked for.
    fn is_challenge(&self) -> bool {
        false
    }

    /// What a challenge asks of the player.
    fn task(&self) -> Option<String> {
        None
    }

    /// What each of the player's moves is checked for, in a puzzle.
    fn demand(&self) -> Option<Demand> {
        None
    }

    /// A sentence that gives the score to compare with, once the match is over.
    fn benchmark(&self) -> Option<String> {
        None
    }

    /// The day of the daily challenge that the match belongs to.
    fn day(&self) -> Option<Date> {
        None
    }

    /// How the match has ended, if it has, given what the rules say after these moves.
    fn ending(&self, status: Status, _moves: &[PlayedMove]) -> Option<Ending> {
        status.outcome().map(Ending::Game)
    }

    /// Whether the result is added to the score that runs until the arcade is closed.
    fn is_in_running_score(&self) -> bool {
        false
    }

    /// Enters the result in the records. Returns a sentence about anything that it achieved.
    fn enter(&self, _result: &GameResult, _records: &mut Records) -> Option<String> {
        None
    }

    /// What Enter starts once the match is over. `missed_words` is how many words of a word game's
    /// list the player has still to get right.
    fn sequel(&self, _ending: Ending, _missed_words: usize) -> Option<Sequel> {
        Some(Sequel::PlayAgain)
    }

    /// Why the unfinished match may not be deleted, if that would dodge its result.
    fn refusal_to_delete(&self, _is_assisted: bool) -> Option<&'static str> {
        None
    }
}

/// What a puzzle asks of the player, who always has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// Every move must keep this result.
    Keep(Value),
    /// Every move must keep the win, and the first must be the quickest way to it.
    QuickestWin,
    /// One move that is no mistake is enough.
    OneGoodMove,
}

/// The match that follows a finished one, unless the player chooses another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    PlayAgain,
    MoreMissedWords,
    SamePuzzle,
    NextPuzzle,
    Lesson { level: u32 },
}

impl Sequel {
    pub fn label(self) -> &'static str {
        match self {
            Self::PlayAgain => "play again",
            Self::MoreMissedWords => "go on",
            Self::SamePuzzle => "try again",
            Self::NextPuzzle | Self::Lesson { .. } => "next puzzle",
        }
    }
}
