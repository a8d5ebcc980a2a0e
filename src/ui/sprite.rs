//! Pixel pictures in block characters: sprites, and large letters.

use super::pen::QUARTERS;
use super::{Area, Canvas, Ink};

/// Each line is a character, then its five rows of five pixels.
const FONT: &str = include_str!("../../assets/art/font.txt");
const FONT_LINE: usize = 32;

/// Draws rows of `#` and `.`, separated by spaces, with the top left corner at `x`, `y`. A pixel
/// is `scale` columns wide and `scale` half-rows high.
pub fn sprite(canvas: &mut Canvas, (x, y): (i32, i32), pixels: &str, scale: i32, ink: Ink) {
    let width = pixels.find(' ').unwrap_or(pixels.len()) as i32;
    let height = (pixels.len() as i32 + 1) / (width + 1);
    let is_set = |column: i32, half_row: i32| {
        pixels.as_bytes().get((half_row / scale * (width + 1) + column / scale) as usize)
            == Some(&b'#')
    };
    for row in 0..(height * scale + 1) / 2 {
        for column in 0..width * scale {
            let quarters = 3 * usize::from(is_set(column, row * 2))
                + 12 * usize::from(is_set(column, row * 2 + 1));
            if quarters != 0 {
                canvas.put(x + column, y + row, QUARTERS[quarters], ink);
            }
        }
    }
}

fn font_pixels(c: char) -> Option<&'static str> {
    let line = match c {
        'A'..='Z' => c as usize - 'A' as usize,
        '0'..='9' => c as usize - '0' as usize + 26,
        '-' => 36,
        _ => return None,
    };
    FONT.get(line * FONT_LINE + 2..(line + 1) * FONT_LINE - 1)
}

/// The width of text in large letters, if the font has all of it: capitals, digits, - and space.
pub fn big_width(text: &str, scale: i32) -> Option<i32> {
    text.chars()
        .all(|c| c == ' ' || font_pixels(c).is_some())
        .then(|| (text.len() as i32 * 6 - 1) * scale)
}

/// The rows that large letters take: 3 at scale 1, 5 at scale 2.
pub fn big_height(scale: i32) -> i32 {
    (5 * scale + 1) / 2
}

/// Draws text in large letters in the middle of an area.
pub fn big_text(
    canvas: &mut Canvas,
    area: Area,
    text: &str,
    scale: i32,
    ink: impl Fn(usize) -> Ink,
) {
    let place = area.centre(big_width(text, scale).unwrap_or(0), big_height(scale));
    for (index, pixels) in text.chars().map(font_pixels).enumerate() {
        let corner = (place.x + index as i32 * 6 * scale, place.y);
        sprite(canvas, corner, pixels.unwrap_or("."), scale, ink(index));
    }
}
