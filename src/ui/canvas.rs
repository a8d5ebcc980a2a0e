//! The surface that screens draw on. It clips, applies the theme, and lets no control code by.

use ratatui::buffer::Cell;
use ratatui::symbols::border;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyphs::ascii_for;
use super::theme::Brush;
use super::{Area, Frame, Hue, Ink, Input, Theme};
use crate::prose::{printable, wrap};

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub theme: Theme,
    pub ascii: bool,
}

pub struct Canvas<'a> {
    frame: &'a mut Frame,
    look: Look,
    /// What [`Ink::ACCENT`] stands for.
    pub accent: Hue,
    clip: Area,
}

impl<'a> Canvas<'a> {
    /// Starts a new picture in `frame`.
    pub fn new(frame: &'a mut Frame, (width, height): (u16, u16), look: Look) -> Self {
        frame.begin((width, height), look.theme.paper());
        Self { frame, look, accent: Hue::Cyan, clip: Area::new(0, 0, width.into(), height.into()) }
    }

    /// The part of the screen that can be drawn on.
    pub fn area(&self) -> Area {
        self.clip
    }

    pub fn is_ascii(&self) -> bool {
        self.look.ascii
    }

    /// The same canvas, with nothing drawn outside `area`.
    pub fn within(&mut self, area: Area) -> Canvas<'_> {
        let clip = area.overlap(self.clip);
        Canvas { frame: self.frame, look: self.look, accent: self.accent, clip }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        if !self.clip.contains(x, y) {
            return None;
        }
        let buffer = &mut self.frame.buffer;
        buffer.content.get_mut(y as usize * usize::from(buffer.area.width) + x as usize)
    }

    /// Whether nothing shows at a place yet.
    pub fn is_blank(&mut self, x: i32, y: i32) -> bool {
        self.cell(x, y).is_none_or(|cell| cell.symbol() == " ")
    }

    fn brush(&self, ink: Ink) -> Brush {
        self.look.theme.brush(ink, self.accent)
    }

    fn set(&mut self, x: i32, y: i32, symbol: &str, brush: Brush) {
        let stand_in =
            if self.look.ascii { symbol.chars().next().and_then(ascii_for) } else { None };
        let Some(cell) = self.cell(x, y) else { return };
        match stand_in {
            Some(ascii) => cell.set_char(ascii),
            None => cell.set_symbol(symbol),
        };
        cell.fg = brush.colour;
        cell.modifier = brush.modifier;
    }

    fn set_all(&mut self, area: Area, symbol: &str, brush: Brush) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.set(x, y, symbol, brush);
            }
        }
    }

    /// Draws one of the arcade's own narrow glyphs. Anyone else's text goes through [`Canvas::text`].
    pub fn put(&mut self, x: i32, y: i32, glyph: char, ink: Ink) {
        self.set(x, y, glyph.encode_utf8(&mut [0; 4]), self.brush(ink));
    }

    /// Draws text on one row, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, ink: Ink) -> i32 {
        let text = printable(text);
        let brush = self.brush(ink);
        if text.is_ascii() {
            for at in 0..text.len() {
                self.set(x + at as i32, y, &text[at..=at], brush);
            }
            return x + text.len() as i32;
        }
        for grapheme in text.graphemes(true) {
            let columns = Self::width(grapheme);
            if columns > 0 && x + columns <= self.clip.right() {
                self.set(x, y, grapheme, brush);
                self.set_all(Area::new(x + 1, y, columns - 1, 1), " ", brush);
            }
            x += columns;
        }
        x
    }

    pub fn width(text: &str) -> i32 {
        (if text.is_ascii() { text.len() } else { text.width() }) as i32
    }

    /// Draws text at the left of an area's first row, cut short with `…` if it is too long.
    pub fn left(&mut self, area: Area, text: &str, ink: Ink) -> i32 {
        let end = self.within(area.row(0)).text(area.x, area.y, text, ink);
        if end > area.right() && area.w > 0 {
            self.put(area.right() - 1, area.y, '…', ink);
        }
        end.min(area.right())
    }

    /// Draws text in the middle of an area's first row, and returns where it went.
    pub fn centred(&mut self, area: Area, text: &str, ink: Ink) -> Area {
        let place = area.row(0).at_most(Self::width(text), 1);
        self.left(place, text, ink);
        place
    }

    /// Draws text at the right of an area's first row, and returns where it went.
    pub fn right(&mut self, area: Area, text: &str, ink: Ink) -> Area {
        let place = area.row(0).cut_right(Self::width(text).min(area.w));
        self.left(place, text, ink);
        place
    }

    /// Wraps text at the top of an area, each line in the middle, and cuts off the rows it used.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, ink: Ink) {
        for line in wrap(text, area.w.max(1) as usize).iter().take(area.h.max(0) as usize) {
            self.centred(area.cut_top(1), line, ink);
        }
    }

    pub fn fill(&mut self, area: Area, glyph: char, ink: Ink) {
        self.set_all(area, glyph.encode_utf8(&mut [0; 4]), self.brush(ink));
    }

    pub fn clear(&mut self, area: Area) {
        self.fill(area, ' ', Ink::TEXT);
    }

    /// A rounded frame just inside an area.
    pub fn frame(&mut self, area: Area, ink: Ink) {
        self.border(area, &border::ROUNDED, ink);
    }

    pub fn thick_frame(&mut self, area: Area, ink: Ink) {
        self.border(area, &border::THICK, ink);
    }

    fn border(&mut self, area: Area, set: &border::Set, ink: Ink) {
        let brush = self.brush(ink);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        self.set_all(area.row(0), set.horizontal_top, brush);
        self.set_all(area.last_row(), set.horizontal_bottom, brush);
        self.set_all(Area { w: 1, ..area }, set.vertical_left, brush);
        self.set_all(Area { x: right, w: 1, ..area }, set.vertical_right, brush);
        self.set(area.x, area.y, set.top_left, brush);
        self.set(right, area.y, set.top_right, brush);
        self.set(area.x, bottom, set.bottom_left, brush);
        self.set(right, bottom, set.bottom_right, brush);
    }

    /// Makes a click inside `area` mean `input`. A later target covers an earlier one.
    pub fn target(&mut self, area: Area, input: Input) {
        self.frame.targets.push((area, input));
    }

    /// Puts the real cursor here.
    pub fn focus(&mut self, x: i32, y: i32) {
        if self.clip.contains(x, y) {
            self.frame.cursor = Some((x as u16, y as u16));
        }
    }
}
