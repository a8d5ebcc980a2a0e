//! Match the Tiles on the screen.

use std::time::Duration;

use super::art::{Card, FRAMED_HEIGHT, Side, inside, is_framed};
use super::face::{Face, MOST_PAIRS};
use super::rules::{Flip, Tiles};
use crate::games::{Board, Scene};
use crate::ui::prelude::*;

const TALLEST_TILE: u16 = 12;
/// A pitch is the width of a tile together with the gap after it.
const WIDEST_WORD_PITCH: u16 = 32;
const WIDEST_UNFRAMED_PITCH: u16 = 10;

/// The back of a tile needs this much room for a label, and more for spaces around its number.
const LABEL_WIDTH: u16 = 4;
const PADDED_LABEL_WIDTH: u16 = 6;

/// With this much room, the tiles of the menu's picture grow to fill it.
const ROOMY_MENU: Size = Size::new(19, 8);
const SMALL_MENU_TILE: Size = Size::new(5, 3);
const MENU_COLUMNS: usize = 2;
/// The pair that is face up in the menu's picture lies on a diagonal.
const MENU_PAIR: [usize; 2] = [0, 3];
/// A name of this length fits inside a small tile of the menu's picture.
const SHORT_NAME: usize = 3;

const TIME_TO_SEE_MISMATCH: Duration = Duration::from_millis(1500);
const TIME_TO_SEE_TILE: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub struct Cursor {
    place: usize,
    /// The number that is being typed, or 0.
    typed: usize,
}

impl Cursor {
    /// Goes to the tile whose number is `typed` and then `digit`, or else `digit` alone.
    fn type_digit(&mut self, typed: usize, digit: usize, count: usize) {
        for number in [typed * 10 + digit, digit] {
            if (1..=count).contains(&number) {
                *self = Self { place: number - 1, typed: number };
                return;
            }
        }
    }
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
    fn animated(&self, scene: &Scene<Self>, place: usize, tile: Rect) -> (Side, Rect) {
        let new_side = self.side(place);
        let Some((before, _)) = scene.in_motion() else { return (new_side, tile) };
        let old_side = before.side(place);

        let turns_over = old_side.is_back() != new_side.is_back();
        if !turns_over {
            let side = if scene.progress < 0.5 { old_side } else { new_side };
            return (side, tile);
        }

        // The tilt goes from -1, through 0 when the tile is edge on, to 1.
        let tilt = (scene.progress * 3.0 - 1.0).clamp(-1.0, 1.0);
        let side = if tilt < 0.0 { old_side } else { new_side };
        let margin = (1.0 - tilt.abs()) * f32::from(tile.width.saturating_sub(2)) / 2.0;
        (side, padded(tile, margin as u16, 0))
    }

    /// Small tiles are chequered, so that the eye can hold a place among them.
    fn back_color(&self, place: usize, tile: Rect) -> Color {
        let row = place / self.columns();
        let column = place % self.columns();
        let is_dark_square = (row + column) % 2 == 1;
        if is_dark_square && !is_framed(tile) { Color::Blue } else { Self::COLOR }
    }

    /// What is written on the back of a tile: the face that the coach remembers, or its number.
    fn back_label(&self, scene: &Scene<Self>, place: usize, tile: Rect) -> (String, Style) {
        if let Some(rating) = scene.rating(&Flip(place))
            && self.table.has_been_seen(place)
        {
            let name = self.table.name(place);
            let is_sure_pair = rating.odds == Some(1.0);
            if is_sure_pair {
                return (format!("{name}!"), GOOD.bold());
            }
            return (name.to_owned(), TEXT);
        }

        if is_framed(tile) && inside(tile).width >= PADDED_LABEL_WIDTH {
            (format!(" {} ", Flip(place)), TEXT)
        } else {
            (Flip(place).to_string(), TEXT)
        }
    }

    fn draw_back_label(&self, scene: &Scene<Self>, place: usize, tile: Rect, buf: &mut Buffer) {
        let row = middle_row(inside(tile));
        if row.width < LABEL_WIDTH {
            return;
        }

        let (text, usual_style) = self.back_label(scene, place, tile);
        let is_focused = scene.cursor.is_some_and(|cursor| cursor.place == place);
        let style = if is_focused && is_framed(tile) {
            FOCUS
        } else if is_focused {
            STRONG
        } else if is_framed(tile) {
            usual_style
        } else {
            usual_style.fg(self.back_color(place, tile)).reversed()
        };
        label(&text, style, row, buf);
    }

