//! A table on the screen: [`Board`] for any game.

use std::time::Duration;

use super::table::{Seated, Table};
use crate::game::MoveError;
use crate::ui::{Area, Board, Canvas, Input, KeyHint, Mode, Scene};

/// Which instant of a game to draw.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How many moves have been made.
    pub ply: usize,
    /// How far the last move's animation has come, from 0 to 1.
    pub progress: f32,
    /// Whether a person can move now, so that the cursor shows.
    pub live: bool,
}

impl Moment {
    /// The position after `ply` moves, at rest and with no cursor.
    pub fn still(ply: usize) -> Self {
        Self { ply, progress: 1.0, live: false }
    }
}

pub trait Controls {
    /// Gives an input to the board. `None` if it made no move, such as when it moved the cursor.
    fn input(&mut self, input: &Input) -> Option<Result<(), MoveError>>;
    fn draw(&self, canvas: &mut Canvas, area: Area, moment: Moment);
    fn keys(&self) -> Vec<KeyHint>;
    fn mode(&self) -> Mode;
    fn instruction(&self) -> String;
    fn time_to_look(&self) -> Duration;
    fn is_timed(&self) -> bool;
    fn what_the_coach_does(&self) -> &'static str;
}

impl<G: Board> Controls for Seated<G> {
    fn input(&mut self, input: &Input) -> Option<Result<(), MoveError>> {
        let mv = self.session.position().input(&mut self.cursor, input)?;
        (!self.is_computer_turn()).then(|| self.make(mv))
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, Moment { ply, progress, live }: Moment) {
        let last = ply.checked_sub(1).map(|ply| self.session.step(ply));
        let scene = Scene {
            cursor: live.then_some(&self.cursor),
            last: last.map(|(before, mv, _)| (before, mv)),
            progress,
            coach: self.coach.as_ref().filter(|_| live),
        };
        self.session.position_at(ply).draw(&scene, &mut canvas.within(area), area);
    }

    fn keys(&self) -> Vec<KeyHint> {
        self.session.position().keys(&self.cursor)
    }

    fn mode(&self) -> Mode {
        self.session.position().mode(&self.cursor)
    }

    fn instruction(&self) -> String {
        self.session.position().instruction(&self.cursor)
    }

    fn time_to_look(&self) -> Duration {
        self.session.position().time_to_look()
    }

    fn what_the_coach_does(&self) -> &'static str {
        G::COACH
    }

    fn is_timed(&self) -> bool {
        G::TIMED && self.session.terms.players.len() == 1
    }
}
