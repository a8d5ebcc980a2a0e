//! The tiles that the word games spell with.

use ratatui::prelude::*;

use super::{BigText, Grid, centered, framed};
use crate::ui::direction::hold_in_place;
use crate::ui::{Ui, middle_row};

#[derive(Clone, Copy)]
struct TileSize {
    width: u16,
    height: u16,
    /// The columns between one tile and the next.
    gap: u16,
}

/// The sizes to try, the largest first.
const TILE_SIZES: [TileSize; 10] = [
    TileSize { width: 21, height: 10, gap: 1 },
    TileSize { width: 16, height: 7, gap: 1 },
    TileSize { width: 14, height: 7, gap: 0 },
    TileSize { width: 9, height: 5, gap: 1 },
    TileSize { width: 9, height: 5, gap: 0 },
    TileSize { width: 7, height: 3, gap: 1 },
    TileSize { width: 5, height: 3, gap: 1 },
    TileSize { width: 5, height: 3, gap: 0 },
    TileSize { width: 3, height: 3, gap: 0 },
    TileSize { width: 1, height: 1, gap: 1 },
];

/// The size that is used when no other fits.
const SMALLEST_TILE: TileSize = TileSize { width: 1, height: 1, gap: 0 };

impl TileSize {
    fn fits(self, count: usize, room: Rect) -> bool {
        // The last tile needs no gap after it.
        let row_width = ((self.width + self.gap) * count as u16).saturating_sub(self.gap);
        row_width <= room.width && self.height <= room.height
    }
}

/// A row of `count` tiles in the middle of `room`, at the largest size that fits.
pub fn letter_row(room: Rect, count: usize) -> Grid {
    let size = TILE_SIZES.into_iter().find(|size| size.fits(count, room)).unwrap_or(SMALLEST_TILE);
    Grid::row(room, count, Size::new(size.width, size.height), size.gap)
}

/// A letter in a frame. With no letter, it is an empty slot.
pub struct LetterTile<'a> {
    pub letter: &'a str,
    pub style: Style,
    pub edge: Style,
}

impl StatefulWidget for LetterTile<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        if area.height == 1 && self.letter.is_empty() {
            centered("_", self.edge).render(area, buf);
            return;
        }

        let frame = framed(self.edge);
        let inside = frame.inner(area);
        if area.height > 1 {
            frame.render(area, buf);
        }
        // A letter of scale 1 needs three rows inside the frame, and each further step two or more.
        let largest_scale = inside.height.saturating_sub(1) / 2;
        match BigText::fitted(self.letter, largest_scale, inside, self.style, ui) {
            Some(large_letter) => large_letter.render(area, buf),
            None => centered(self.letter, self.style.bold()).render(middle_row(area), buf),
        }
        hold_in_place(area, buf);
    }
}
