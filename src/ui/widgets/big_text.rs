//! Pixel pictures in block characters: sprites, and large letters.

use ratatui::prelude::*;

use super::side_by_side;
use crate::ui::style::{COLORS, TEXT};
use crate::ui::{Ui, middle, middle_row};

/// Each line is a character, then its five rows of five pixels.
const FONT: &str = include_str!("../../../assets/art/font.txt");

/// Rows of `#` and `.`, separated by spaces. A pixel is `scale` columns wide, and `scale`
/// half-rows high.
pub struct Sprite<'a> {
    pub pixels: &'a str,
    pub scale: u16,
    pub style: Style,
}

impl Widget for Sprite<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows: Vec<&[u8]> = self.pixels.split(' ').map(str::as_bytes).collect();
        let is_set = |column: u16, half_row: u16| {
            let row = rows.get(usize::from(half_row / self.scale));
            row.and_then(|row| row.get(usize::from(column / self.scale))) == Some(&b'#')
        };
        for place in area.intersection(buf.area).positions() {
            let (column, half_row) = (place.x - area.x, 2 * (place.y - area.y));
            let glyph = match (is_set(column, half_row), is_set(column, half_row + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            buf[place].set_char(glyph).set_style(self.style);
        }
    }
}

fn pixels_of(c: char) -> Option<&'static str> {
    match c {
        ' ' => Some("."),
        '#' | '.' | '\r' | '\n' => None,
        _ => FONT.split_once(c)?.1.lines().next().map(str::trim),
    }
}

/// Text in large letters, in the middle of its area. The font has capitals, digits, +, - and space.
pub struct BigText<'a> {
    text: &'a str,
    /// 0 is ordinary text.
    scale: u16,
    /// One for each letter in turn.
    styles: Vec<Style>,
}

impl<'a> BigText<'a> {
    /// An odd scale needs half blocks. Without them, the next smaller one is used.
    pub fn new(text: &'a str, scale: u16, style: Style, ui: &Ui) -> Self {
        let has_letters = text.chars().all(|c| pixels_of(c).is_some());
        let scale = if ui.glyphs.has_detail() { scale } else { scale - scale % 2 };
        Self { text, scale: if has_letters { scale } else { 0 }, styles: vec![style] }
    }

    /// The text at the largest scale up to `most` that fits in `room`, if any does.
    pub fn fitted(text: &'a str, most: u16, room: Rect, style: Style, ui: &Ui) -> Option<Self> {
        let mut sizes = (1..=most).rev().map(|scale| Self::new(text, scale, style, ui));
        sizes.find(|big| big.scale > 0 && big.width() <= room.width && big.height() <= room.height)
    }

    /// Gives each letter a colour of its own.
    pub fn rainbow(self) -> Self {
        Self { styles: COLORS.map(|color| TEXT.fg(color)).into(), ..self }
    }

    pub fn width(&self) -> u16 {
        (self.text.len() as u16 * 6).saturating_sub(1) * self.scale
    }

    /// 3 rows at scale 1, and 5 at scale 2.
    pub fn height(&self) -> u16 {
        (5 * self.scale).div_ceil(2)
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.scale == 0 {
            let gap = if self.text.contains(char::is_alphabetic) { 3 } else { 0 };
            let letters = self.text.chars().zip(self.styles.iter().cycle());
            let letters = letters.map(|(c, style)| Span::styled(c.to_string(), style.bold()));
            return drop(side_by_side(letters.collect(), gap, middle_row(area), buf));
        }
        let place = middle(area, self.width(), self.height());
        for ((index, c), &style) in (0..).zip(self.text.chars()).zip(self.styles.iter().cycle()) {
            let letter =
                Rect { x: place.x + index * 6 * self.scale, width: 5 * self.scale, ..place };
            let sprite = Sprite { pixels: pixels_of(c).unwrap_or("."), scale: self.scale, style };
            sprite.render(letter.intersection(place), buf);
        }
    }
}
