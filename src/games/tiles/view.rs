//! Match the Tiles on the screen.

use std::time::Duration;

use super::art::{Card, Side, inside};
use super::face::Face;
use super::rules::{Flip, Tiles};
use crate::games::{Board, Scene};
use crate::ui::prelude::*;

#[derive(Debug, Default)]
pub struct Cursor {
    place: usize,
    /// The number that is being typed, or 0.
    typed: usize,
}

impl Tiles {
    fn side(&self, place: usize) -> Side {
        match self.showing(place) {
            Some(face) if self.table.is_taken(place) => Side::Taken(face),
            Some(face) => Side::Up(face),
            None => Side::Back,
        }
    }

    /// The side that a tile shows at this instant, and its shape: it narrows as it turns over.
    fn turning(&self, scene: &Scene<Self>, place: usize, tile: Rect) -> (Side, Rect) {
        let now = self.side(place);
        let was = scene.in_motion().map_or(now, |(before, _)| before.side(place));
        if (was == Side::Back) == (now == Side::Back) {
            return (if scene.progress < 0.5 { was } else { now }, tile);
        }
        let turn = (scene.progress * 3.0 - 1.0).clamp(-1.0, 1.0);
        let margin = (1.0 - turn.abs()) * f32::from(tile.width.saturating_sub(2)) / 2.0;
        (if turn < 0.0 { was } else { now }, padded(tile, margin as u16, 0))
    }

    /// What is written on the back of a tile: its number, or the face that the coach remembers.
    fn back_label(&self, scene: &Scene<Self>, place: usize, is_roomy: bool) -> (String, Style) {
        match (scene.rating(&Flip(place)), self.table.face(place)) {
            (Some(rating), Some(_)) if rating.odds == Some(1.0) => {
                (format!("{}!", self.table.name(place)), GOOD.bold())
            }
            (Some(_), Some(_)) => (self.table.name(place).to_owned(), TEXT),
            _ if is_roomy => (format!(" {} ", Flip(place)), TEXT),
            _ => (Flip(place).to_string(), TEXT),
        }
    }

    fn fit(&self, area: Rect) -> Grid {
        let (count, columns) = (self.table.tiles.len(), self.columns());
        let widest = area.width.saturating_sub(1) / columns as u16;
        let tallest = area.height / count.div_ceil(columns) as u16;
        let height = tallest.min(widest.saturating_sub(4)).clamp(1, 12);
        let pitch = widest.min(match height {
            _ if self.has_words() => 32,
            ..3 => 10,
            _ => 2 * height + 6,
        });
        let gap = match pitch {
            ..20 if self.has_words() => 1,
            12.. => 3,
            9.. if height < 3 => 2,
            _ => 1,
        };
        let cell = Size::new(pitch.saturating_sub(gap), height);
        Grid::new(area, count, columns, cell, Size::new(gap, 0))
    }
}

impl Board for Tiles {
    type Cursor = Cursor;

    const COLOR: Color = Color::Magenta;
    const COACH: &'static str = "names the faces that have been shown";
    const TIMED: bool = true;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let is_roomy = area.width >= 19 && area.height >= 8;
        let (width, height) =
            if is_roomy { ((area.width - 1) / 2, area.height / 2) } else { (5, 3) };
        let (count, cell) = (2 * (area.height / height).min(2), Size::new(width, height));
        // Where a face goes by its name alone, it takes a short one.
        let face = (0..).map(Face).find(|face| ui.glyphs.has_detail() || face.name().len() == 3);
        for (index, tile) in Grid::new(area, count.into(), 2, cell, Size::new(1, 0)).cells() {
            let side = face.filter(|_| index % 3 == 0).map_or(Side::Back, Side::Up);
            Card { side, text: "", color: Self::COLOR }.render(tile, buf, ui);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let grid = self.fit(area);
        grid.clickable(ui);
        let focus = scene.cursor.map(|cursor| cursor.place);
        for (place, tile) in grid.cells() {
            let (side, tile) = self.turning(scene, place, tile);
            // Small tiles are chequered, so that the eye can hold a place among them.
            let is_dark =
                tile.height < 3 && (place / self.columns() + place % self.columns()) % 2 == 1;
            let color = if is_dark { Color::Blue } else { Self::COLOR };
            Card { side, text: &self.table.texts[place], color }.render(tile, buf, ui);
            let row = middle_row(inside(tile));
            if self.side(place) == Side::Back && row.width >= 4 {
                let (text, style) =
                    self.back_label(scene, place, row.width >= 6 && tile.height >= 3);
                let style = match (focus == Some(place), tile.height >= 3) {
                    (true, true) => FOCUS,
                    (false, true) => style,
                    (true, false) => STRONG,
                    (false, false) => style.fg(color).reversed(),
                };
                label(&text, style, row, buf);
            }
        }
        if let Some(tile) = focus.map(|place| grid.cell(place)) {
            pointers(tile, ACCENT_COLOR, buf);
            ui.focus_middle(tile);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Flip> {
        let count = self.table.tiles.len();
        let typed = std::mem::take(&mut cursor.typed);
        if let Some(step) = input.direction() {
            cursor.place = grid_step(cursor.place, step, self.columns(), count);
        } else if let Some(digit) = input.digit() {
            let numbers = [typed * 10 + digit, digit];
            let number = numbers.into_iter().find(|number| (1..=count).contains(number))?;
            *cursor = Cursor { place: number - 1, typed: number };
        } else if let Input::Click(place) = *input {
            cursor.place = place.min(count - 1);
        }
        matches!(*input, Input::CHOOSE | Input::Click(_)).then_some(Flip(cursor.place))
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        vec![KeyHint::arrows("move"), KeyHint::choose("turn"), KeyHint::Fixed("0-9", "go to")]
    }

    fn instruction(&self, _: &Cursor) -> String {
        match self.table.up {
            Some(up) => format!("find the {}.", self.table.twin(up)),
            None => "turn a tile.".to_owned(),
        }
    }

    fn point(&self, cursor: &mut Cursor, &Flip(place): &Flip) {
        cursor.place = place;
    }

    fn time_to_look(&self) -> Duration {
        Duration::from_millis(if self.mismatch.is_some() { 1500 } else { 700 })
    }
}
