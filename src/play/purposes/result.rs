//! How a match ended, and the ways of entering that in the records which several purposes share.

use jiff::civil::Date;

use crate::game::{Info, Outcome, Player, Seat, Value};
use crate::play::Step;
use crate::storage::{HighScore, Played, Records};
use crate::words::{ListChoice, MetWord};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Game(Outcome),
    /// A puzzle is solved or it is not, whatever becomes of its game.
    Puzzle {
        is_solved: bool,
    },
}

impl Ending {
    /// The result for the player in a seat. In a puzzle, the person has the first seat.
    pub fn value_for(self, seat: Seat) -> Value {
        match self {
            Self::Game(outcome) => outcome.value_for(seat),
            Self::Puzzle { is_solved: true } => Outcome::Won(Seat::First).value_for(seat),
            Self::Puzzle { is_solved: false } => Outcome::Won(Seat::Second).value_for(seat),
        }
    }
}

/// How a finished match went for the player in one seat.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub info: &'static Info,
    pub id: String,
    pub seed: u64,
    pub ending: Ending,
    pub seat: Seat,
    pub opponent: Option<Player>,
    /// How hard the game was set, in words.
    pub step: String,
    /// The opponent's step, in a game that has names for them.
    pub named_step: Option<Step>,
    pub score: u32,
    pub is_assisted: bool,
    /// The winner's entry, if it may be a high score in these records.
    pub high_score: Option<HighScore>,
    pub words: Option<WordsMet>,
    pub date: Date,
}

/// The words that a player had to find, and the list that they came from.
#[derive(Clone, Debug)]
pub struct WordsMet {
    pub list: ListChoice,
    pub words: Vec<MetWord>,
}

impl GameResult {
    pub fn value(&self) -> Value {
        self.ending.value_for(self.seat)
    }

    /// Brings the player's missed words up to date.
    pub(super) fn enter_words(&self, records: &mut Records) {
        let Some(WordsMet { list, words }) = &self.words else { return };
        let name = list.name();
        // A word that has left the list could never be got right.
        if let Some(missed) = records.missed.get_mut(&name) {
            missed.retain(|word| !list.lacks(word));
        }
        records.add_words(&name, words, self.is_assisted);
    }

    /// Counts the game under the name of an opponent. Returns a sentence about any winning streak.
    pub(super) fn enter_game(&self, opponent: &str, records: &mut Records) -> Option<String> {
        let mut counts = records.add_game(Played {
            id: self.id.clone(),
            game: self.info.id.to_owned(),
            opponent: opponent.to_owned(),
            step: self.step.clone(),
            result: self.value(),
            assisted: self.is_assisted,
            date: self.date,
        });
        if let Some(step) = self.named_step.as_ref().filter(|step| step.has_own_records) {
            let steps = records.steps.entry(self.info.id.to_owned()).or_default();
            let against_step = steps.entry(step.name.clone()).or_default();
            against_step.add(self.value(), self.is_assisted);
            counts = *against_step;
        }
        if counts.streak > 1 && !self.is_assisted {
            Some(format!("{} wins in a row.", counts.streak))
        } else {
            None
        }
    }
}
