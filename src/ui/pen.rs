//! Lines and rings in block characters, which scale with the window.

use super::{Area, Canvas, Ink};

/// Indexed by a cell's four quarters: top left 1, top right 2, bottom left 4, bottom right 8.
pub(super) const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

type Point = (f32, f32);

/// Draws strokes in an area whose corners are (0, 0) and (1, 1), a quarter of a cell at a time.
pub struct Pen {
    area: Area,
    /// Half the width of a stroke, in columns.
    radius: f32,
    cells: Vec<(u8, Ink)>,
}

impl Pen {
    /// A pen whose strokes are `width` columns wide.
    pub fn new(area: Area, width: f32) -> Self {
        let cells = vec![(0, Ink::TEXT); (area.w.max(0) * area.h.max(0)) as usize];
        Self { area, radius: width / 2.0, cells }
    }

    /// A place in columns, in which a row is two high.
    fn place(&self, (x, y): Point) -> Point {
        (x * self.area.w as f32, y * self.area.h as f32 * 2.0)
    }

    /// Draws the first `part` of a line, from 0 to 1.
    pub fn line(&mut self, from: Point, to: Point, part: f32, ink: Ink) {
        if part <= 0.0 {
            return;
        }
        let (from, to) = (self.place(from), self.place(to));
        let (dx, dy) = ((to.0 - from.0) * part.min(1.0), (to.1 - from.1) * part.min(1.0));
        let length = (dx * dx + dy * dy).max(f32::EPSILON);
        let reach = self.radius * self.radius;
        self.shade(from, (from.0 + dx, from.1 + dy), ink, |x, y| {
            let (x, y) = (x - from.0, y - from.1);
            let along = ((x * dx + y * dy) / length).clamp(0.0, 1.0);
            (x - along * dx).powi(2) + (y - along * dy).powi(2) <= reach
        });
    }

    /// Draws the top `part` of a ring, whose `radius` is a share of the area's width.
    pub fn ring(&mut self, centre: Point, radius: f32, part: f32, ink: Ink) {
        let ((cx, cy), radius) = (self.place(centre), radius * self.area.w as f32);
        let (inner, outer) = ((radius - self.radius).max(0.0), radius + self.radius);
        let lowest = cy + outer * (2.0 * part - 1.0);
        self.shade((cx - radius, cy - radius), (cx + radius, cy + radius), ink, |x, y| {
            y <= lowest
                && (inner * inner..=outer * outer).contains(&((x - cx).powi(2) + (y - cy).powi(2)))
        });
    }

    /// Inks each quarter near the box from `a` to `b` whose middle `covers` says yes to.
    fn shade(&mut self, a: Point, b: Point, ink: Ink, covers: impl Fn(f32, f32) -> bool) {
        let span = |a: f32, b: f32, scale: f32, cells: i32| {
            let (low, high) = ((a.min(b) - self.radius) * scale, (a.max(b) + self.radius) * scale);
            (low as i32).max(0)..(high as i32 + 1).min(cells * 2)
        };
        let (columns, rows) = (span(a.0, b.0, 2.0, self.area.w), span(a.1, b.1, 1.0, self.area.h));
        for y in rows {
            for x in columns.clone().filter(|&x| covers((x as f32 + 0.5) / 2.0, y as f32 + 0.5)) {
                let cell = &mut self.cells[(y / 2 * self.area.w + x / 2) as usize];
                *cell = (cell.0 | 1 << (x % 2 + y % 2 * 2), ink);
            }
        }
    }

    pub fn finish(self, canvas: &mut Canvas) {
        for (index, &(quarters, ink)) in (0..).zip(&self.cells).filter(|(_, cell)| cell.0 != 0) {
            let (x, y) = (self.area.x + index % self.area.w, self.area.y + index / self.area.w);
            canvas.put(x, y, QUARTERS[usize::from(quarters)], ink);
        }
    }
}
