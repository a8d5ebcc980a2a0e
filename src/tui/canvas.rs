//! The surface that screens draw on. It clips, applies the theme, and lets no control code by.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::symbols::border;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyphs::ascii_for;
use super::{Area, Hue, Ink, Input, Theme};
use crate::prose::{printable, wrap};

/// One picture of the whole screen, and what a click on each part of it means.
#[derive(Debug, Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// Where the real cursor sits, for screen readers and magnifiers.
    pub cursor: Option<(u16, u16)>,
    targets: Vec<(Area, Input)>,
    /// Whether anything has been drawn since the buffer was last wiped.
    used: bool,
}

impl Frame {
    pub fn input_at(&self, x: i32, y: i32) -> Option<&Input> {
        self.targets.iter().rfind(|(area, _)| area.contains(x, y)).map(|(_, input)| input)
    }

    pub fn forget_targets(&mut self) {
        self.targets.clear();
    }

    /// Blanks the cells, but remembers what can be clicked. Doing this while idle saves the next
    /// key the wait.
    pub fn wipe(&mut self) {
        if std::mem::take(&mut self.used) {
            self.buffer.reset();
        }
    }
}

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
        frame.wipe();
        frame.buffer.resize(Rect::new(0, 0, width, height));
        frame.forget_targets();
        (frame.cursor, frame.used) = (None, true);
        if look.theme.paper() != Cell::EMPTY.bg {
            frame.buffer.content.iter_mut().for_each(|cell| cell.bg = look.theme.paper());
        }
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
        let (x, y) = (area.x.max(self.clip.x), area.y.max(self.clip.y));
        let (right, bottom) =
            (area.right().min(self.clip.right()), area.bottom().min(self.clip.bottom()));
        let clip = Area::new(x, y, right - x, bottom - y);
        Canvas { frame: self.frame, look: self.look, accent: self.accent, clip }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.clip.contains(x, y).then(|| self.frame.buffer.cell_mut((x as u16, y as u16)))?
    }

    /// The symbol already drawn at a place.
    pub fn symbol(&mut self, x: i32, y: i32) -> &str {
        self.cell(x, y).map_or(" ", |cell| cell.symbol())
    }

    fn set(&mut self, x: i32, y: i32, symbol: &str, ink: Ink) {
        let style = self.look.theme.style(ink, self.accent);
        let stand_in = symbol.chars().next().filter(|_| self.look.ascii).and_then(ascii_for);
        if let Some(cell) = self.cell(x, y) {
            match stand_in {
                Some(ascii) => cell.set_char(ascii),
                None => cell.set_symbol(symbol),
            };
            (cell.fg, cell.modifier) = (style.fg.unwrap_or_default(), style.add_modifier);
        }
    }

    /// Draws one of the arcade's own narrow glyphs. Anyone else's text goes through [`Canvas::text`].
    pub fn put(&mut self, x: i32, y: i32, glyph: char, ink: Ink) {
        self.set(x, y, glyph.encode_utf8(&mut [0; 4]), ink);
    }

    /// Draws text on one row, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, ink: Ink) -> i32 {
        let text = printable(text);
        if text.is_ascii() {
            (0..text.len()).for_each(|at| self.set(x + at as i32, y, &text[at..=at], ink));
            return x + text.len() as i32;
        }
        for grapheme in text.graphemes(true) {
            let columns = Self::width(grapheme);
            if columns > 0 && x + columns <= self.clip.right() {
                (1..columns).for_each(|covered| self.put(x + covered, y, ' ', ink));
                self.set(x, y, grapheme, ink);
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
        let mut bytes = [0; 4];
        let symbol = glyph.encode_utf8(&mut bytes);
        for y in area.y..area.bottom() {
            (area.x..area.right()).for_each(|x| self.set(x, y, symbol, ink));
        }
    }

    /// A rounded frame just inside an area.
    pub fn frame(&mut self, area: Area, ink: Ink) {
        self.border(area, border::ROUNDED, ink);
    }

    pub fn border(&mut self, area: Area, set: border::Set, ink: Ink) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for x in area.x + 1..right {
            self.set(x, area.y, set.horizontal_top, ink);
            self.set(x, bottom, set.horizontal_bottom, ink);
        }
        for y in area.y + 1..bottom {
            self.set(area.x, y, set.vertical_left, ink);
            self.set(right, y, set.vertical_right, ink);
        }
        self.set(area.x, area.y, set.top_left, ink);
        self.set(right, area.y, set.top_right, ink);
        self.set(area.x, bottom, set.bottom_left, ink);
        self.set(right, bottom, set.bottom_right, ink);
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
