//! One picture of the whole screen, and what a click on each part of it means.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{Area, Input};

#[derive(Debug, Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// Where the real cursor sits, for screen readers and magnifiers.
    pub cursor: Option<(u16, u16)>,
    pub(super) targets: Vec<(Area, Input)>,
    /// Whether anything has been drawn since the buffer was last wiped.
    used: bool,
}

impl Frame {
    /// Makes this an empty picture of the given size.
    pub(super) fn begin(&mut self, (width, height): (u16, u16), paper: Color) {
        self.wipe();
        self.forget_targets();
        self.cursor = None;
        self.used = true;
        self.buffer.area = Rect::new(0, 0, width, height);
        // `Buffer::resize` clones each cell, which takes several times as long.
        self.buffer.content.resize_with(self.buffer.area.area() as usize, || Cell::EMPTY);
        if paper != Cell::EMPTY.bg {
            for cell in &mut self.buffer.content {
                cell.bg = paper;
            }
        }
    }

    pub fn input_at(&self, x: i32, y: i32) -> Option<&Input> {
        self.targets.iter().rfind(|(area, _)| area.contains(x, y)).map(|(_, input)| input)
    }

    pub fn forget_targets(&mut self) {
        self.targets.clear();
    }

    /// Blanks the cells, but remembers what can be clicked. Doing this while idle saves the next
    /// key the wait.
    pub fn wipe(&mut self) {
        if std::mem::take(&mut self.used) {
            self.buffer.reset();
        }
    }
}
