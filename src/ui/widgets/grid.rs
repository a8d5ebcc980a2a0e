//! Cells of one size in rows and columns: a board, a table of tiles, a keyboard or a word.

use ratatui::prelude::*;

use super::{fill, stepped};
use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Input, Ui, middle, middle_row};

/// A grid says where each of its cells is. Rendered, it draws lines in the gaps between them.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    /// The size of each cell.
    pub cell: Size,
    gap: Size,
    columns: usize,
    count: usize,
    is_mirrored: bool,
}

impl Grid {
    /// `count` cells, row by row, in the middle of `room`.
    pub fn new(room: Rect, count: usize, columns: usize, cell: Size, gap: Size) -> Self {
        let columns = columns.max(1);
        let rows = count.div_ceil(columns);
        let width = total_length(columns, cell.width, gap.width);
        let height = total_length(rows, cell.height, gap.height);
        Self { area: middle(room, width, height), cell, gap, columns, count, is_mirrored: false }
    }

    /// One row of cells.
    pub fn row(room: Rect, count: usize, cell: Size, gap: u16) -> Self {
        Self::new(room, count, count, cell, Size::new(gap, 0))
    }

    /// The same grid, in which each row may run from right to left.
    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// The area of one cell. What does not fit in the room is cut off.
    pub fn cell(&self, index: usize) -> Rect {
        let along = index % self.columns;
        let column = if self.is_mirrored { self.columns - 1 - along } else { along } as u16;
        let row = (index / self.columns) as u16;
        let x = self.area.x + column * (self.cell.width + self.gap.width);
        let y = self.area.y + row * (self.cell.height + self.gap.height);
        Rect::new(x, y, self.cell.width, self.cell.height).intersection(self.area)
    }

    /// The index and the area of every cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Rect)> {
        (0..self.count).map(|index| (index, self.cell(index)))
    }

    /// Makes a click on a cell mean [`Input::Click`] with its index.
    pub fn clickable(&self, ui: &mut Ui) {
        for (index, cell) in self.cells() {
            ui.on_click(cell, Input::Click(index));
        }
    }

    /// The lines between the columns, each as high as `area`.
    fn vertical_lines(&self, area: Rect) -> Vec<Rect> {
        if self.gap.width == 0 {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for column in 1..self.columns {
            let cell_before = self.cell(column - 1);
            lines.push(Rect { x: cell_before.right(), width: 1, ..area }.intersection(area));
        }
        lines
    }

    /// The lines between the rows, each as wide as `area`.
    fn horizontal_lines(&self, area: Rect) -> Vec<Rect> {
        if self.gap.height == 0 {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for row in 1..self.count.div_ceil(self.columns) {
            let cell_above = self.cell((row - 1) * self.columns);
            lines.push(Rect { y: cell_above.bottom(), height: 1, ..area }.intersection(area));
        }
        lines
    }
}

/// The length of a line of cells, with a gap between each cell and the next.
fn total_length(cells: usize, cell_length: u16, gap: u16) -> u16 {
    (cells as u16 * (cell_length + gap)).saturating_sub(gap)
}

impl Widget for &Grid {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let verticals = self.vertical_lines(area);
        for &vertical in &verticals {
            fill("│", QUIET, vertical, buf);
        }
        for horizontal in self.horizontal_lines(area) {
            fill("─", QUIET, horizontal, buf);
            for vertical in &verticals {
                fill("┼", QUIET, vertical.intersection(horizontal), buf);
            }
        }
    }
}

/// Marks the item in `area` as the one that the keys act on, with an arrow on either side.
pub fn pointers(area: Rect, color: Color, buf: &mut Buffer) {
    let style = ACCENT.fg(color).bold();
    let row = middle_row(area);
    let left = Rect { x: area.x.saturating_sub(1), width: 1, ..row };
    let right = Rect { x: area.right(), width: 1, ..row };
    Span::styled("▶", style).render(left, buf);
    Span::styled("◀", style).render(right, buf);
}

/// Moves a cursor by an arrow's step on a grid of `count` cells, round the edges. The last row may
/// be shorter than the others.
pub fn grid_step(at: usize, (dx, dy): (isize, isize), columns: usize, count: usize) -> usize {
    let row = at / columns;
    let cells_in_row = columns.min(count - row * columns);
    let new_column = stepped(at % columns, dx, cells_in_row);

    let cells_in_column = (count - new_column).div_ceil(columns);
    let new_row = stepped(row, dy, cells_in_column);
    new_row * columns + new_column
}
