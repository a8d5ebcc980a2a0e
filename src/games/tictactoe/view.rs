//! Tic-Tac-Toe on the screen.

use super::grid::{Cell, Cells, Shape, each};
use super::position::Mark;
use super::rules::TicTacToe;
use super::text::column_letter;
use crate::ui::widgets::{grid_step, pointers, value_mark};
use crate::ui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Pen, Scene, big_text};

/// `None` until it is first moved: it starts in the middle of whatever the board is.
pub type Cursor = Option<Cell>;

fn ink_of(mark: Mark) -> Ink {
    Ink::hue(if mark == Mark::X { Hue::Cyan } else { Hue::Magenta })
}

/// Draws one character in a cell, with a space on either side where there is room.
fn draw_label(canvas: &mut Canvas, cell: Area, label: &str, ink: Ink) {
    let width = if cell.w >= 3 { 3 } else { 1 };
    canvas.centred(cell.middle_row(), &format!("{label:^width$}"), ink);
}

/// Draws the first `part` of a mark.
fn draw_mark(canvas: &mut Canvas, cell: Area, mark: Mark, part: f32, ink: Ink) {
    if cell.h < 3 {
        return draw_label(canvas, cell, &mark.to_string(), ink.bold());
    }
    if cell.h < 5 {
        let drawn = Area { h: (cell.h as f32 * part).ceil() as i32, ..cell };
        return big_text(&mut canvas.within(drawn), cell, &mark.to_string(), 1, |_| ink);
    }
    let mut pen = Pen::new(cell.at_most(cell.h * 2, cell.h), 0.75 + cell.h as f32 * 0.13);
    let (near, far) = (0.2, 0.8);
    match mark {
        Mark::X => {
            pen.line((near, near), (far, far), part * 2.0, ink);
            pen.line((far, near), (near, far), part * 2.0 - 1.0, ink);
        }
        Mark::O => pen.ring((0.5, 0.5), 0.33, part, ink),
    }
    pen.finish(canvas);
}

/// Where the cells of a board lie.
#[derive(Clone, Copy)]
struct Lattice {
    area: Area,
    columns: i32,
    cell_w: i32,
    cell_h: i32,
    /// 1 if there is room for lines between the rows.
    rule: i32,
}

impl Lattice {
    fn fit(area: Area, columns: i32, rows: i32) -> Self {
        let rule = i32::from(area.h >= 2 * rows - 1);
        let widest = (area.w + 1) / columns - 1;
        let cell_h = ((area.h + rule) / rows - rule).min((widest + 1) / 2).clamp(1, 15);
        let cell_w = (2 * cell_h + if cell_h < 3 { 3 } else { 4 }).min(widest);
        let area = area.centre(columns * (cell_w + 1) - 1, rows * (cell_h + rule) - rule);
        Self { area, columns, cell_w, cell_h, rule }
    }

    fn cell(self, cell: Cell) -> Area {
        let (column, row) = (i32::from(cell.0) % self.columns, i32::from(cell.0) / self.columns);
        let (x, y) = (column * (self.cell_w + 1), row * (self.cell_h + self.rule));
        Area::new(self.area.x + x, self.area.y + y, self.cell_w, self.cell_h)
    }

    fn draw(self, canvas: &mut Canvas) {
        let Self { area, cell_w, cell_h, .. } = self;
        let uprights = (area.x + cell_w..area.right()).step_by(cell_w as usize + 1);
        for x in uprights.clone() {
            canvas.fill(Area { x, w: 1, ..area }, '│', Ink::QUIET);
        }
        if self.rule == 0 {
            return;
        }
        for y in (area.y + cell_h..area.bottom()).step_by(cell_h as usize + 1) {
            canvas.fill(Area { y, h: 1, ..area }, '─', Ink::QUIET);
            for x in uprights.clone() {
                canvas.put(x, y, '┼', Ink::QUIET);
            }
        }
    }

    fn draw_coordinates(self, canvas: &mut Canvas, rows: usize) {
        for column in 0..self.columns as usize {
            let above = self.cell(Cell(column as u8)).row(-1);
            canvas.centred(above, &column_letter(column).to_string(), Ink::QUIET);
        }
        for row in 0..rows {
            let beside = self.cell(Cell(row as u8 * self.columns as u8)).middle_row();
            canvas.text(beside.x - 2, beside.y, &(row + 1).to_string(), Ink::QUIET);
        }
    }

