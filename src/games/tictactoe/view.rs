//! Tic-Tac-Toe on the screen.

use super::grid::{Cell, Cells, Shape, each};
use super::position::Mark;
use super::rules::TicTacToe;
use super::text::column_letter;
use crate::game::Game;
use crate::games::{Board, Scene};
use crate::ui::prelude::*;

/// `None` until it is first moved: it starts in the middle of whatever the board is.
pub type Cursor = Option<Cell>;

const SMALL_MARKS: [[&str; 2]; 2] = [["▀▙▟▀", "▄▛▜▄"], ["▟▀▀▙", "▜▄▄▛"]];

fn color_of(mark: Mark) -> Color {
    if mark == Mark::X { Color::Cyan } else { Color::Magenta }
}

/// The largest cells that fit, with lines between the rows if there is room for them.
fn fit(area: Rect, columns: u16, rows: u16) -> Grid {
    let rule = u16::from(area.height >= 2 * rows - 1);
    let widest = ((area.width + 1) / columns).saturating_sub(1);
    let height = ((area.height + rule) / rows - rule).min(widest.div_ceil(2)).clamp(1, 15);
    let width = (2 * height + if height < 2 { 3 } else { 4 }).min(widest);
    let (cell, gap) = (Size::new(width, height), Size::new(1, rule));
    Grid::new(area, (columns * rows).into(), columns.into(), cell, gap)
}

/// Draws one character in a cell, with a space on either side where there is room.
fn draw_label(label: &str, style: Style, cell: Rect, buf: &mut Buffer) {
    let width = if cell.width >= 3 { 3 } else { 1 };
    centered(format!("{label:^width$}"), style).render(middle_row(cell), buf);
}

/// A mark, of which the first `part` has been drawn.
struct MarkArt {
    mark: Mark,
    part: f64,
    /// Whether it is in the line that ended the game.
    struck: bool,
}

impl StatefulWidget for MarkArt {
    type State = Ui;

    fn render(self, cell: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Self { mark, part, struck } = self;
        let (color, letter) = (color_of(mark), mark.to_string());
        if cell.height < 5 {
            let (style, has_room) = (TEXT.fg(color), cell.height >= 2 && cell.width >= 6);
            let rows = SMALL_MARKS[mark as usize];
            match BigText::fitted(&letter, 1, cell, style, ui) {
                Some(big) => big.render(cell, buf),
                None if has_room && ui.glyphs.has_detail() => {
                    Text::from_iter(rows).style(style).render(middle(cell, 4, 2), buf)
                }
                // A solid tile cannot be taken for one of the coach's letters.
                None if struck => draw_label(&format!("={letter}="), style.bold(), cell, buf),
                None => draw_label(&letter, style.bold().reversed(), cell, buf),
            }
            // A stroke would hide so small a mark.
            if struck {
                buf.set_style(cell, style.reversed());
            }
            return;
        }
        let width = 0.75 + f64::from(cell.height) * 0.13;
        let stroke =
            |x: f64, part| Stroke { from: (x, 0.2), to: (1.0 - x, 0.8), width, part, color };
        sketch(middle(cell, cell.height * 2, cell.height), buf, ui.glyphs, |canvas| match mark {
            Mark::X => {
                canvas.draw(&stroke(0.2, part * 2.0));
                canvas.draw(&stroke(0.8, part * 2.0 - 1.0));
            }
            Mark::O => canvas.draw(&Ring { centre: (0.5, 0.5), radius: 0.33, width, part, color }),
        });
    }
}

fn draw_coordinates(grid: &Grid, Shape { columns, rows, .. }: Shape, buf: &mut Buffer) {
    for column in 0..columns {
        let above = Rect { y: grid.area.y.saturating_sub(1), height: 1, ..grid.cell(column) };
        centered(column_letter(column), QUIET).render(above, buf);
    }
    for row in 0..rows {
        let beside =
            Rect { x: grid.area.x.saturating_sub(2), ..middle_row(grid.cell(row * columns)) };
        Span::styled((row + 1).to_string(), QUIET).render(beside, buf);
    }
}

