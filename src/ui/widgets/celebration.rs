//! The end of a game, drawn in whatever room the board has left.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ratatui::prelude::*;

use super::BigText;
use crate::ui::Ui;
use crate::ui::style::{COLORS, TEXT};

const CONFETTI: [char; 5] = ['▪', '•', '*', '◆', '+'];

/// Large letters in the tallest empty band of an area, if there is one for them.
pub struct Banner<'a> {
    pub text: &'a str,
    pub style: Style,
}

impl StatefulWidget for Banner<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let rows: Vec<Rect> = area.rows().collect();
        let bands = rows.split(|row| row.positions().any(|place| buf[place].symbol() != " "));
        let Some(band @ [top, ..]) = bands.rev().max_by_key(|band| band.len()) else { return };
        let band = Rect { height: band.len() as u16, ..*top };
        // Each step of the scale takes two rows and a half, and a row of margin on either side.
        let largest = (band.height * 2 / 9).min(3);
        BigText::fitted(self.text, largest, band.as_size(), self.style, ui.glyphs)
            .render(band, buf);
    }
}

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
