//! Thick lines and rings for ratatui's canvas, which scale with the window.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Painter, Shape};

use crate::ui::Glyphs;

/// From (0, 0) at the top left of the canvas to (1, 1) at its bottom right.
pub type Point = (f64, f64);

/// Draws shapes in the finest blocks that the terminal has.
pub fn sketch(area: Rect, buf: &mut Buffer, glyphs: Glyphs, paint: impl Fn(&mut Context)) {
    // The unit is a column, and a row is two of them high.
    let (width, height) = (f64::from(area.width), 2.0 * f64::from(area.height));
    let canvas = Canvas::default().x_bounds([0.0, width]).y_bounds([0.0, height]);
    let marker = if glyphs.has_detail() { Marker::Quadrant } else { Marker::Custom('█') };
    canvas.marker(marker).paint(paint).render(area.intersection(buf.area), buf);
}

/// The first `part` of a line, from 0 to 1, `width` columns wide.
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub width: f64,
    pub part: f64,
    pub color: Color,
}

impl Shape for Stroke {
    fn draw(&self, painter: &mut Painter) {
        let (from, to) = (in_columns(self.from, painter), in_columns(self.to, painter));
        let part = self.part.min(1.0);
        let (dx, dy) = ((to.0 - from.0) * part, (to.1 - from.1) * part);
        let length = (dx * dx + dy * dy).max(f64::EPSILON);
        if part > 0.0 {
            paint_near(painter, self.width, self.color, |(x, y)| {
                let (x, y) = (x - from.0, y - from.1);
                let along = ((x * dx + y * dy) / length).clamp(0.0, 1.0);
                ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
            });
        }
    }
}

/// The top `part` of a ring, whose `radius` is a share of the canvas's width.
pub struct Ring {
    pub centre: Point,
    pub radius: f64,
    pub width: f64,
    pub part: f64,
    pub color: Color,
}

impl Shape for Ring {
    fn draw(&self, painter: &mut Painter) {
        let (cx, cy) = in_columns(self.centre, painter);
        let (radius, _) = in_columns((self.radius, 0.0), painter);
        let lowest = cy + (radius + self.width) * (2.0 * self.part - 1.0);
        paint_near(painter, self.width, self.color, |(x, y)| {
            let from_centre = ((x - cx).powi(2) + (y - cy).powi(2)).sqrt();
            if y < lowest { (from_centre - radius).abs() } else { f64::INFINITY }
        });
    }
}

fn in_columns((x, y): Point, painter: &Painter) -> Point {
    let (&[_, width], &[_, height]) = painter.bounds();
    (x * width, y * height)
}

/// Paints each dot whose `distance` from a path puts it within a line of that `width`.
fn paint_near(painter: &mut Painter, width: f64, color: Color, distance: impl Fn(Point) -> f64) {
    let corner = in_columns((1.0, 1.0), painter);
    let Some((last_x, last_y)) = painter.get_point(corner.0, 0.0) else { return };
    let dot = (corner.0 / (last_x + 1) as f64, corner.1 / (last_y + 1) as f64);
    // A line thinner than a dot would have gaps.
    let reach = width.max(dot.1 * 1.01) / 2.0;
    for (x, y) in (0..=last_y).flat_map(|y| (0..=last_x).map(move |x| (x, y))) {
        if distance(((x as f64 + 0.5) * dot.0, (y as f64 + 0.5) * dot.1)) <= reach {
            painter.paint(x, y, color);
        }
    }
}
