//! Four in a Row on the screen.

use super::art::Rack;
use super::cells::{COLUMNS, Cells, Direction, Place, ROWS};
use super::position::{Column, Side};
use super::rules::Four;
use crate::game::{Pin, PinKind};
use crate::games::{Board, Scene, draw_large_mark, frame_large_place, pin_mark};
use crate::ui::prelude::*;

/// The cursor is `None` until it is first moved, and until then it is shown in the centre column.
pub type Cursor = Option<Column>;

/// The columns of the small rack on the menu, each from the bottom up.
const MENU_STACKS: [&[Side]; 4] = [
    &[Side::Red],
    &[Side::Yellow, Side::Red],
    &[Side::Red, Side::Yellow, Side::Red],
    &[Side::Yellow, Side::Yellow, Side::Yellow, Side::Red],
];
const MENU_ROWS: usize = 4;

/// How far a disc has fallen, from 0 to 1: ever faster, and then with a small bounce.
fn fallen(progress: f32) -> f32 {
    /// The disc lands when this much of the animation has passed.
    const LANDING: f32 = 0.7;
    const BOUNCINESS: f32 = 0.3;

    if progress < LANDING {
        return (progress / LANDING).powi(2);
    }
    let rebound = (progress - LANDING) / (1.0 - LANDING);
    1.0 - BOUNCINESS * rebound * (1.0 - rebound)
}

impl Four {
    /// Draws every cell, with a hole in place of a disc that is still `falling`.
    fn draw_cells(&self, rack: &Rack, falling: Option<Cells>, buf: &mut Buffer) {
        for cell in Cells::ALL {
            match self.position.owner(cell) {
                Some(side) if falling != Some(cell) => rack.draw_disc(side, cell.place(), buf),
                _ => rack.draw_hole(cell.place(), buf),
            }
        }
    }

    fn draw_falling_disc(&self, rack: &Rack, landing: Place, progress: f32, buf: &mut Buffer) {
        let side = self.position.turn().other();
        let whole_fall = (ROWS - 1 - landing.row) as f32;
        let height = landing.row as f32 + whole_fall * (1.0 - fallen(progress));
        rack.draw_disc_at_height(side, landing.column, height, buf);
    }

    /// Dims the other discs, strikes through each line of four, and marks its discs.
    fn draw_win(&self, rack: &Rack, buf: &mut Buffer) {
        let discs = &self.position.discs;
        let winning = discs.theirs.in_lines();
        for cell in discs.taken().without(winning) {
            rack.dim(cell.place(), buf);
        }
        for direction in Direction::ALL {
            for start in winning.line_starts(direction) {
                let end = start.forward(direction, 3);
                rack.strike_through(start.place(), end.place(), buf);
            }
        }
        for cell in winning {
            rack.draw_beside(cell.place(), "◆", "◆", GOOD, buf);
        }
    }

    /// Draws what belongs to the move in a column: its weight or value, and the cursor.
    fn draw_move(
        &self,
        rack: &Rack,
        scene: &Scene<Self>,
        column: Column,
        buf: &mut Buffer,
        ui: &Ui,
    ) {
        let landing = self.position.landing(column).place();
        let lane = rack.lane(column.0);
        let place = rack.slot(landing);
        let slot = middle_row(place);
        scene.shade(&column, Rect { height: slot.y - lane.y, ..lane }, buf);

        let is_focused = focused_column(scene) == Some(column);
        let style = Rack::style(self.position.turn());
        let room = if is_focused { padded(slot, 1, 0) } else { slot };
        match scene.mark(&column, room.width) {
            Some(mark) => draw_mark(mark, place, buf, ui),
            None if is_focused => centered("▼", style).render(slot, buf),
            None => {}
        }
        if is_focused {
            frame_large_place(place, style, buf);
            rack.draw_beside(landing, "▶", "◀", ACCENT.bold(), buf);
        }
    }

