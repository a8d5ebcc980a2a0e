//! Any game, before anyone sits down to it.

use super::game_history::GameHistory;
use crate::ai::{Report, Wanted};
use crate::arena::Tally;
use crate::error::Result;
use crate::game::{Chance, Player, Seating, SettingError, Settings};
use crate::play::variant::Variant;
use crate::stop::Stop;
use crate::words::{ListCache, WordDealer, WordList};

/// `families.rs` implements this once for each family of games.
pub trait AnyGame: Sync {
    /// Refuses settings that do not fit together.
    fn check(&self, given: &Settings) -> Result<(), SettingError>;

    /// What the settings come to, whether or not they fit together. No file is read.
    fn fill_in(&self, given: &Settings) -> Variant;

    /// Reads the player's own word list into a variant, if this is a word game and it names one.
    fn read_list(
        &self,
        _variant: &mut Variant,
        _lists: &mut ListCache,
        _stop: &Stop,
    ) -> Result<()> {
        Ok(())
    }

    /// Whether this is a word game that suits a list. An error is a sentence that says why not.
    fn suits(&self, _list: &WordList) -> Result<(), &'static str> {
        Err("This game has no words.")
    }

    /// Draws everything that chance decides.
    fn deal(
        &self,
        variant: &Variant,
        chance: &mut Chance,
        words: &mut WordDealer,
    ) -> Result<String>;

    /// A history that holds only the opening position of a deal.
    fn start(&self, variant: &Variant, deal: &str, seating: Seating) -> Result<GameHistory>;

    /// A position may decide some settings itself, so the analyst needs to know which were `given`.
    fn analyst(&self, variant: &Variant, given: Settings, wanted: Wanted) -> Analyst;

    fn selfplay(&self, selfplay: Selfplay) -> Result<Tally>;
}

/// An analyst reads positions and rates them, and keeps what it learns from one for the next.
pub type Analyst = Box<dyn FnMut(&str) -> Result<Report>>;

/// A run of games between programs.
pub struct Selfplay<'a> {
    /// There is one player for each seat.
    pub players: Vec<Player>,
    /// There is one variant for both seats, or one for each. The first is the one that is dealt.
    pub variants: Vec<Variant>,
    pub games: u64,
    pub seed: u64,
    /// This is told how many games are done, after each of them.
    pub progress: &'a mut dyn FnMut(u64),
    pub stop: &'a Stop<'a>,
}
