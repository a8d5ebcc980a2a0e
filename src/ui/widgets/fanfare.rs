//! The end of a game, drawn in whatever room the board has left.

use crate::game::Chance;
use crate::ui::{Area, Canvas, Hue, Ink, big_height, big_text, big_width};

const CONFETTI: [char; 5] = ['▪', '•', '*', '◆', '+'];

/// Writes a word in large letters in the tallest empty band of an area, if there is one for it.
pub fn banner(canvas: &mut Canvas, area: Area, text: &str, ink: Ink) {
    let mut band = Area { h: 0, ..area };
    let mut tallest = band;
    for y in area.y..area.bottom() {
        if (area.x..area.right()).all(|x| canvas.is_blank(x, y)) {
            band.h += 1;
        } else {
            band = Area { y: y + 1, h: 0, ..band };
        }
        if band.h > tallest.h {
            tallest = band;
        }
    }
    let fits = |&scale: &i32| {
        tallest.h >= big_height(scale) + 2 * scale
            && big_width(text, scale).is_some_and(|width| width < area.w)
    };
    if let Some(scale) = (1..=3).rfind(fits) {
        big_text(canvas, tallest, text, scale, |_| ink);
    }
}

/// Confetti falling through the empty parts of an area, `progress` of the way down.
pub fn confetti(canvas: &mut Canvas, area: Area, progress: f32) {
    let mut chance = Chance::new(0);
    for piece in 0..area.w {
        let start = chance.below(100) as f32 / -100.0;
        let speed = 2.1 + chance.below(100) as f32 / 100.0;
        let y = area.y + ((start + speed * progress) * area.h as f32).floor() as i32;
        let x = area.x + piece + (y + piece) / 2 % 2;
        if area.contains(x, y) && canvas.is_blank(x, y) {
            let ink = Ink::hue(Hue::ALL[piece as usize % Hue::ALL.len()]);
            canvas.put(x, y, CONFETTI[piece as usize % CONFETTI.len()], ink);
        }
    }
}
