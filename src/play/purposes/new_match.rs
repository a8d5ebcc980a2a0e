//! What it takes to deal a match from the player's own settings.

use std::rc::Rc;

use super::purpose::Purpose;
use crate::error::Result;
use crate::game::{Chance, Roster, Seat, fresh_id};
use crate::play::{GameKind, Match, MatchConfig, Variant};
use crate::words::WordDealer;

pub struct NewMatch<'a> {
    pub kind: &'static GameKind,
    /// Any word list of the player's own must have been read into the variant.
    pub variant: Variant,
    /// How many such matches came before this one, which matters if the players take turns to start.
    pub played_before: u64,
    pub chance: &'a mut Chance,
    pub words: &'a mut WordDealer,
}

impl NewMatch<'_> {
    /// The seat that the settings give the host, after a toss if they ask for one.
    pub(super) fn choose_host_seat(&mut self) -> Seat {
        let seats = self.kind.info.seats;
        Roster::host_seat(&self.variant.players, seats, self.played_before, self.chance)
    }

    pub(super) fn deal(self, roster: Roster, purpose: Rc<dyn Purpose>) -> Result<Match> {
        let Self { kind, variant, chance, words, .. } = self;
        let seed = chance.bits();
        let deal = kind.game.deal(&variant, chance, words)?;
        Match::new(MatchConfig { kind, id: fresh_id(), variant, roster, purpose, deal, seed })
    }
}
