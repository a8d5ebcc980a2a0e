//! A position of any game.

use crate::error::Result;
use crate::game::{Axis, Countdown, Describe, Game, Seat, Status};

/// Each function is the one of the same name in [`Game`] or [`Describe`].
pub trait AnyPosition {
    fn status(&self) -> Status;
    fn score(&self, seat: Seat) -> Option<u32>;
    fn countdown(&self) -> Option<Countdown>;
    fn is_dead(&self) -> bool;
    fn is_full_size(&self) -> bool;

    fn describe(&self) -> String;
    fn spoken(&self) -> String;
    fn spoken_line(&self, axis: Axis, name: &str) -> Result<String>;
    fn prompt(&self) -> String;
    fn asks_for_secret(&self) -> bool;
    fn badge(&self, seat: Seat) -> Option<String>;
    fn feat(&self, seat: Seat) -> Option<String>;
    fn epilogue(&self) -> Option<String>;
}

impl<G: Describe> AnyPosition for G {
    fn status(&self) -> Status {
        Game::status(self)
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Game::score(self, seat)
    }

    fn countdown(&self) -> Option<Countdown> {
        Game::countdown(self)
    }

    fn is_dead(&self) -> bool {
        Game::is_dead(self)
    }

    fn is_full_size(&self) -> bool {
        Game::is_full_size(self)
    }

    fn describe(&self) -> String {
        Describe::describe(self)
    }

    fn spoken(&self) -> String {
        Describe::spoken(self)
    }

    fn spoken_line(&self, axis: Axis, name: &str) -> Result<String> {
        Describe::spoken_line(self, axis, name)
    }

    fn prompt(&self) -> String {
        Describe::prompt(self)
    }

    fn asks_for_secret(&self) -> bool {
        Describe::asks_for_secret(self)
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        Describe::badge(self, seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        Describe::feat(self, seat)
    }

    fn epilogue(&self) -> Option<String> {
        Describe::epilogue(self)
    }
}
