//! Matches and flames, and how large they are drawn.

use crate::ui::{Area, Canvas, Hue, Ink};

const WOOD: Ink = Ink::hue(Hue::Gold);

/// A match's width, the distance from one to the next, and the fewest rows that suit it. The
/// largest is first.
const SIZES: [(i32, i32, i32); 9] = [
    (4, 9, 20),
    (2, 9, 7),
    (2, 7, 7),
    (2, 5, 7),
    (2, 4, 7),
    (1, 3, 7),
    (1, 5, 4),
    (1, 3, 3),
    (1, 2, 1),
];

/// How large each match is drawn, and how the heaps wrap.
#[derive(Clone, Copy)]
pub struct Rack {
    pub width: i32,
    pub pitch: i32,
    /// Rows for one line of matches, with the flames above it and the marks below.
    pub rows: i32,
    pub per_line: i32,
    /// Whether every heap is cut to one line of the sticks that are left.
    pub cut_short: bool,
}

impl Rack {
    pub fn fit(area: Area, heaps: &[u32]) -> Self {
        let longest = heaps.iter().copied().max().unwrap_or(1) as i32;
        let rack = |(width, pitch, least_rows): (i32, i32, i32)| {
            let fives = ((area.w + 1) / (5 * pitch + 1)).max(1);
            let fits_one_line = longest * pitch + (longest - 1) / 5 <= area.w;
            let per_line = if fits_one_line { longest } else { fives * 5 };
            let lines: i32 =
                heaps.iter().map(|&size| (size as i32 + per_line - 1) / per_line).sum();
            let rows = (area.h / lines.max(1)).min(3 * pitch + 3);
            (rows >= least_rows).then_some(Self { width, pitch, rows, per_line, cut_short: false })
        };
        let unbroken = SIZES.into_iter().filter_map(rack).find(|rack| rack.per_line >= longest);
        unbroken.or_else(|| SIZES.into_iter().find_map(rack)).unwrap_or(Self {
            width: 1,
            pitch: 2,
            rows: (area.h / heaps.len() as i32).clamp(1, 8),
            per_line: (area.w - 6) / 11 * 5,
            cut_short: true,
        })
    }

    /// How far along its line a stick stands. A gap after every fifth helps counting.
    pub fn offset(self, place: i32) -> i32 {
        place * self.pitch + place / 5
    }

    pub fn lines(self, size: u32) -> i32 {
        if self.cut_short { 1 } else { (size as i32 + self.per_line - 1) / self.per_line }
    }
}

/// Draws a match in `area`, with the share `burnt` of it gone.
pub fn draw_match(canvas: &mut Canvas, mut area: Area, burnt: f32) {
    if burnt >= 1.0 {
        let stub = area.cut_bottom((area.h / 4).max(1));
        return canvas.fill(stub, if area.w > 1 { '░' } else { '╎' }, Ink::QUIET);
    }
    area.cut_top((burnt * area.h as f32 * 0.75) as i32);
    canvas.fill(area, if area.w > 1 { '█' } else { '┃' }, WOOD);
    let head: &[&str] = match (area.w, area.h) {
        _ if burnt > 0.0 => return canvas.fill(area.row(0), '▲', Ink::BAD.bold()),
        (_, 1) => &["╿"],
        (1, _) => &["█"],
        (4, _) => &["▗████▖", "██████", "▝████▘"],
        (_, ..10) => &["▐██▌"],
        _ => &["▗██▖", "▐██▌"],
    };
    let x = area.x - i32::from(area.w > 1);
    for (y, row) in (area.y..).zip(head) {
        canvas.text(x, y, row, Ink::BAD);
    }
}

/// Lights the match whose top is just under `row`.
pub fn draw_flame(canvas: &mut Canvas, row: Area) {
    let flame = match row.w {
        1 => "▲",
        2 => "▟▙",
        _ => "▗▟▙▖",
    };
    canvas.within(row).text(row.x, row.y, flame, WOOD.bold());
}
