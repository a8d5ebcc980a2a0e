//! The board of any game: its cursor, its keys and its picture.

use std::time::Duration;

use ratatui::prelude::*;

use super::history::{History, Playable};
use crate::game::Pin;
use crate::games::Scene;
use crate::ui::{Input, KeyHint, Mode, Ui};

pub trait AnyBoard {
    fn controls(&self) -> Controls;

    /// Moves the cursor, or returns the move that the input asks for. That move is not played.
    fn input(&mut self, input: &Input) -> Option<String>;

    fn render(&self, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui);
}

/// What [`crate::games::Board`] says of the last position and its cursor.
#[derive(Debug)]
pub struct Controls {
    pub keys: Vec<KeyHint>,
    pub mode: Mode,
    pub instruction: String,
    pub time_to_look: Duration,
}

/// Which instant of a match to draw.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub ply: usize,
    /// How far the last move's animation has come, from 0 to 1.
    pub progress: f32,
    pub shows_cursor: bool,
    pub marks: Marks,
    pub pins: &'a [Pin],
}

impl Moment<'_> {
    /// The position after `ply` moves, at rest.
    pub fn still(ply: usize) -> Self {
        Self { ply, progress: 1.0, shows_cursor: false, marks: Marks::None, pins: &[] }
    }
}

/// What a board shows on its moves, as far as that has been worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    None,
    Values,
    Weights,
}

impl<G: Playable> AnyBoard for History<G> {
    fn controls(&self) -> Controls {
        let position = self.now();
        Controls {
            keys: position.keys(&self.cursor),
            mode: position.mode(),
            instruction: position.instruction(&self.cursor),
            time_to_look: position.time_to_look(),
        }
    }

    fn input(&mut self, input: &Input) -> Option<String> {
        let position = &self.positions[self.moves.len()];
        let mv = position.input(&mut self.cursor, input)?;
        Some(mv.to_string())
    }

    fn render(&self, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Moment { ply, progress, shows_cursor, marks, pins } = moment;
        let mut scene =
            Scene { cursor: None, last: None, progress, coach: &[], weights: &[], pins };
        if shows_cursor {
            scene.cursor = Some(&self.cursor);
        }
        if ply > 0 {
            scene.last = Some((&self.positions[ply - 1], &self.moves[ply - 1]));
        }
        match marks {
            Marks::None => {}
            Marks::Values => scene.coach = &self.findings.ratings,
            Marks::Weights => scene.weights = &self.findings.weights,
        }
        self.positions[ply].render(&scene, area, buf, ui);
    }
}
