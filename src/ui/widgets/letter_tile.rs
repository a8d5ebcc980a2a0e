//! The tiles that the word games spell with.

use ratatui::prelude::*;

use super::{BigText, Grid, centered, framed};
use crate::ui::{Ui, middle_row};

/// A tile's width and height, and the gap to the next. The largest is first.
const LARGE: [(u16, u16, u16); 5] = [(21, 10, 1), (16, 7, 1), (14, 7, 0), (9, 5, 1), (9, 5, 0)];
const SMALL: [(u16, u16, u16); 5] = [(7, 3, 1), (5, 3, 1), (5, 3, 0), (3, 3, 0), (1, 1, 1)];

/// A row of `count` tiles in the middle of `room`, at the largest size that fits.
pub fn letter_row(room: Rect, count: usize) -> Grid {
    let fits = |&(width, height, gap): &(u16, u16, u16)| {
        (width + gap) * count as u16 <= room.width + gap && height <= room.height
    };
    let (width, height, gap) = LARGE.into_iter().chain(SMALL).find(fits).unwrap_or((1, 1, 0));
    Grid::row(room, count, Size::new(width, height), gap)
}

/// With no letter, it is an empty slot.
pub struct LetterTile<'a> {
    pub letter: &'a str,
    pub style: Style,
    pub edge: Style,
}

impl StatefulWidget for LetterTile<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let frame = framed(self.edge);
        let room = frame.inner(area);
        if area.height > 1 {
            frame.render(area, buf);
        }
        let largest = area.height.saturating_sub(3) / 2;
        match BigText::fitted(self.letter, largest, room, self.style, ui) {
            _ if self.letter.is_empty() && area.height == 1 => {
                centered("_", self.edge).render(area, buf)
            }
            Some(letter) => letter.render(area, buf),
            None => centered(self.letter, self.style.bold()).render(middle_row(area), buf),
        }
    }
}
