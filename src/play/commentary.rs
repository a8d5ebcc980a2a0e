//! A table in words: [`Describe`] for any game. A `ply` counts the moves made before.

use super::table::Seated;
use crate::game::Seat;
use crate::ui::Board;

#[cfg(doc)]
use crate::game::Describe;

pub trait Commentary {
    fn variant(&self) -> String;
    fn rules(&self) -> String;
    fn describe(&self, ply: usize) -> String;
    fn prompt(&self) -> String;
    fn asks_for_secret(&self) -> bool;
    fn narrate(&self, ply: usize) -> String;
    fn label(&self, ply: usize) -> String;
    fn badge(&self, ply: usize, seat: Seat) -> Option<String>;
    fn score(&self, seat: Seat) -> Option<u32>;
    fn feat(&self, seat: Seat) -> Option<String>;
    fn epilogue(&self) -> Option<String>;
}

impl<G: Board> Commentary for Seated<G> {
    fn variant(&self) -> String {
        G::variant(&self.session.options)
    }

    fn rules(&self) -> String {
        G::rules(&self.session.options)
    }

    fn describe(&self, ply: usize) -> String {
        self.session.position_at(ply).describe()
    }

    fn prompt(&self) -> String {
        self.session.position().prompt()
    }

    fn asks_for_secret(&self) -> bool {
        self.session.position().asks_for_secret()
    }

    fn narrate(&self, ply: usize) -> String {
        let (before, mv, after) = self.session.step(ply);
        before.narrate(mv, after)
    }

    fn label(&self, ply: usize) -> String {
        let (before, mv, _) = self.session.step(ply);
        before.label(mv)
    }

    fn badge(&self, ply: usize, seat: Seat) -> Option<String> {
        self.session.position_at(ply).badge(seat)
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        self.session.position().score(seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        self.session.position().feat(seat)
    }

    fn epilogue(&self) -> Option<String> {
        self.session.position().epilogue()
    }
}
