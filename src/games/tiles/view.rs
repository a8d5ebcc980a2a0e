//! Match the Tiles on the screen.

use std::time::Duration;

use super::face::Face;
use super::rules::{Flip, Tiles};
use crate::ui::widgets::{grid_step, pointers};
use crate::ui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Scene, sprite};

#[derive(Debug, Default)]
pub struct Cursor {
    place: usize,
    /// The number that is being typed, or 0.
    typed: usize,
}

/// What a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Back,
    Up(Face),
    Taken(Face),
}

fn ink_of(face: Face) -> Ink {
    let hues = [Hue::Red, Hue::Gold, Hue::Green, Hue::Blue, Hue::Cyan, Hue::Magenta];
    Ink::hue(hues[usize::from(face.0) % hues.len()])
}

fn draw_face(canvas: &mut Canvas, mut inside: Area, face: Face, text: Ink) {
    let symbol = if canvas.is_ascii() { "" } else { face.symbol() };
    if inside.h >= 4 && inside.w >= 7 {
        let scale = ((inside.h - 1) / 3).min(inside.w / 7);
        let mut picture = inside.centre(7 * scale, 3 * scale + 1);
        canvas.centred(picture.cut_bottom(1), face.name(), text);
        sprite(canvas, (picture.x, picture.y), face.pixels(), scale, ink_of(face));
    } else if inside.h >= 2 {
        inside = inside.centre(inside.w, 2);
        canvas.centred(inside.cut_top(1), symbol, ink_of(face).bold());
        canvas.centred(inside, face.name(), text);
    } else if inside.w >= 7 && !symbol.is_empty() {
        let label = canvas.centred(inside, &format!("{symbol} {}", face.name()), text);
        canvas.text(label.x, label.y, symbol, ink_of(face).bold());
    } else {
        canvas.centred(inside, if inside.w >= 5 { face.name() } else { face.symbol() }, text);
    }
}

/// Draws a tile, and returns the room inside it.
fn draw_tile(canvas: &mut Canvas, tile: Area, side: Side) -> Area {
    let framed = tile.h >= 3;
    let inside = if framed { tile.inset(1, 1) } else { tile.row(0) };
    match side {
        Side::Back if framed => canvas.fill(inside, '░', Ink::ACCENT),
        Side::Back => {
            canvas.fill(inside, '░', Ink::ACCENT);
            canvas.left(inside, "[", Ink::ACCENT);
            canvas.right(inside, "]", Ink::ACCENT);
        }
        Side::Up(face) => draw_face(canvas, inside, face, Ink::STRONG),
        Side::Taken(face) => draw_face(canvas, inside, face, Ink::QUIET),
    }
    match side {
        Side::Back if framed => canvas.frame(tile, Ink::ACCENT),
        Side::Up(_) if framed => canvas.thick_frame(tile, Ink::TEXT),
        _ => {}
    }
    inside
}

impl Tiles {
    fn side(&self, place: usize) -> Side {
        match self.showing(place) {
            Some(face) if self.table.is_taken(place) => Side::Taken(face),
            Some(face) => Side::Up(face),
            None => Side::Back,
        }
    }

    /// Draws the tile at `place`, narrowed if it is turning over.
    fn draw_turning(
        &self,
        scene: &Scene<Self>,
        canvas: &mut Canvas,
        tile: Area,
        place: usize,
    ) -> Area {
        let now = self.side(place);
        let was = scene.in_motion().map_or(now, |(before, _)| before.side(place));
        if (was == Side::Back) == (now == Side::Back) {
            return draw_tile(canvas, tile, if scene.progress < 0.5 { was } else { now });
        }
        let turn = (scene.progress * 3.0 - 1.0).clamp(-1.0, 1.0);
        let narrow = tile.inset(((1.0 - turn.abs()) * (tile.w - 2) as f32 / 2.0) as i32, 0);
        draw_tile(&mut canvas.within(narrow), narrow, if turn < 0.0 { was } else { now })
    }
}

impl Board for Tiles {
    type Cursor = Cursor;

    const HUE: Hue = Hue::Magenta;
    const COACH: &'static str = "names the faces that have been shown";
    const TIMED: bool = true;

    fn picture(canvas: &mut Canvas, area: Area) {
        let (w, h) =
            if area.w >= 19 && area.h >= 8 { ((area.w - 1) / 2, area.h / 2) } else { (5, 3) };
        let rows = (area.h / h).min(2);
        let grid = area.centre(2 * w + 1, rows * h);
        for index in 0..2 * rows {
            let tile = Area::new(grid.x + index % 2 * (w + 1), grid.y + index / 2 * h, w, h);
            draw_tile(canvas, tile, if index % 3 == 0 { Side::Up(Face(0)) } else { Side::Back });
        }
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, area: Area) {
        let count = self.table.tiles.len() as i32;
        let columns = self.columns() as i32;
        let rows = (count + columns - 1) / columns;
        let widest = (area.w - 1) / columns;
        let tallest = area.h / rows;
        let h = tallest.min(widest - 4).clamp(1, 12);
        let pitch = widest.min(if h < 3 { 10 } else { 2 * h + 6 });
        let gap = match pitch {
            12.. => 3,
            9.. if h < 3 => 2,
            _ => 1,
        };
        let grid = area.centre(columns * pitch - gap, rows * h);
        let tile_at = |place: usize| {
            let (column, row) = (place as i32 % columns, place as i32 / columns);
            Area::new(
                grid.x + column * pitch,
                grid.y + row * h,
                pitch - gap,
                if h < 3 { 1 } else { h },
            )
        };
        for place in 0..count as usize {
            let tile = tile_at(place);
            canvas.target(tile, Input::Click(place));
            let label = self.draw_turning(scene, canvas, tile, place).middle_row();
            let focused = scene.cursor.is_some_and(|cursor| cursor.place == place);
            if self.side(place) == Side::Back && label.w >= 4 {
                let rated = scene.coach.and_then(|coach| coach.of(&Flip(place)));
                let (text, ink) = match (rated, self.table.face(place)) {
                    (Some(rated), Some(face)) if rated.odds == Some(1.0) => {
                        (format!("{}!", face.name()), Ink::GOOD.bold())
                    }
                    (Some(_), Some(face)) => (face.name().to_owned(), Ink::TEXT),
                    _ if label.w < 6 || h < 3 => (Flip(place).to_string(), Ink::TEXT),
                    _ => (format!(" {} ", Flip(place)), Ink::TEXT),
                };
                canvas.centred(label, &text, if focused { Ink::FOCUS } else { ink });
            }
        }
        if let Some(cursor) = scene.cursor {
            let tile = tile_at(cursor.place);
            pointers(canvas, tile);
            canvas.focus(tile.centre(1, 1).x, tile.middle_row().y);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Flip> {
        let count = self.table.tiles.len();
        let typed = std::mem::take(&mut cursor.typed);
        if let Some(step) = input.direction() {
            cursor.place = grid_step(cursor.place, step, self.columns(), count);
        } else if let Some(digit) = input.digit() {
            let number = [typed * 10 + digit, digit]
                .into_iter()
                .find(|number| (1..=count).contains(number))?;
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
        match self.table.up.and_then(|up| self.showing(up)) {
            Some(face) => format!("find the other {}.", face.name()),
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
