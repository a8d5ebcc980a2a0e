//! The trait that holds one game's rules.

use std::fmt::{self, Debug, Display};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Dealer, Seat, Seating, Setting, SettingError, Settings, Status};
use crate::error::Error;

/// A position in a game. Positions are immutable, and all chance is drawn in [`Game::deal`], so
/// the options, the deal and the moves are the whole story of a game.
pub trait Game: Clone + 'static {
    const INFO: Info;

    /// The checked form of the game's [`Info::settings`].
    type Options: Clone;
    /// Everything that chance decided.
    type Deal: Clone + Serialize + DeserializeOwned;
    /// Its `Display` form is what [`Game::read`] takes back.
    type Move: Clone + PartialEq + Debug + Display;
    /// What the player on turn may know. It is all that the computer is given.
    type View;

    fn options(values: &Settings) -> Result<Self::Options, SettingError>;

    fn deal(options: &Self::Options, dealer: &mut Dealer) -> Result<Self::Deal, MoveError>;

    /// The opening position. A deal may come from a file, so it is checked here.
    fn start(
        options: &Self::Options,
        deal: &Self::Deal,
        seating: Seating,
    ) -> Result<Self, MoveError>;

    fn status(&self) -> Status;

    fn view(&self) -> Self::View;

    /// Reads a move as a person types it. Whether it is legal is for [`Game::play`] to say.
    fn read(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// The position after a move. It is only called while the game is on.
    fn play(&self, mv: &Self::Move) -> Result<Self, MoveError>;

    /// How a seat has done so far in [`Info::measure`], if it is scored at all.
    fn score(&self, seat: Seat) -> Option<u32>;

    /// The limit on the current round, if it is played against the clock.
    fn countdown(&self) -> Option<Countdown<Self::Move>> {
        None
    }

    /// Whether a move buys help, so that the game sets no record.
    fn is_help(_mv: &Self::Move) -> bool {
        false
    }

    /// Settings that the given ones leave no choice about. The set-up screen hides them.
    fn implied(_values: &Settings) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}

/// What the arcade needs to know about a game without playing it.
#[derive(Debug)]
pub struct Info {
    /// The name in commands, the config and saved files.
    pub id: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub seats: Seats,
    pub measure: Measure,
    pub settings: &'static [Setting],
    pub presets: &'static [Preset],
}

/// The ways in which players can sit down to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Two,
    OneOrTwo,
    /// One, or two who play the same deal in turn, the second without watching the first.
    OneAtATime,
}

/// What a game's score counts.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub unit: &'static str,
    pub better: Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Fewer,
    More,
}

impl Measure {
    /// A key by which the best score sorts first.
    pub fn rank(self, score: u32) -> i64 {
        match self.better {
            Better::Fewer => i64::from(score),
            Better::More => -i64::from(score),
        }
    }
}

/// A named set of options.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub values: &'static [(&'static str, &'static str)],
}

/// The rules hold no timer: when a round's time is up, the arcade plays `expiry`.
#[derive(Debug)]
pub struct Countdown<M> {
    /// The clock starts again whenever this number changes.
    pub round: usize,
    pub limit: Duration,
    pub expiry: M,
}

/// Why a move, a deal or a position is not allowed, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(pub String);

impl MoveError {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// For a deal that [`Game::deal`] cannot have made.
    pub fn bad_deal() -> Self {
        Self::new("The deal does not fit the game's options.")
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<MoveError> for Error {
    fn from(refusal: MoveError) -> Self {
        Self::Input(refusal.0)
    }
}
