//! Confetti, for a win.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ratatui::prelude::*;

use crate::ui::style::{COLORS, TEXT};

const SHAPES: [char; 5] = ['▪', '•', '*', '◆', '+'];

/// How far the slowest piece falls in all, in heights of the area. A piece starts up to one height
/// above the area, so every piece has left it by the end.
const SHORTEST_FALL: f32 = 2.1;

/// Confetti in the empty parts of an area, this far through its fall, from 0 to 1.
pub struct Confetti(pub f32);

impl Widget for Confetti {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(progress) = self;
        // The seed is fixed, so that each piece has the same path in every frame.
        let mut random = Pcg64Mcg::seed_from_u64(0);
        for piece in 0..area.width {
            let whole_fall = SHORTEST_FALL + random_fraction(&mut random);
            let start_above = random_fraction(&mut random);
            let rows_down = (whole_fall * progress - start_above) * f32::from(area.height);
            if rows_down < 0.0 {
                continue;
            }

            let y = area.y + rows_down as u16;
            // A piece sways by one column every second row.
            let sway = (y + piece) / 2 % 2;
            let position = Position::new(area.x + piece + sway, y);
            if area.contains(position) && buf[position].symbol() == " " {
                let shape = SHAPES[usize::from(piece) % SHAPES.len()];
                let color = COLORS[usize::from(piece) % COLORS.len()];
                buf[position].set_char(shape).set_style(TEXT.fg(color));
            }
        }
    }
}

/// A number from 0 to 0.99.
fn random_fraction(random: &mut Pcg64Mcg) -> f32 {
    (random.next_u32() % 100) as f32 / 100.0
}
