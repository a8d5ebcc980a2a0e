//! What the word games draw: letter tiles, and the clue.

use crate::ui::{Area, Canvas, Ink, big_text, big_width};

/// A tile's width and height, and the distance from one to the next. The largest is first.
const SIZES: [(i32, i32, i32); 10] = [
    (21, 10, 22),
    (16, 7, 17),
    (14, 7, 14),
    (9, 5, 10),
    (9, 5, 9),
    (7, 3, 8),
    (5, 3, 6),
    (5, 3, 5),
    (3, 3, 3),
    (1, 1, 2),
];

/// A row of letter tiles, at the largest size that fits.
#[derive(Clone, Copy, Debug)]
pub struct LetterTiles {
    first: Area,
    pitch: i32,
}

impl LetterTiles {
    /// Room for `count` tiles in the middle of `area`.
    pub fn fit(area: Area, count: usize) -> Self {
        let count = count.max(1) as i32;
        let fits =
            |&(w, h, pitch): &(i32, i32, i32)| pitch * (count - 1) + w <= area.w && h <= area.h;
        let (w, h, pitch) = SIZES.into_iter().find(fits).unwrap_or((1, 1, 1));
        Self { first: Area { w, ..area.centre(pitch * (count - 1) + w, h) }, pitch }
    }

    pub fn height(self) -> i32 {
        self.first.h
    }

    /// The same tiles, with their top at row `y`.
    pub fn at_row(self, y: i32) -> Self {
        Self { first: Area { y, ..self.first }, ..self }
    }

    /// Where a tile goes. A fraction lies between two places, for a tile that is sliding.
    pub fn place(self, index: f32) -> Area {
        Area { x: self.first.x + (index * self.pitch as f32).round() as i32, ..self.first }
    }

    /// Draws a tile. One with no letter is an empty slot.
    pub fn draw(canvas: &mut Canvas, tile: Area, letter: &str, ink: Ink, edge: Ink) {
        if tile.h > 1 {
            canvas.frame(tile, edge);
        }
        let scale = (tile.h - 3) / 2;
        if letter.is_empty() && tile.h == 1 {
            canvas.centred(tile, "_", edge);
        } else if scale > 0 && big_width(letter, scale).is_some() && !canvas.is_ascii() {
            big_text(canvas, tile, letter, scale, |_| ink);
        } else {
            let row = tile.middle_row();
            canvas.text(row.centre(Canvas::width(letter), 1).x, row.y, letter, ink.bold());
        }
    }
}

/// A word's category or clue, if it has one.
pub fn clue(canvas: &mut Canvas, mut area: Area, clue: &str) {
    if !clue.is_empty() {
        canvas.paragraph(&mut area, &format!("Clue: {clue}"), Ink::ACCENT.bold());
    }
}
