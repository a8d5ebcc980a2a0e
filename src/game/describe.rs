//! The trait that puts a game into sentences, for plain play, messages and the review.

use std::fmt;

use super::{Game, Rating, Seat, Value};
use crate::error::{Result, bail};
use crate::prose::{capitalised, count, joined, list};

/// How many moves of one value the coach names.
const MOST_TOLD: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    /// `Row 2, from the left: Red, empty, Yellow.` A cell that holds nothing is `None`.
    pub fn sentence(
        self,
        name: &str,
        direction: &str,
        cells: Vec<Option<impl fmt::Display>>,
    ) -> String {
        let contents = cells.into_iter().map(|cell| match cell {
            Some(piece) => piece.to_string(),
            None => "empty".to_owned(),
        });
        format!(
            "{} {name}, {direction}: {}.",
            capitalised(&self.to_string()),
            joined(contents, ", ")
        )
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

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
    /// The moves that are typed as a slash and one of these words. Where such a word is no move by
    /// itself, plain play lets the slash be left out.
    const SLASH_MOVES: &'static [&'static str] = &[];

    /// The options in a few words: `21 sticks, take 1-4`.
    fn variant(options: &Self::Options) -> String;

    /// How to play with these options.
    fn rules(options: &Self::Options) -> String;

    /// The position in plain text, which may be a grid.
    fn describe(&self) -> String;

    /// The position in sentences alone, for a screen reader.
    fn spoken(&self) -> String {
        self.describe()
    }

    /// One row or one column of the board, as a sentence.
    fn spoken_line(&self, axis: Axis, _name: &str) -> Result<String> {
        bail!("This game has no {axis}s. Type /board for the position.")
    }

    /// What the coach shows on the board, in sentences.
    fn coaching(&self, ratings: &[Rating<Self::Move>]) -> String {
        let headings = [
            (Some(Value::Win), "Wins"),
            (Some(Value::Draw), "Draws"),
            (Some(Value::Loss), "Loses"),
            (None, "Unproved"),
        ];
        let mut sentences = Vec::new();
        for (value, heading) in headings {
            let moves: Vec<_> = ratings.iter().filter(|rating| rating.value == value).collect();
            if moves.is_empty() {
                continue;
            }
            let mut labels: Vec<String> =
                moves.iter().take(MOST_TOLD).map(|rating| self.label(&rating.mv)).collect();
            if moves.len() > MOST_TOLD {
                labels.push(format!("{} more", moves.len() - MOST_TOLD));
            }
            sentences.push(format!("{heading}: {}.", list(labels, "and")));
        }
        sentences.join(" ")
    }

    /// A move's name on the board, where that is not its written form.
    fn name(_view: &Self::View, mv: &Self::Move) -> String {
        mv.to_string()
    }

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
