//! Four in a Row on the screen.

use super::art::Rack;
use super::cells::{ALL, COLUMNS, DIRECTIONS, ROWS, each, in_lines, line_starts, place};
use super::position::{Column, Side};
use super::rules::Four;
use crate::games::{Board, Scene};
use crate::ui::prelude::*;

/// `None` until it is first moved: it starts in the centre.
pub type Cursor = Option<Column>;

/// How far a disc has fallen, from 0 to 1: ever faster, and then with a small bounce.
fn fallen(progress: f32) -> f32 {
    const LANDING: f32 = 0.7;
    let rebound = (progress - LANDING) / (1.0 - LANDING);
    if rebound < 0.0 { (progress / LANDING).powi(2) } else { 1.0 - 0.3 * rebound * (1.0 - rebound) }
}

impl Board for Four {
    type Cursor = Cursor;

    const COLOR: Color = Color::Cyan;

    const COACH: &'static str = "marks each column W, D or L for its result";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let rack = Rack::new(area, 4, 4, ui.glyphs);
        rack.draw_frame(buf);
        for (column, stack) in ["R", "YR", "RYR", "YYYR"].into_iter().enumerate() {
            for (row, letter) in stack.chars().enumerate() {
                let side = if letter == 'R' { Side::Red } else { Side::Yellow };
                rack.draw_disc(side, column, row as f32, false, buf);
            }
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let position = &self.position;
        let rack =
            Rack::new(Rect { y: area.y + 1, ..area }.intersection(area), COLUMNS, ROWS, ui.glyphs);
        rack.draw_frame(buf);
        let is_falling = scene.in_motion().is_some();
        let line = if is_falling { 0 } else { in_lines(position.discs.theirs) };
        for at in each(ALL) {
            let (column, row) = place(at);
            let is_faint = line != 0 && line & at == 0;
            match position.owner(at).filter(|_| !(is_falling && at == position.newest())) {
                Some(side) => rack.draw_disc(side, column, row as f32, is_faint, buf),
                None => rack.draw_hole(column, row, buf),
            }
        }

        let (column, row) = place(position.newest());
        if is_falling {
            let drop = (ROWS - 1 - row) as f32 * (1.0 - fallen(scene.progress));
            rack.draw_disc(position.turn().other(), column, row as f32 + drop, false, buf);
        } else if line != 0 {
            for step in DIRECTIONS {
                for start in each(line_starts(line, step)) {
                    rack.strike([start, start << (3 * step)].map(place), buf);
                }
            }
            each(line).map(place).for_each(|cell| rack.flank(cell, ["◆", "◆"], GOOD, buf));
        } else if position.newest() != 0 {
            rack.flank((column, row), ["[", "]"], STRONG, buf);
        }

        let focus = scene.cursor.map(|cursor| cursor.unwrap_or(Column::CENTRE));
        for column in (0..COLUMNS).map(Column) {
            let (lane, is_focused) = (rack.lane(column.0), focus == Some(column));
            let head = row_above(lane);
            let number =
                label(&format!(" {column} "), if is_focused { FOCUS } else { QUIET }, head, buf);
            ui.on_click(lane.union(head), Input::Click(column.0));
            if is_focused {
                ui.focus(padded(number, 1, 0));
            }
            let Some((_, row)) = each(position.landing(column)).map(place).next() else { continue };
            let slot = middle_row(rack.slot(column.0, row));
            scene.shade(&column, Rect { height: slot.y - lane.y, ..lane }, buf);
            let aim = is_focused.then(|| Span::styled("▼", Rack::style(position.turn())));
            let between_pointers = padded(slot, is_focused.into(), 0);
            if let Some(mark) = scene.mark(&column, between_pointers.width).or(aim) {
                Line::from(mark).centered().render(slot, buf);
            }
            if is_focused {
                rack.flank((column.0, row), ["▶", "◀"], ACCENT.bold(), buf);
            }
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Column> {
        let at = cursor.unwrap_or(Column::CENTRE);
        let column = match (input, input.direction()) {
            (_, Some((across, _))) => {
                *cursor = Some(Column(stepped(at.0, across, COLUMNS)));
                return None;
            }
            _ => Column(input.pick(at.0, COLUMNS)?),
        };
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
