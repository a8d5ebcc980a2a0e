//! Draws the parts of a board: its cells, its marks, and the stroke through a finished line.

use super::cells::{Cell, Cells};
use super::grid::Shape;
use super::position::Mark;
use super::text::column_letter;
use crate::ui::prelude::*;

/// In a cell with at least this many rows, marks are drawn stroke by stroke on a canvas.
pub const LEAST_HEIGHT_FOR_STROKES: u16 = 5;
const TALLEST_CELL: u16 = 15;

const SMALL_X: [&str; 2] = ["▀▙▟▀", "▄▛▜▄"];
const SMALL_O: [&str; 2] = ["▟▀▀▙", "▜▄▄▛"];

pub fn color_of(mark: Mark) -> Color {
    match mark {
        Mark::X => Color::Cyan,
        Mark::O => Color::Magenta,
    }
}

/// Lays out the largest cells that fit, with lines between the rows if there is room for them.
pub fn fit_grid(area: Rect, columns: u16, rows: u16) -> Grid {
    let has_room_for_lines = area.height >= 2 * rows - 1;
    let row_gap = if has_room_for_lines { 1 } else { 0 };
    let widest = ((area.width + 1) / columns).saturating_sub(1);
    let tallest = (area.height + row_gap) / rows - row_gap;

    // A character is twice as high as it is wide, so a square cell has two columns for each row.
    let height = tallest.min(widest.div_ceil(2)).clamp(1, TALLEST_CELL);
    let padding = if height < 2 { 3 } else { 4 };
    let width = (2 * height + padding).min(widest);

    let cell = Size::new(width, height);
    let gap = Size::new(1, row_gap);
    Grid::new(area, usize::from(columns * rows), usize::from(columns), cell, gap)
}

/// Draws a letter above each column, and a number to the left of each row.
pub fn draw_coordinates(grid: &Grid, shape: Shape, buf: &mut Buffer) {
    for column in 0..shape.columns {
        let top_cell = grid.cell(column);
        let above = Rect { y: grid.area.y.saturating_sub(1), height: 1, ..top_cell };
        centered(column_letter(column), QUIET).render(above, buf);
    }
    for row in 0..shape.rows {
        let left_cell = grid.cell(row * shape.columns);
        let beside = Rect { x: grid.area.x.saturating_sub(2), ..middle_row(left_cell) };
        Span::styled((row + 1).to_string(), QUIET).render(beside, buf);
    }
}

/// Draws one character in a cell, with a space on either side where there is room.
pub fn draw_label(label: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let width = if area.width >= 3 { 3 } else { 1 };
    centered(format!("{label:^width$}"), style).render(middle_row(area), buf);
}

/// Strikes through the first `part` of a line, where 1 is all of it.
pub fn strike_through(grid: &Grid, line: Cells, part: f64, buf: &mut Buffer, ui: &Ui) {
    let (Some(first), Some(last)) = (line.first(), line.last()) else {
        return;
    };
    let from = centre_of(grid, first);
    let to = centre_of(grid, last);
    let stroke = Stroke { from, to, width: 1.1, part, color: Color::White };
    sketch(grid.area, buf, ui.glyphs, |canvas| canvas.draw(&stroke));
}

/// The centre of a cell, as fractions of the board's width and height.
fn centre_of(grid: &Grid, cell: Cell) -> (f64, f64) {
    let board = grid.area;
    let area = grid.cell(cell.index());
    let x = f64::from(area.x - board.x) + f64::from(area.width) / 2.0;
    let y = f64::from(area.y - board.y) + f64::from(area.height) / 2.0;
    (x / f64::from(board.width), y / f64::from(board.height))
}

/// An X or an O, drawn as large as its cell allows.
pub struct MarkArt {
    pub mark: Mark,
    /// How much of the mark has been drawn so far, where 1 is all of it.
    pub part: f64,
    pub is_in_final_line: bool,
}

impl StatefulWidget for MarkArt {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        if area.height >= LEAST_HEIGHT_FOR_STROKES {
            self.draw_with_strokes(area, buf, ui);
        } else {
            self.draw_with_characters(area, buf, ui);
        }
    }
}

impl MarkArt {
    fn draw_with_strokes(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let color = color_of(self.mark);
        let width = 0.75 + f64::from(area.height) * 0.13;
        let square = middle(area, area.height * 2, area.height);

        sketch(square, buf, ui.glyphs, |canvas| match self.mark {
            Mark::X => {
                // The second stroke begins when the first is finished.
                let part = self.part * 2.0;
                canvas.draw(&diagonal(0.2, width, part, color));
                canvas.draw(&diagonal(0.8, width, part - 1.0, color));
            }
            Mark::O => {
                let part = self.part;
                canvas.draw(&Ring { centre: (0.5, 0.5), radius: 0.33, width, part, color });
            }
        });
    }

    fn draw_with_characters(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let style = TEXT.fg(color_of(self.mark));
        let letter = self.mark.to_string();
        let has_room_for_blocks = area.height >= 2 && area.width >= 6;

        if let Some(big_letter) = BigText::fitted(&letter, 1, area, style, ui) {
            big_letter.render(area, buf);
        } else if has_room_for_blocks && ui.glyphs.has_detail() {
            let rows = match self.mark {
                Mark::X => SMALL_X,
                Mark::O => SMALL_O,
            };
            Text::from_iter(rows).style(style).render(middle(area, 4, 2), buf);
        } else if self.is_in_final_line {
            draw_label(&format!("={letter}="), style.bold(), area, buf);
        } else {
            // A solid tile cannot be taken for one of the coach's letters.
            draw_label(&letter, style.bold().reversed(), area, buf);
        }

        // A stroke through the line would hide so small a mark, so its cell is reversed instead.
        if self.is_in_final_line {
            buf.set_style(area, style.reversed());
        }
    }
}

/// One stroke of an X, which runs down from `start_x` to the opposite side.
fn diagonal(start_x: f64, width: f64, part: f64, color: Color) -> Stroke {
    Stroke { from: (start_x, 0.2), to: (1.0 - start_x, 0.8), width, part, color }
}