    /// A move to come has the colour of its disc, and a decisive cell stands out from them.
    fn draw_pin(&self, rack: &Rack, pin: Pin, is_after_hint: bool, buf: &mut Buffer, ui: &Ui) {
        let place = Cells::with_index(pin.place).place();
        let mut mark = pin_mark(pin.kind);
        match pin.kind {
            PinKind::Move(number) => {
                let discs_before = number - 1 + usize::from(is_after_hint);
                let on_turn = self.position.turn();
                let side = if discs_before.is_multiple_of(2) { on_turn } else { on_turn.other() };
                mark.style = Rack::style(side).bold();
            }
            PinKind::Decisive => rack.draw_beside(place, "◆", "◆", mark.style, buf),
        }
        draw_mark(mark, rack.slot(place), buf, ui);
    }
}

fn draw_mark(mark: Span, place: Rect, buf: &mut Buffer, ui: &Ui) {
    if !draw_large_mark(&mark, place, buf, ui) {
        Line::from(mark).centered().render(middle_row(place), buf);
    }
}

/// The column with the cursor. There is none unless a person is on turn.
fn focused_column(scene: &Scene<Four>) -> Option<Column> {
    let cursor = scene.cursor?;
    Some(cursor.unwrap_or(Column::CENTRE))
}

/// Writes a column's number above it, and makes the two of them clickable.
fn draw_heading(rack: &Rack, scene: &Scene<Four>, column: Column, buf: &mut Buffer, ui: &mut Ui) {
    let lane = rack.lane(column.0);
    let heading = row_above(lane);
    let is_focused = focused_column(scene) == Some(column);
    let style = if is_focused { FOCUS } else { QUIET };

    let margin = u16::from(heading.width >= 3);
    let spaces = " ".repeat(margin.into());
    let number = label(&format!("{spaces}{column}{spaces}"), style, heading, buf);
    ui.on_click(lane.union(heading), Input::Click(column.0));
    if is_focused {
        ui.focus(padded(number, margin, 0));
    }
}

impl Board for Four {
    type Cursor = Cursor;

    const COLOR: Color = Color::Cyan;

    const COACH: &'static str = "marks each column W, D or L for its result";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let rack = Rack::new(area, MENU_STACKS.len(), MENU_ROWS, ui.glyphs);
        rack.draw_frame(buf);
        for (column, stack) in MENU_STACKS.into_iter().enumerate() {
            for (row, &side) in stack.iter().enumerate() {
                rack.draw_disc(side, Place { column, row }, buf);
            }
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let below_headings = Rect { y: area.y + 1, ..area }.intersection(area);
        let rack = Rack::new(below_headings, COLUMNS, ROWS, ui.glyphs);
        rack.draw_frame(buf);
        rack.draw_row_numbers(area, buf);

        let newest = self.position.newest_disc();
        let falling = if scene.in_motion().is_some() { newest } else { None };
        self.draw_cells(&rack, falling, buf);

        if let Some(cell) = falling {
            self.draw_falling_disc(&rack, cell.place(), scene.progress, buf);
        } else if self.position.discs.is_lost() {
            self.draw_win(&rack, buf);
        } else if let Some(cell) = newest {
            rack.draw_beside(cell.place(), "[", "]", STRONG, buf);
        }

        for column in (0..COLUMNS).map(Column) {
            draw_heading(&rack, scene, column, buf, ui);
            if !self.position.is_full(column) {
                self.draw_move(&rack, scene, column, buf, ui);
            }
        }
        // Pins that are shown beside the cursor belong to a hint, and follow the move that it gives.
        for &pin in scene.pins {
            self.draw_pin(&rack, pin, scene.cursor.is_some(), buf, ui);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Column> {
        let Column(current) = cursor.unwrap_or(Column::CENTRE);
        if let Some((across, _)) = input.direction() {
            *cursor = Some(Column(stepped(current, across, COLUMNS)));
            return None;
        }

        let column = Column(input.pick(current, COLUMNS)?);
        *cursor = Some(column);
        Some(column)
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        vec![KeyHint::left_right("move"), KeyHint::choose("drop"), KeyHint::Fixed("1-7", "drop")]
    }

    fn instruction(&self, _: &Cursor) -> String {
        "drop a disc, and get four in a row.".to_owned()
    }

    fn point(&self, cursor: &mut Cursor, &column: &Column) {
        *cursor = Some(column);
    }
}
