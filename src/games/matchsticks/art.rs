//! Matches and flames, and how large they are drawn.

use crate::ui::prelude::*;

const WOOD: Style = TEXT.yellow();

/// A match's width, the distance from one to the next, and the fewest rows that suit it. The
/// largest is first.
const WIDE: [(u16, u16, u16); 5] = [(4, 9, 20), (2, 9, 7), (2, 7, 7), (2, 5, 7), (2, 4, 7)];
const THIN: [(u16, u16, u16); 4] = [(1, 3, 7), (1, 5, 4), (1, 3, 3), (1, 2, 1)];

/// How large each match is drawn, and how the heaps wrap.
#[derive(Clone, Copy)]
pub struct Rack {
    pub width: u16,
    pub pitch: u16,
    /// Rows for one line of matches, with the flames above it and the marks below.
    pub rows: u16,
    pub per_line: u16,
    /// Whether every heap is cut to one line of the sticks that are left.
    pub cut_short: bool,
}

impl Rack {
    pub fn fit(area: Rect, heaps: &[u32]) -> Self {
        let longest = heaps.iter().copied().max().unwrap_or(1) as u16;
        let rack = |(width, pitch, least_rows): (u16, u16, u16)| {
            let fives = ((area.width + 1) / (5 * pitch + 1)).max(1);
            let fits_one_line = longest * pitch + (longest - 1) / 5 <= area.width;
            let per_line = if fits_one_line { longest } else { fives * 5 };
            let lines: u16 = heaps.iter().map(|&size| (size as u16).div_ceil(per_line)).sum();
            let rows = (area.height / lines.max(1)).min(3 * pitch + 3);
            (rows >= least_rows).then_some(Self { width, pitch, rows, per_line, cut_short: false })
        };
        let mut racks = WIDE.into_iter().chain(THIN).filter_map(rack);
        let unbroken = racks.clone().find(|rack| rack.per_line >= longest);
        unbroken.or(racks.next()).unwrap_or(Self {
            width: 1,
            pitch: 2,
            rows: (area.height / heaps.len() as u16).clamp(1, 8),
            per_line: (area.width.saturating_sub(6) / 11).max(1) * 5,
            cut_short: true,
        })
    }

    /// How far along its line a stick stands. A gap after every fifth helps counting.
    pub fn offset(self, place: u16) -> u16 {
        place * self.pitch + place / 5
    }

    pub fn lines(self, size: u32) -> u16 {
        if self.cut_short { 1 } else { (size as u16).div_ceil(self.per_line) }
    }
}

/// A match, with this share of it burnt. A wide one's head sticks out by a column on either side.
pub struct Matchstick(pub f32);

impl Widget for Matchstick {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (burnt, is_wide) = (self.0, area.width > 1);
        let bottom = |height: u16| Rect { y: area.bottom() - height, height, ..area };
        if burnt >= 1.0 {
            let stub = bottom((area.height / 4).max(1).min(area.height));
            return fill(if is_wide { "░" } else { "╎" }, QUIET, stub, buf);
        }
        let stick = bottom(area.height - (burnt * f32::from(area.height) * 0.75) as u16);
        fill(if is_wide { "█" } else { "┃" }, WOOD, stick, buf);
        let head: &[&str] = match (stick.width, stick.height) {
            _ if burnt > 0.0 => return fill("▲", BAD.bold(), row(stick, 0), buf),
            (_, 1) => &["╿"],
            (1, _) => &["█"],
            (4, _) => &["▗████▖", "██████", "▝████▘"],
            (_, ..10) => &["▐██▌"],
            _ => &["▗██▖", "▐██▌"],
        };
        for (&glyphs, row) in head.iter().zip(stick.outer(Margin::new(is_wide.into(), 0)).rows()) {
            Span::styled(glyphs, BAD).render(row, buf);
        }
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