    /// Strikes through the first `part` of a line.
    fn strike(self, canvas: &mut Canvas, line: Cells, part: f32) {
        let middle = |cell: Cell| {
            let Area { x, y, w, h } = self.cell(cell);
            let across = ((x - self.area.x) as f32 + w as f32 / 2.0) / self.area.w as f32;
            (across, ((y - self.area.y) as f32 + h as f32 / 2.0) / self.area.h as f32)
        };
        if let Some((from, to)) = each(line).next().zip(each(line).last()) {
            let mut pen = Pen::new(self.area, 1.1);
            pen.line(middle(from), middle(to), part, Ink::STRONG);
            pen.finish(canvas);
        }
    }
}

impl TicTacToe {
    fn cursor_cell(&self, cursor: &Cursor) -> Cell {
        let Shape { columns, rows, .. } = self.position.grid.shape;
        cursor.unwrap_or(Cell(((rows - 1) / 2 * columns + (columns - 1) / 2) as u8))
    }

    fn draw_free_cell(&self, scene: &Scene<Self>, canvas: &mut Canvas, place: Area, cell: Cell) {
        let focused = scene.cursor.is_some_and(|cursor| self.cursor_cell(cursor) == cell);
        let (label, ink) = match scene.coach.and_then(|coach| coach.of(&cell)) {
            Some(rated) => (value_mark(rated.value).0.to_owned(), value_mark(rated.value).1),
            None if self.position.grid.is_classic() => (cell.to_string(), Ink::QUIET),
            None => ("·".to_owned(), Ink::QUIET),
        };
        draw_label(canvas, place, &label, if focused { Ink::FOCUS } else { ink });
    }
}

impl Board for TicTacToe {
    type Cursor = Cursor;

    const HUE: Hue = Hue::Cyan;

    fn picture(canvas: &mut Canvas, area: Area) {
        let lattice = Lattice::fit(area, 3, 3);
        lattice.draw(canvas);
        for (cell, mark) in
            [(0, Mark::X), (2, Mark::O), (4, Mark::X), (5, Mark::O), (6, Mark::O), (8, Mark::X)]
        {
            draw_mark(canvas, lattice.cell(Cell(cell)), mark, 1.0, ink_of(mark));
        }
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, mut area: Area) {
        let grid = &self.position.grid;
        area.cut_top(i32::from(!grid.is_classic()));
        let lattice =
            Lattice::fit(area.inset(2, 0), grid.shape.columns as i32, grid.shape.rows as i32);
        lattice.draw(canvas);
        if !grid.is_classic() {
            lattice.draw_coordinates(canvas, grid.shape.rows);
        }
        let line = grid.completed(self.position.theirs).next().unwrap_or(0);
        for cell in each(grid.all) {
            let place = lattice.cell(cell);
            canvas.target(place, Input::Click(cell.index()));
            let Some(mark) = self.position.mark_at(cell) else {
                self.draw_free_cell(scene, canvas, place, cell);
                continue;
            };
            let newest = scene.last.is_some_and(|(_, &last)| last == cell);
            let struck = line & cell.bit() != 0 && place.h < 3;
            let ink = if struck { ink_of(mark).reversed() } else { ink_of(mark) };
            draw_mark(canvas, place, mark, if newest { scene.progress * 1.6 } else { 1.0 }, ink);
            if newest && line == 0 {
                canvas.put(place.right() - 1, place.y, '•', ink);
            }
        }
        if lattice.cell_h >= 3 {
            lattice.strike(canvas, line, scene.progress * 2.0 - 1.0);
        }
        if let Some(cursor) = scene.cursor {
            let place = lattice.cell(self.cursor_cell(cursor));
            pointers(canvas, place.inset(1, 0));
            canvas.focus(place.centre(1, 1).x, place.middle_row().y);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Cell> {
        let grid = &self.position.grid;
        let at = self.cursor_cell(cursor);
        if let Some(step) = input.direction() {
            *cursor =
                Some(Cell(grid_step(at.index(), step, grid.shape.columns, grid.size()) as u8));
            return None;
        }
        let index = match *input {
            Input::CHOOSE => at.index(),
            Input::Click(index) => index,
            _ => input.digit().filter(|_| grid.is_classic())?.checked_sub(1)?,
        };
        *cursor = each(grid.all).nth(index).or(*cursor);
        Some(Cell(index as u8))
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        let digits = self.position.grid.is_classic().then_some(KeyHint::Fixed("1-9", "place"));
        [KeyHint::arrows("move"), KeyHint::choose("place")].into_iter().chain(digits).collect()
    }

    fn instruction(&self, _: &Cursor) -> String {
        let Shape { line, misere, .. } = self.position.grid.shape;
        format!(
            "place an {}, and {} {line} in a row.",
            self.position.mark,
            if misere { "avoid" } else { "get" }
        )
    }

    fn point(&self, cursor: &mut Cursor, &cell: &Cell) {
        *cursor = Some(cell);
    }
}