    /// Lays the tiles out, as large as the area allows.
    fn grid(&self, area: Rect) -> Grid {
        let count = self.table.tiles.len();
        let columns = self.columns();
        let rows = count.div_ceil(columns);

        let width_per_tile = area.width.saturating_sub(1) / columns as u16;
        let height_per_tile = area.height / rows as u16;
        let height = height_per_tile.min(width_per_tile.saturating_sub(4)).clamp(1, TALLEST_TILE);
        let pitch = width_per_tile.min(self.widest_pitch(height));
        let gap = self.gap(pitch, height);

        let tile = Size::new(pitch.saturating_sub(gap), height);
        Grid::new(area, count, columns, tile, Size::new(gap, 0))
    }

    fn widest_pitch(&self, height: u16) -> u16 {
        if self.has_words() {
            WIDEST_WORD_PITCH
        } else if height < FRAMED_HEIGHT {
            WIDEST_UNFRAMED_PITCH
        } else {
            // A row is as high as two columns are wide, so this tile looks about square.
            2 * height + 6
        }
    }

    /// The gap between tiles grows with their pitch, unless their words need the room.
    fn gap(&self, pitch: u16, height: u16) -> u16 {
        match pitch {
            ..20 if self.has_words() => 1,
            12.. => 3,
            9.. if height < FRAMED_HEIGHT => 2,
            _ => 1,
        }
    }
}

/// The face in the menu's picture. Where only its name can be shown, that must be a short one.
fn menu_face(ui: &Ui) -> Face {
    if ui.glyphs.has_detail() {
        return Face(0);
    }
    let mut faces = (0..MOST_PAIRS as u8).map(Face);
    faces.find(|face| face.name().len() == SHORT_NAME).unwrap_or(Face(0))
}

impl Board for Tiles {
    type Cursor = Cursor;

    const COLOR: Color = Color::Magenta;
    const COACH: &'static str = "names the faces that have been shown";
    const TIMED: bool = true;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let size = if area.width >= ROOMY_MENU.width && area.height >= ROOMY_MENU.height {
            Size::new((area.width - 1) / 2, area.height / 2)
        } else {
            SMALL_MENU_TILE
        };
        let rows = usize::from(area.height / size.height).min(2);
        let grid = Grid::new(area, rows * MENU_COLUMNS, MENU_COLUMNS, size, Size::new(1, 0));

        let face = menu_face(ui);
        for (place, tile) in grid.cells() {
            let side = if MENU_PAIR.contains(&place) { Side::Up(face) } else { Side::Back };
            Card { side, text: None, back_color: Self::COLOR }.render(tile, buf, ui);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let grid = self.grid(area);
        grid.clickable(ui);

        for (place, tile) in grid.cells() {
            let (side, tile) = self.animated(scene, place, tile);
            let back_color = self.back_color(place, tile);
            Card { side, text: self.table.text(place), back_color }.render(tile, buf, ui);
            if self.side(place).is_back() {
                self.draw_back_label(scene, place, tile, buf);
            }
        }

        if let Some(cursor) = scene.cursor {
            let tile = grid.cell(cursor.place);
            pointers(tile, ACCENT_COLOR, buf);
            ui.focus_middle(tile);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Flip> {
        let count = self.table.tiles.len();
        // Any input but another digit ends the number that was being typed.
        let typed = std::mem::take(&mut cursor.typed);

        if let Some(step) = input.direction() {
            cursor.place = grid_step(cursor.place, step, self.columns(), count);
            return None;
        }
        if let Some(digit) = input.digit() {
            cursor.type_digit(typed, digit, count);
            return None;
        }

        match *input {
            Input::CHOOSE => Some(Flip(cursor.place)),
            Input::Click(place) => {
                cursor.place = place.min(count - 1);
                Some(Flip(cursor.place))
            }
            _ => None,
        }
    }

    fn keys(&self, _: &Cursor) -> Vec<KeyHint> {
        vec![KeyHint::arrows("move"), KeyHint::choose("turn"), KeyHint::Fixed("0-9", "go to")]
    }

    fn instruction(&self, _: &Cursor) -> String {
        match self.table.first_tile {
            Some(first) => format!("find the {}.", self.table.twin_phrase(first)),
            None => "turn a tile.".to_owned(),
        }
    }

    fn point(&self, cursor: &mut Cursor, &Flip(place): &Flip) {
        cursor.place = place;
    }

    fn time_to_look(&self) -> Duration {
        if self.mismatch.is_some() { TIME_TO_SEE_MISMATCH } else { TIME_TO_SEE_TILE }
    }
}
