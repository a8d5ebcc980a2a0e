//! Draws one match, and its flame.

use crate::ui::prelude::*;

const WOOD: Style = TEXT.yellow();

/// A match loses this share of its height as it burns.
const SHARE_BURNT_AWAY: f32 = 0.75;

#[derive(Clone, Copy)]
pub enum Matchstick {
    /// The head of a wide match sticks out of its area by a column on either side.
    Unlit,
    /// The progress runs from 0 to 1.
    Burning {
        progress: f32,
    },
    Burnt,
}

impl Widget for Matchstick {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self {
            Self::Unlit => {
                draw_wood(area, buf);
                draw_head(area, buf);
            }
            Self::Burning { progress } => {
                let rows_lost = (progress * f32::from(area.height) * SHARE_BURNT_AWAY) as u16;
                let stick = bottom_rows(area, area.height - rows_lost);
                draw_wood(stick, buf);
                fill("▲", BAD.bold(), row(stick, 0), buf);
            }
            Self::Burnt => {
                let stub_height = (area.height / 4).max(1).min(area.height);
                let ash = if area.width > 1 { "░" } else { "╎" };
                fill(ash, QUIET, bottom_rows(area, stub_height), buf);
            }
        }
    }
}

fn bottom_rows(area: Rect, height: u16) -> Rect {
    Rect { y: area.bottom() - height, height, ..area }
}

fn draw_wood(stick: Rect, buf: &mut Buffer) {
    let glyph = if stick.width > 1 { "█" } else { "┃" };
    fill(glyph, WOOD, stick, buf);
}

fn draw_head(stick: Rect, buf: &mut Buffer) {
    let head: &[&str] = match stick {
        Rect { height: 1, .. } => &["╿"],
        Rect { width: 1, .. } => &["█"],
        Rect { width: 4, .. } => &["▗████▖", "██████", "▝████▘"],
        Rect { height: ..10, .. } => &["▐██▌"],
        _ => &["▗██▖", "▐██▌"],
    };

    let overhang = if stick.width > 1 { 1 } else { 0 };
    let head_area = stick.outer(Margin::new(overhang, 0));
    for (&glyphs, row) in head.iter().zip(head_area.rows()) {
        Span::styled(glyphs, BAD).render(row, buf);
    }
}

/// The flame for a match of this width.
pub fn flame(width: u16) -> Span<'static> {
    let glyphs = match width {
        1 => "▲",
        2 => "▟▙",
        _ => "▗▟▙▖",
    };
    Span::styled(glyphs, WOOD.bold())
}
