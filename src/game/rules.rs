//! The trait that holds one game's rules.

use std::fmt::{Debug, Display};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Chance, Info, Seat, Seating, Setting, SettingError, Status, Steps, Texts};
use crate::error::{Error, Result};

/// A position in a game. Positions are immutable, and all chance is drawn beforehand, in the deal.
/// So the options, the deal and the moves are the whole story of a game.
///
/// Each game is also of one family, which says how it is dealt: it is an `ai::BoardGame`, a
/// `words::WordGame` or an [`OtherGame`]. The traits' examples play Doubler, the small game in
/// `examples/new_game`.
///
/// ```standalone_crate
/// # use parlour::{ai, error, game, games, stop, ui};
/// # #[path = "../../examples/new_game/doubler/mod.rs"] mod doubler;
/// # use doubler::{Doubler, Step};
/// # use game::{Describe, Game, Seat, Seating, Status, Value};
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let start = Doubler::start(&Default::default(), &(), Seating::Duel { host: Seat::First })?;
/// let next = start.play(&start.read("double")?)?;
/// assert_eq!(next.status(), Status::Turn(Seat::Second));
/// assert_eq!(start.status(), Status::Turn(Seat::First));
/// assert_eq!(next.read("halve").unwrap_err().0, "Type add or double.");
/// # Ok(()) }
/// ```
pub trait Game: Clone + 'static {
    const INFO: Info;

    /// A struct with a field for each of [`Info::settings`], and `#[serde(default)]`.
    type Options: Default + Serialize + DeserializeOwned;
    /// Everything that chance decided.
    type Deal: Serialize + DeserializeOwned;
    /// A move's `Display` form is what [`Game::read`] takes back.
    type Move: Clone + PartialEq + Debug + Display;
    /// What the player on turn may know. It is all that the computer is given.
    type View;

    /// What tells one list of high scores from another. It is stored, so it must never change.
    fn score_key(options: &Self::Options) -> String;

    /// The opening position. A deal may come from a file, so it is checked here.
    fn start(options: &Self::Options, deal: &Self::Deal, seating: Seating) -> Result<Self>;

    fn status(&self) -> Status;

    fn view(&self) -> Self::View;

    /// Reads a move as a person types it. Whether it is legal is for [`Game::play`] to say.
    fn read(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// The position after a move. It is only called while the game is on.
    fn play(&self, mv: &Self::Move) -> Result<Self, MoveError>;

    /// How a seat has done so far in [`Info::measure`], if it is scored at all.
    fn score(&self, seat: Seat) -> Option<u32>;

    /// Whether the game must end in a draw, however badly either side plays.
    fn is_dead(&self) -> bool {
        false
    }

    /// Whether the deal is all that the options ask for. A smaller one sets no high score.
    fn is_full_size(&self) -> bool {
        true
    }

    /// What makes the game easier or harder for someone who plays it alone.
    fn steps(_options: &Self::Options) -> Option<Steps> {
        None
    }

    /// The limit on the current round, if it is played against the clock.
    fn countdown(&self) -> Option<Countdown> {
        None
    }

    /// Fills in the options whose defaults depend on others.
    fn complete(_options: &mut Self::Options) {}

    /// Settings that these options leave no choice about. The set-up screen hides them.
    fn implied(_options: &Self::Options) -> Texts<'static> {
        &[]
    }

    /// The settings that only change how `weighted` plays.
    const WEIGHTED_SETTINGS: &'static [Setting] = &[];

    /// Refuses options that do not fit together. They may not have been through [`Game::complete`].
    fn check(_options: &Self::Options) -> Result<(), SettingError> {
        Ok(())
    }
}

/// A game that is neither a board game nor a word game.
pub trait OtherGame: Game {
    /// Draws everything that chance decides.
    fn deal(options: &Self::Options, chance: &mut Chance) -> Result<Self::Deal>;
}

/// The rules hold no timer: when a round's time is up, the arcade plays the move `expiry`.
#[derive(Debug)]
pub struct Countdown {
    /// The clock starts again whenever this number changes.
    pub round: usize,
    pub limit: Duration,
    pub expiry: String,
}

/// Why a move is not allowed, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(pub String);

impl From<String> for MoveError {
    fn from(reason: String) -> Self {
        Self(reason)
    }
}

/// The error for a deal, from a file, that the game cannot have dealt.
pub fn bad_deal() -> Error {
    Error::input("The deal does not fit the game's options.")
}
