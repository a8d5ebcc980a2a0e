//! What drawing needs, and leaves behind, besides the cells of the buffer.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::{Glyphs, Input, middle, middle_row};

/// The state of every widget that can be clicked or can have the focus. Each frame has a new one.
#[derive(Debug, Default)]
pub struct Ui {
    pub glyphs: Glyphs,
    /// The colour that the accent stands for on this screen.
    pub accent: Color,
    /// Where the real cursor sits, for screen readers and magnifiers.
    pub cursor: Option<Position>,
    targets: Vec<ClickTarget>,
}

/// An area of the screen, and what a click inside it means.
#[derive(Debug)]
struct ClickTarget {
    area: Rect,
    input: Input,
}

impl Ui {
    pub fn new(glyphs: Glyphs) -> Self {
        Self { glyphs, accent: Color::Cyan, ..Self::default() }
    }

    /// Puts the real cursor at the start of an area.
    pub fn focus(&mut self, area: Rect) {
        self.cursor = Some(area.as_position());
    }

    /// Puts the real cursor in the middle of an area.
    pub fn focus_middle(&mut self, area: Rect) {
        self.focus(middle(middle_row(area), 1, 1));
    }

    /// Makes a click inside `area` mean `input`. A later target covers an earlier one.
    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.targets.push(ClickTarget { area, input });
    }

    /// What a click at `position` means.
    pub fn input_at(&self, position: Position) -> Option<Input> {
        let target = self.targets.iter().rfind(|target| target.area.contains(position))?;
        Some(target.input.clone())
    }
}