/// Strikes through the first `part` of a line.
fn strike(grid: &Grid, line: Cells, part: f64, buf: &mut Buffer, ui: &Ui) {
    let centre = |cell: Cell| {
        let (cell, board) = (grid.cell(cell.index()), grid.area);
        let x = f64::from(cell.x - board.x) + f64::from(cell.width) / 2.0;
        let y = f64::from(cell.y - board.y) + f64::from(cell.height) / 2.0;
        (x / f64::from(board.width), y / f64::from(board.height))
    };
    let Some((from, to)) = each(line).next().map(centre).zip(each(line).last().map(centre)) else {
        return;
    };
    let stroke = Stroke { from, to, width: 1.1, part, color: Color::White };
    sketch(grid.area, buf, ui.glyphs, |canvas| canvas.draw(&stroke));
}

impl TicTacToe {
    fn cursor_cell(&self, cursor: &Cursor) -> Cell {
        let Shape { columns, rows, .. } = self.position.grid.shape;
        cursor.unwrap_or(Cell(((rows - 1) / 2 * columns + (columns - 1) / 2) as u8))
    }

    /// What a free cell shows: the coach's mark, or else its number on the classic board.
    fn free_label(&self, scene: &Scene<Self>, cell: Cell, columns: u16) -> Span<'static> {
        match scene.mark(&cell, columns) {
            Some(mark) => mark,
            None if self.position.grid.is_classic() => Span::styled(cell.to_string(), QUIET),
            None => Span::styled("·", QUIET),
        }
    }
}

impl Board for TicTacToe {
    type Cursor = Cursor;

    const COLOR: Color = Color::Cyan;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let grid = fit(area, 3, 3);
        grid.render(grid.area, buf);
        for (cell, mark) in [0, 2, 4, 5, 8, 6].into_iter().zip([Mark::X, Mark::O].repeat(3)) {
            MarkArt { mark, part: 1.0, struck: false }.render(grid.cell(cell), buf, ui);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let board = &self.position.grid;
        let [_, area] =
            area.layout(&Layout::vertical([Length((!board.is_classic()).into()), Fill(1)]));
        let grid = fit(padded(area, 2, 0), board.shape.columns as u16, board.shape.rows as u16);
        grid.render(grid.area, buf);
        grid.clickable(ui);
        if !board.is_classic() {
            draw_coordinates(&grid, board.shape, buf);
        }
        let line = board.completed(self.position.theirs).next().unwrap_or(0);
        let focus = scene.cursor.map(|cursor| self.cursor_cell(cursor));
        let progress = f64::from(scene.progress);
        // The pointers stand inside a cell if that leaves room for its mark, and else on its lines.
        let pointed_at = |place: Rect| padded(place, (place.width >= 3).into(), 0);
        for (cell, (_, place)) in each(board.all).zip(grid.cells()) {
            let Some(mark) = self.position.mark_at(cell) else {
                scene.shade(&cell, place, buf);
                let room = if focus == Some(cell) { pointed_at(place) } else { place };
                let label = self.free_label(scene, cell, room.width);
                let pointed = if grid.cell.height < 2 { STRONG.underlined() } else { FOCUS };
                let style = if focus == Some(cell) { pointed } else { label.style };
                draw_label(&label.content, style, room, buf);
                continue;
            };
            let newest = scene.last.is_some_and(|(_, &last)| last == cell);
            let part = if newest { progress * 1.6 } else { 1.0 };
            MarkArt { mark, part, struck: line & cell.bit() != 0 }.render(place, buf, ui);
            if newest && line == 0 && place.width > 1 {
                let dot = Span::styled("•", TEXT.fg(color_of(mark)));
                dot.into_right_aligned_line().render(place, buf);
            }
        }
        if grid.cell.height >= 5 {
            strike(&grid, line, progress * 2.0 - 1.0, buf, ui);
        }
        if let Some(place) = focus.map(|cell| grid.cell(cell.index())) {
            pointers(pointed_at(place), ACCENT_COLOR, buf);
            ui.focus_middle(place);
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
            Input::Cell(column, row) => self.read(&format!("{column}{row}")).ok()?.index(),
            _ => input.digit().filter(|_| grid.is_classic())?.checked_sub(1)?,
        };
        *cursor = each(grid.all).nth(index).or(*cursor);
        Some(Cell(index as u8))
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        let name =
            KeyHint::Fixed(if self.position.grid.is_classic() { "1-9" } else { "b2" }, "place");
        vec![KeyHint::arrows("move"), KeyHint::choose("place"), name]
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
        *cursor = Some(cell);
    }
}
