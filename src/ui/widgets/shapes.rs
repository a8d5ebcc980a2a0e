//! Thick lines and rings for ratatui's canvas, which scale with the window.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Painter, Shape};

use crate::ui::Glyphs;

/// A place on the canvas, from (0, 0) at its top left to (1, 1) at its bottom right.
pub type Point = (f64, f64);

/// A line is drawn at least this many dots thick, since a thinner one would have gaps.
const THINNEST_LINE: f64 = 1.01;

/// Draws shapes in the finest blocks that the terminal has.
pub fn sketch(area: Rect, buf: &mut Buffer, glyphs: Glyphs, paint: impl Fn(&mut Context)) {
    // The unit is a column, and a row is two of them high.
    let width = f64::from(area.width);
    let height = 2.0 * f64::from(area.height);
    let marker = if glyphs.has_detail() { Marker::Quadrant } else { Marker::Custom('█') };
    Canvas::default()
        .x_bounds([0.0, width])
        .y_bounds([0.0, height])
        .marker(marker)
        .paint(paint)
        .render(area.intersection(buf.area), buf);
}

/// A straight line.
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// The line's thickness, in columns.
    pub width: f64,
    /// How much of the line is drawn, from 0 to 1, starting at `from`.
    pub part: f64,
    pub color: Color,
}

impl Shape for Stroke {
    fn draw(&self, painter: &mut Painter) {
        if self.part <= 0.0 {
            return;
        }
        let start = in_columns(self.from, painter);
        let end = in_columns(self.to, painter);
        let segment = end.minus(start).times(self.part.min(1.0));
        paint_near_path(painter, self.width, self.color, |dot| {
            distance_to_segment(dot.minus(start), segment)
        });
    }
}

/// The distance of a point from the segment that runs from (0, 0) to `segment`.
fn distance_to_segment(point: Vector, segment: Vector) -> f64 {
    let length_squared = segment.dot_product(segment).max(f64::EPSILON);
    let share_along = (point.dot_product(segment) / length_squared).clamp(0.0, 1.0);
    let nearest = segment.times(share_along);
    point.minus(nearest).length()
}

/// The outline of a circle.
pub struct Ring {
    pub centre: Point,
    /// The radius, as a share of the canvas's width.
    pub radius: f64,
    /// The outline's thickness, in columns.
    pub width: f64,
    /// How much of the ring is drawn, from 0 to 1, starting at its top.
    pub part: f64,
    pub color: Color,
}

impl Shape for Ring {
    fn draw(&self, painter: &mut Painter) {
        let centre = in_columns(self.centre, painter);
        let radius = self.radius * canvas_size(painter).x;
        // As `part` grows, this edge moves from just above the ring to just below it.
        let lower_edge = centre.y + (radius + self.width) * (2.0 * self.part - 1.0);
        paint_near_path(painter, self.width, self.color, |dot| {
            let from_centre = dot.minus(centre).length();
            if dot.y < lower_edge { (from_centre - radius).abs() } else { f64::INFINITY }
        });
    }
}

/// Paints a line of some `width` along a path, given how far any place is from that path.
fn paint_near_path(
    painter: &mut Painter,
    width: f64,
    color: Color,
    distance_from_path: impl Fn(Vector) -> f64,
) {
    let size = canvas_size(painter);
    // ratatui's y axis points up, so this is the dot at the bottom right.
    let Some((last_x, last_y)) = painter.get_point(size.x, 0.0) else { return };
    let dot_width = size.x / (last_x + 1) as f64;
    let dot_height = size.y / (last_y + 1) as f64;
    let half_width = width.max(dot_height * THINNEST_LINE) / 2.0;

    for y in 0..=last_y {
        for x in 0..=last_x {
            let dot_centre =
                Vector { x: (x as f64 + 0.5) * dot_width, y: (y as f64 + 0.5) * dot_height };
            if distance_from_path(dot_centre) <= half_width {
                painter.paint(x, y, color);
            }
        }
    }
}

fn canvas_size(painter: &Painter) -> Vector {
    let (&[_, width], &[_, height]) = painter.bounds();
    Vector { x: width, y: height }
}

fn in_columns((x, y): Point, painter: &Painter) -> Vector {
    let size = canvas_size(painter);
    Vector { x: x * size.x, y: y * size.y }
}

/// A place or a step on the canvas. Both directions are measured in the width of a column.
#[derive(Clone, Copy)]
struct Vector {
    x: f64,
    y: f64,
}

impl Vector {
    fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    fn times(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    fn dot_product(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    fn length(self) -> f64 {
        self.dot_product(self).sqrt()
    }
}
