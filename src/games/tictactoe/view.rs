//! Tic-Tac-Toe on the screen.

use super::art::{
    LEAST_HEIGHT_FOR_STROKES, MarkArt, color_of, draw_coordinates, draw_label, fit_grid,
    strike_through,
};
use super::cells::Cell;
use super::grid::Shape;
use super::position::Mark;
use super::rules::TicTacToe;
use crate::game::{Game, PinKind};
use crate::games::{Board, Scene, draw_large_mark, frame_large_place, pin_mark};
use crate::ui::prelude::*;

/// The marks in the game's picture, each with the index of its cell.
const PICTURE_MARKS: [(usize, Mark); 6] =
    [(0, Mark::X), (2, Mark::O), (4, Mark::X), (5, Mark::O), (8, Mark::X), (6, Mark::O)];

/// A new mark is drawn this many times faster than the whole animation of its move.
const MARK_SPEED: f64 = 1.6;

#[derive(Debug, Default)]
pub struct Cursor {
    /// This is `None` until the cursor first moves, since its start depends on the board's size.
    cell: Option<Cell>,
}

impl Board for TicTacToe {
    type Cursor = Cursor;

    const COLOR: Color = Color::Cyan;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let grid = fit_grid(area, 3, 3);
        grid.render(grid.area, buf);
        for (index, mark) in PICTURE_MARKS {
            let art = MarkArt { mark, part: 1.0, is_in_final_line: false };
            art.render(grid.cell(index), buf, ui);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let grid = self.draw_empty_board(area, buf);
        grid.clickable(ui);

        for cell in self.position.grid.all {
            match self.position.mark_at(cell) {
                Some(mark) => self.draw_mark(scene, mark, cell, &grid, buf, ui),
                None => self.draw_free_cell(scene, cell, &grid, buf, ui),
            }
        }

        if let Some(line) = self.position.final_line()
            && grid.cell.height >= LEAST_HEIGHT_FOR_STROKES
        {
            // The stroke is drawn in the second half of the animation.
            let part = f64::from(scene.progress) * 2.0 - 1.0;
            strike_through(&grid, line, part, buf, ui);
        }

        if let Some(cursor) = scene.cursor {
            let cell_area = grid.cell(self.cursor_cell(cursor).index());
            frame_large_place(cell_area, ACCENT, buf);
            pointers(between_pointers(cell_area), ACCENT_COLOR, buf);
            ui.focus_middle(cell_area);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Cell> {
        let shape = self.position.grid.shape;
        if let Some(step) = input.direction() {
            let from = self.cursor_cell(cursor).index();
            let to = grid_step(from, step, shape.columns, shape.size());
            cursor.cell = Some(Cell::from_index(to));
            return None;
        }

        let index = self.chosen_index(cursor, input)?;
        let cell = Cell::from_index(index);
        // A cell that is off the board is still returned, so that the rules can say why it is refused.
        if index < shape.size() {
            cursor.cell = Some(cell);
        }
        Some(cell)
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        let cell_keys = if self.position.grid.is_classic() { "1-9" } else { "b2" };
        vec![KeyHint::arrows("move"), KeyHint::choose("place"), KeyHint::Fixed(cell_keys, "place")]
    }

    fn mode(&self) -> Mode {
        if self.position.grid.is_classic() { Mode::Commands } else { Mode::Cells }
    }

    fn instruction(&self, _: &Cursor) -> String {
        let Shape { line, misere, .. } = self.position.grid.shape;
        let aim = if misere { "avoid" } else { "get" };
        format!("place an {}, and {aim} {line} in a row.", self.position.mark)
    }

    fn point(&self, cursor: &mut Cursor, &cell: &Cell) {
        cursor.cell = Some(cell);
    }
}

impl TicTacToe {
    fn cursor_cell(&self, cursor: &Cursor) -> Cell {
        cursor.cell.unwrap_or(self.position.grid.shape.middle_cell())
    }

    /// The index of the cell that an input plays in, if it plays at all.
    fn chosen_index(&self, cursor: &Cursor, input: &Input) -> Option<usize> {
        match *input {
            Input::CHOOSE => Some(self.cursor_cell(cursor).index()),
            Input::Click(index) => Some(index),
            Input::Cell(column, row) => {
                let cell = self.read(&format!("{column}{row}")).ok()?;
                Some(cell.index())
            }
            // The classic board numbers its cells from 1.
            _ if self.position.grid.is_classic() => input.digit()?.checked_sub(1),
            _ => None,
        }
    }

    /// Draws the lines, and the coordinates of a large board. It returns where the cells are.
    fn draw_empty_board(&self, area: Rect, buf: &mut Buffer) -> Grid {
        let shape = self.position.grid.shape;
        let has_coordinates = !self.position.grid.is_classic();
        let letters_height = if has_coordinates { 1 } else { 0 };
        let [_, board] = area.layout(&Layout::vertical([Length(letters_height), Fill(1)]));

        let grid = fit_grid(padded(board, 2, 0), shape.columns as u16, shape.rows as u16);
        grid.render(grid.area, buf);
        if has_coordinates {
            draw_coordinates(&grid, shape, buf);
        }
        grid
    }

    fn draw_mark(
        &self,
        scene: &Scene<Self>,
        mark: Mark,
        cell: Cell,
        grid: &Grid,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let area = grid.cell(cell.index());
        let final_line = self.position.final_line();
        let is_in_final_line = final_line.is_some_and(|line| line.contains(cell));
        let is_newest = scene.last.is_some_and(|(_before, &last_move)| last_move == cell);

        let part = if is_newest { f64::from(scene.progress) * MARK_SPEED } else { 1.0 };
        MarkArt { mark, part, is_in_final_line }.render(area, buf, ui);

        if is_newest && final_line.is_none() && area.width > 1 {
            let dot = Span::styled("•", TEXT.fg(color_of(mark)));
            dot.into_right_aligned_line().render(area, buf);
        }
    }

    fn draw_free_cell(
        &self,
        scene: &Scene<Self>,
        cell: Cell,
        grid: &Grid,
        buf: &mut Buffer,
        ui: &Ui,
    ) {
        let area = grid.cell(cell.index());
        scene.shade(&cell, area, buf);
        if scene.pins.iter().any(|pin| pin.place == cell.index()) {
            // The classic board numbers its free cells, so a number would not stand out.
            let mark = pin_mark(PinKind::Decisive);
            if !draw_large_mark(&mark, area, buf, ui) {
                draw_label(&mark.content, mark.style.reversed(), area, buf);
            }
            return;
        }
        if let Some(mark) = scene.mark(&cell, area.width)
            && draw_large_mark(&mark, area, buf, ui)
        {
            return;
        }

        let has_cursor = scene.cursor.is_some_and(|cursor| self.cursor_cell(cursor) == cell);
        if has_cursor {
            let inside = between_pointers(area);
            let label = self.free_label(scene, cell, inside.width);
            let style = if grid.cell.height < 2 { STRONG.underlined() } else { FOCUS };
            draw_label(&label.content, style, inside, buf);
        } else {
            let label = self.free_label(scene, cell, area.width);
            draw_label(&label.content, label.style, area, buf);
        }
    }

    /// What a free cell shows: the coach's mark, or else its number on the classic board.
    fn free_label(&self, scene: &Scene<Self>, cell: Cell, width: u16) -> Span<'static> {
        match scene.mark(&cell, width) {
            Some(mark) => mark,
            None if self.position.grid.is_classic() => Span::styled(cell.to_string(), QUIET),
            None => Span::styled("·", QUIET),
        }
    }
}

/// The part of a cell that lies between the cursor's pointers. They stand inside the cell if that
/// leaves room for its mark, and otherwise on the lines around it.
fn between_pointers(cell_area: Rect) -> Rect {
    let margin = if cell_area.width >= 3 { 1 } else { 0 };
    padded(cell_area, margin, 0)
}
