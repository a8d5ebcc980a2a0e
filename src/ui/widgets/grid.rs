//! Cells of one size in rows and columns: a board, a table of tiles, a keyboard or a word.

use ratatui::prelude::*;

use super::{fill, stepped};
use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Input, Ui, middle, middle_row};

/// It says where each cell is. Rendered, it draws lines in the gaps between them.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    pub cell: Size,
    gap: Size,
    columns: usize,
    count: usize,
}

impl Grid {
    /// `count` cells, row by row, in the middle of `room`.
    pub fn new(room: Rect, count: usize, columns: usize, cell: Size, gap: Size) -> Self {
        let columns = columns.max(1);
        let span =
            |cells: usize, size: u16, gap: u16| (cells as u16 * (size + gap)).saturating_sub(gap);
        let width = span(columns, cell.width, gap.width);
        let height = span(count.div_ceil(columns), cell.height, gap.height);
        Self { area: middle(room, width, height), cell, gap, columns, count }
    }

    /// One row of cells.
    pub fn row(room: Rect, count: usize, cell: Size, gap: u16) -> Self {
        Self::new(room, count, count, cell, Size::new(gap, 0))
    }

    /// What does not fit in the room is cut off.
    pub fn cell(&self, index: usize) -> Rect {
        let x = self.area.x + (index % self.columns) as u16 * (self.cell.width + self.gap.width);
        let y = self.area.y + (index / self.columns) as u16 * (self.cell.height + self.gap.height);
        Rect::new(x, y, self.cell.width, self.cell.height).intersection(self.area)
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, Rect)> {
        (0..self.count).map(|index| (index, self.cell(index)))
    }

    /// Makes a click on a cell mean [`Input::Click`] with its index.
    pub fn clickable(&self, ui: &mut Ui) {
        self.cells().for_each(|(index, cell)| ui.on_click(cell, Input::Click(index)));
    }
}

impl Widget for &Grid {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ends = |count: usize, stride: usize, gap: u16| {
            (1..count).filter(move |_| gap > 0).map(move |at| self.cell((at - 1) * stride))
        };
        let upright = |cell: Rect| Rect { x: cell.right(), width: 1, ..area }.intersection(area);
        let uprights: Vec<Rect> = ends(self.columns, 1, self.gap.width).map(upright).collect();
        uprights.iter().for_each(|&upright| fill("│", QUIET, upright, buf));
        for cell in ends(self.count.div_ceil(self.columns), self.columns, self.gap.height) {
            let rule = Rect { y: cell.bottom(), height: 1, ..area }.intersection(area);
            fill("─", QUIET, rule, buf);
            uprights.iter().for_each(|line| fill("┼", QUIET, line.intersection(rule), buf));
        }
    }
}

/// Marks the item in `area` as the one that the keys act on, with an arrow on either side.
pub fn pointers(area: Rect, color: Color, buf: &mut Buffer) {
    let row = Rect { width: 1, ..middle_row(area) };
    for (x, arrow) in [(area.x.saturating_sub(1), "▶"), (area.right(), "◀")] {
        Span::styled(arrow, ACCENT.fg(color).bold()).render(Rect { x, ..row }, buf);
    }
}

/// A cursor on a grid of `count` cells, moved by an arrow, round the edges.
pub fn grid_step(at: usize, (dx, dy): (isize, isize), columns: usize, count: usize) -> usize {
    let (column, row) = (at % columns, at / columns);
    let column = stepped(column, dx, columns.min(count - row * columns));
    stepped(row, dy, (count - column).div_ceil(columns)) * columns + column
}
