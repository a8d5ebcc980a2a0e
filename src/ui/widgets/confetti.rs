//! Confetti, for a win.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ratatui::prelude::*;

use crate::ui::style::{COLORS, TEXT};

const CONFETTI: [char; 5] = ['▪', '•', '*', '◆', '+'];

/// Confetti in the empty parts of an area, this far through its fall, from 0 to 1.
pub struct Confetti(pub f32);

impl Widget for Confetti {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut scatter = Pcg64Mcg::seed_from_u64(0);
        let mut fraction = || (scatter.next_u32() % 100) as f32 / 100.0;
        for piece in 0..area.width {
            let depth = ((2.1 + fraction()) * self.0 - fraction()) * f32::from(area.height);
            let y = area.y + depth as u16;
            let place = Position::new(area.x + piece + (y + piece) / 2 % 2, y);
            if depth >= 0.0 && area.contains(place) && buf[place].symbol() == " " {
                let style = TEXT.fg(COLORS[usize::from(piece) % COLORS.len()]);
                buf[place].set_char(CONFETTI[usize::from(piece) % CONFETTI.len()]).set_style(style);
            }
        }
    }
}
