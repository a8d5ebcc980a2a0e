//! Pixel pictures in block characters: sprites, and large letters.

use ratatui::prelude::*;

use super::side_by_side;
use crate::ui::style::{COLORS, TEXT};
use crate::ui::{Ui, middle, middle_row};

/// Each line is a character, then its five rows of five pixels.
const FONT: &str = include_str!("../../../assets/art/font.txt");

/// The width and the height of a letter of the font.
const LETTER_PIXELS: u16 = 5;

/// The pixels from the start of one letter to the start of the next.
const LETTER_PITCH: u16 = LETTER_PIXELS + 1;

/// A sprite in which no pixel is set.
const BLANK: &str = ".";

/// The scale at which [`BigText`] is ordinary text.
const ORDINARY_SCALE: u16 = 0;

/// The columns between the letters of a word that has to be drawn as ordinary text.
const ORDINARY_LETTER_GAP: u16 = 3;

/// A picture whose pixels are `scale` columns wide, and `scale` half-rows high.
pub struct Sprite<'a> {
    /// Rows of `#` and `.`, separated by spaces.
    pub pixels: &'a str,
    pub scale: u16,
    pub style: Style,
}

impl Widget for Sprite<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows: Vec<&str> = self.pixels.split(' ').collect();
        for position in area.intersection(buf.area).positions() {
            let x = (position.x - area.x) / self.scale;
            let half_row = 2 * (position.y - area.y);
            let has_top = is_pixel_set(&rows, x, half_row / self.scale);
            let has_bottom = is_pixel_set(&rows, x, (half_row + 1) / self.scale);
            let glyph = match (has_top, has_bottom) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            buf[position].set_char(glyph).set_style(self.style);
        }
    }
}

/// Whether a sprite has a `#` at this place. It has none beyond its edges.
fn is_pixel_set(rows: &[&str], x: u16, y: u16) -> bool {
    let Some(row) = rows.get(usize::from(y)) else { return false };
    row.as_bytes().get(usize::from(x)) == Some(&b'#')
}

/// The sprite of a character, if the font has one.
fn pixels_of(c: char) -> Option<&'static str> {
    if c == ' ' {
        return Some(BLANK);
    }
    FONT.lines().find_map(|line| line.strip_prefix(c)).map(str::trim)
}

/// Text in large letters, in the middle of its area. The font has capitals, digits, +, -, ! and space.
pub struct BigText<'a> {
    text: &'a str,
    scale: u16,
    /// The letters take these styles in turn.
    styles: Vec<Style>,
}

impl<'a> BigText<'a> {
    /// An odd scale needs half blocks. Without them, the next smaller one is used. At scale 0, or
    /// if the font lacks one of its characters, the text is drawn as ordinary text.
    pub fn new(text: &'a str, scale: u16, style: Style, ui: &Ui) -> Self {
        let is_in_font = text.chars().all(|c| pixels_of(c).is_some());
        let scale = if !is_in_font {
            ORDINARY_SCALE
        } else if scale % 2 == 1 && !ui.glyphs.has_detail() {
            scale - 1
        } else {
            scale
        };
        Self { text, scale, styles: vec![style] }
    }

    /// The text at the largest scale up to `most` that fits in `room`, if any does.
    pub fn fitted(text: &'a str, most: u16, room: Rect, style: Style, ui: &Ui) -> Option<Self> {
        for scale in (1..=most).rev() {
            let big = Self::new(text, scale, style, ui);
            let is_large = big.scale != ORDINARY_SCALE;
            if is_large && big.width() <= room.width && big.height() <= room.height {
                return Some(big);
            }
        }
        None
    }

    /// Gives each letter a colour of its own.
    pub fn rainbow(self) -> Self {
        let styles = COLORS.iter().map(|&color| TEXT.fg(color)).collect();
        Self { styles, ..self }
    }

    pub fn width(&self) -> u16 {
        // The last letter has no gap after it.
        let pixels = (self.text.len() as u16 * LETTER_PITCH).saturating_sub(1);
        pixels * self.scale
    }

    /// The text has 3 rows at scale 1, and 5 at scale 2.
    pub fn height(&self) -> u16 {
        let half_rows = LETTER_PIXELS * self.scale;
        half_rows.div_ceil(2)
    }

    fn style_of(&self, index: usize) -> Style {
        self.styles[index % self.styles.len()]
    }

    fn render_ordinary(&self, area: Rect, buf: &mut Buffer) {
        let is_word = self.text.contains(char::is_alphabetic);
        let gap = if is_word { ORDINARY_LETTER_GAP } else { 0 };
        let mut letters = Vec::new();
        for (index, c) in self.text.chars().enumerate() {
            letters.push(Span::styled(c.to_string(), self.style_of(index).bold()));
        }
        side_by_side(letters, gap, middle_row(area), buf);
    }

    fn render_large(&self, area: Rect, buf: &mut Buffer) {
        let text_area = middle(area, self.width(), self.height());
        for (index, c) in self.text.chars().enumerate() {
            let x = text_area.x + index as u16 * LETTER_PITCH * self.scale;
            let letter_area = Rect { x, width: LETTER_PIXELS * self.scale, ..text_area };
            let pixels = pixels_of(c).unwrap_or(BLANK);
            let sprite = Sprite { pixels, scale: self.scale, style: self.style_of(index) };
            sprite.render(letter_area.intersection(text_area), buf);
        }
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.scale == ORDINARY_SCALE {
            self.render_ordinary(area, buf);
        } else {
            self.render_large(area, buf);
        }
    }
}
