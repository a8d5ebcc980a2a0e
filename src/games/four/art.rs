//! Draws the rack and its discs, as large as there is room for. Red's discs are solid, and Yellow's
//! are rings.
//!
//! A lane is the part of the screen that one column of the game takes. The sizes of discs are in
//! half rows, which are about as high as a character is wide.

use std::ops::Range;

use super::cells::Place;
use super::position::Side;
use crate::ui::Glyphs;
use crate::ui::prelude::*;

/// The smallest disc that blocks can make round. A smaller one is written as text.
const SMALLEST_ROUND: u16 = 4;
const LARGEST_PITCH: u16 = 16;
/// A disc that is written as text takes one row.
const TEXT_DISC_HEIGHT: u16 = 2;
/// A lane of this width has room for a disc of three characters, with a mark on either side.
const WIDE_TEXT_LANE: u16 = 5;
/// A round disc of less than this diameter is drawn a little larger than it is.
const SMALL_DIAMETER: u16 = 6;
const SMALL_DISC_EXTRA_RADIUS: f64 = 0.15;
/// A ring's diameter is this many times its thickness.
const DIAMETER_PER_THICKNESS: f64 = 6.0;
const STRIKE_WIDTH: f64 = 1.4;

#[derive(Clone, Copy)]
enum DiscShape {
    Round { diameter: u16 },
    Text,
}

impl DiscShape {
    fn height(self) -> u16 {
        match self {
            Self::Round { diameter } => diameter,
            Self::Text => TEXT_DISC_HEIGHT,
        }
    }
}

/// The sizes that suit the room that a rack has.
struct Sizes {
    disc: DiscShape,
    /// The distance from one disc to the next above it.
    pitch: u16,
    lane_width: u16,
}

impl Sizes {
    fn fit(area: Rect, columns: u16, rows: u16, glyphs: Glyphs) -> Self {
        // Each lane has a wall on its left, and the last has one on its right too.
        let widest_lane = (area.width.saturating_sub(1) / columns).saturating_sub(1);
        let largest_pitch = widest_lane.saturating_sub(1).min(LARGEST_PITCH);
        let pitch_with_base = (2 * area.height.saturating_sub(1) / rows).min(largest_pitch);
        let pitch_without_base = (2 * area.height / rows).min(largest_pitch);

        // The base gives up its row only while the discs are no larger than the smallest round one.
        let pitch = pitch_with_base.max(pitch_without_base.min(SMALLEST_ROUND));
        if glyphs.has_detail() && pitch >= SMALLEST_ROUND {
            Self::for_round_discs(pitch, widest_lane)
        } else {
            Self::for_text_discs(pitch, widest_lane)
        }
    }

    fn for_round_discs(pitch: u16, widest_lane: u16) -> Self {
        let gap = pitch.div_ceil(8);
        let diameter = (pitch - gap).max(SMALLEST_ROUND);
        let lane_width = odd_at_least(diameter + 3).min(widest_lane);
        Self { disc: DiscShape::Round { diameter }, pitch, lane_width }
    }

    fn for_text_discs(pitch: u16, widest_lane: u16) -> Self {
        let whole_rows = (pitch / 2).max(1);
        let lane_width = odd_at_most(widest_lane.clamp(1, WIDE_TEXT_LANE));
        Self { disc: DiscShape::Text, pitch: 2 * whole_rows, lane_width }
    }
}

fn odd_at_least(number: u16) -> u16 {
    if number.is_multiple_of(2) { number + 1 } else { number }
}

fn odd_at_most(number: u16) -> u16 {
    if number.is_multiple_of(2) { number - 1 } else { number }
}

pub struct Rack {
    lanes: Grid,
    rows: u16,
    sizes: Sizes,
    has_base: bool,
    glyphs: Glyphs,
}

impl Rack {
    pub fn new(area: Rect, columns: usize, rows: usize, glyphs: Glyphs) -> Self {
        let rows = rows as u16;
        let sizes = Sizes::fit(area, columns as u16, rows, glyphs);
        let lane = Size::new(sizes.lane_width, (rows * sizes.pitch).div_ceil(2));

        let has_base = area.height > lane.height;
        let room = if has_base { Rect { height: area.height - 1, ..area } } else { area };
        let lanes = Grid::row(room, columns, lane, 1);
        Self { lanes, rows, sizes, has_base, glyphs }
    }

    pub fn style(side: Side) -> Style {
        TEXT.fg(color_of(side))
    }

    pub fn lane(&self, column: usize) -> Rect {
        self.lanes.cell(column)
    }

    /// The part of a lane that a disc at rest touches.
    pub fn slot(&self, place: Place) -> Rect {
        self.disc_area(place.column, self.disc_top(place.row as f32))
    }

    /// The half row of a lane on which a disc's top lies, when it is `height` discs from the bottom.
    fn disc_top(&self, height: f32) -> u16 {
        let Sizes { disc, pitch, .. } = self.sizes;
        let discs_above = f32::from(self.rows - 1) - height;
        let slot_top = (discs_above * f32::from(pitch)).round() as u16;
        slot_top + pitch - disc.height()
    }

    /// The part of a lane that a disc touches, when its top lies on the half row `top`.
    fn disc_area(&self, column: usize, top: u16) -> Rect {
        let lane = self.lane(column);
        let first_row = top / 2;
        let end_row = (top + self.sizes.disc.height()).div_ceil(2);
        Rect { y: lane.y + first_row, height: end_row - first_row, ..lane }.intersection(lane)
    }

    pub fn draw_frame(&self, buf: &mut Buffer) {
        let style = TEXT.blue();
        let whole = self.lanes.area.outer(Margin::new(1, 0));
        let wall_spacing = usize::from(self.lanes.cell.width + 1);

        for (offset, strip) in whole.columns().enumerate() {
            let is_wall = offset.is_multiple_of(wall_spacing);
            if is_wall {
                fill("│", style, strip, buf);
            }

            let base = if strip.x == whole.x {
                "╰"
            } else if strip.right() == whole.right() {
                "╯"
            } else if is_wall {
                "┴"
            } else {
                "─"
            };
            if self.has_base {
                Span::styled(base, style).render(row_below(strip), buf);
            }
        }
    }

    /// Numbers the rows to the left of the rack. If it fills its `area`, they stand on its wall.
    pub fn draw_row_numbers(&self, area: Rect, buf: &mut Buffer) {
        for row in 0..usize::from(self.rows) {
            let slot = middle_row(self.slot(Place { column: 0, row }));
            let x = slot.x.saturating_sub(3).max(area.x);
            Span::styled((row + 1).to_string(), QUIET).render(Rect { x, width: 1, ..slot }, buf);
        }
    }

    /// Marks an empty cell with a dot, which sits low if the cell's middle is between two rows.
    pub fn draw_hole(&self, place: Place, buf: &mut Buffer) {
        let is_between_rows = match self.sizes.disc {
            DiscShape::Round { diameter } => {
                let middle = self.disc_top(place.row as f32) + diameter / 2;
                middle.is_multiple_of(2)
            }
            DiscShape::Text => false,
        };
        let dot = if is_between_rows { "." } else { "·" };
        centered(dot, QUIET).render(middle_row(self.slot(place)), buf);
    }

    pub fn draw_disc(&self, side: Side, place: Place, buf: &mut Buffer) {
        self.draw_disc_at_height(side, place.column, place.row as f32, buf);
    }

    /// `height` counts discs from the bottom. It has a fraction while a disc is falling.
    pub fn draw_disc_at_height(&self, side: Side, column: usize, height: f32, buf: &mut Buffer) {
        let top = self.disc_top(height);
        let area = self.disc_area(column, top);
        Clear.render(area, buf);

        match self.sizes.disc {
            DiscShape::Round { diameter } => {
                let ring = round_disc(side, diameter, top, area);
                sketch(area, buf, self.glyphs, |canvas| canvas.draw(&ring));
            }
            DiscShape::Text => {
                centered(text_disc(side, area.width), Self::style(side).bold()).render(area, buf);
            }
        }
    }

    pub fn dim(&self, place: Place, buf: &mut Buffer) {
        buf.set_style(self.slot(place), Style::new().dim());
    }

    /// Draws a line behind the discs, from one cell to another. Discs of text get none.
    pub fn strike_through(&self, from: Place, to: Place, buf: &mut Buffer) {
        let DiscShape::Round { diameter } = self.sizes.disc else { return };
        let stroke = Stroke {
            from: self.centre_of(from, diameter),
            to: self.centre_of(to, diameter),
            width: STRIKE_WIDTH,
            part: 1.0,
            color: Color::Green,
        };
        let mut line = Buffer::empty(self.lanes.area);
        sketch(self.lanes.area, &mut line, self.glyphs, |canvas| canvas.draw(&stroke));

        for (_, lane) in self.lanes.cells() {
            for row in lane.intersection(buf.area).rows() {
                copy_around_disc(&line, row, buf);
            }
        }
    }

    /// The centre of a disc, as fractions of the width and the height of the rack.
    fn centre_of(&self, place: Place, diameter: u16) -> (f64, f64) {
        let area = self.lanes.area;
        let lane = self.lane(place.column);
        let x = f64::from(lane.x.saturating_sub(area.x)) + f64::from(lane.width) / 2.0;
        let y = f64::from(self.disc_top(place.row as f32)) + f64::from(diameter) / 2.0;
        (x / f64::from(area.width), y / f64::from(2 * area.height))
    }

    /// Draws a mark on either side of a cell.
    pub fn draw_beside(
        &self,
        place: Place,
        left: &str,
        right: &str,
        style: Style,
        buf: &mut Buffer,
    ) {
        let mut middle = middle_row(self.slot(place));
        // In the narrowest rack, the marks stand on the walls, so that they do not hide the disc.
        if middle.width < 3 {
            middle = Rect { x: middle.x.saturating_sub(1), width: middle.width + 2, ..middle };
        }
        let left_edge = Rect { width: 1, ..middle };
        let right_edge = Rect { x: middle.right().saturating_sub(1), ..left_edge };
        Span::styled(left, style).render(left_edge, buf);
        Span::styled(right, style).render(right_edge, buf);
    }
}

fn color_of(side: Side) -> Color {
    match side {
        Side::Red => Color::Red,
        Side::Yellow => Color::Yellow,
    }
}

fn text_disc(side: Side, lane_width: u16) -> &'static str {
    let is_wide = lane_width >= WIDE_TEXT_LANE;
    match side {
        Side::Red if is_wide => "███",
        Side::Red => "●",
        Side::Yellow if is_wide => "( )",
        Side::Yellow => "○",
    }
}

/// The shape that draws a disc in `area`. A solid disc is a ring as thick as its radius.
fn round_disc(side: Side, diameter: u16, top: u16, area: Rect) -> Ring {
    let extra_radius = if diameter < SMALL_DIAMETER { SMALL_DISC_EXTRA_RADIUS } else { 0.0 };
    let diameter = f64::from(diameter);
    let outer_radius = diameter / 2.0 + extra_radius;
    let thickness = match side {
        Side::Red => outer_radius,
        Side::Yellow => (diameter / DIAMETER_PER_THICKNESS).max(1.0),
    };

    // If `top` is odd, the disc begins halfway down the first row of its area.
    let centre_y = f64::from(top % 2) + diameter / 2.0;
    Ring {
        centre: (0.5, centre_y / f64::from(2 * area.height)),
        radius: (outer_radius - thickness / 2.0) / f64::from(area.width),
        width: thickness,
        part: 1.0,
        color: color_of(side),
    }
}

/// Copies what `line` has in one row of a lane, except where a disc or the hole of a ring hides it.
fn copy_around_disc(line: &Buffer, row: Rect, buf: &mut Buffer) {
    let hidden = disc_span(row, buf);
    for position in row.positions() {
        if !hidden.contains(&position.x) && line[position].symbol() != " " {
            buf[position].set_symbol(line[position].symbol()).set_style(GOOD);
        }
    }
}

/// The screen columns from one edge of a disc to the other, in one row of a lane. The range is
/// empty if the row has no disc.
fn disc_span(row: Rect, buf: &Buffer) -> Range<u16> {
    let mut coloured = Vec::new();
    for position in row.positions() {
        if matches!(buf[position].fg, Color::Red | Color::Yellow) {
            coloured.push(position.x);
        }
    }
    match (coloured.first(), coloured.last()) {
        (Some(&left), Some(&right)) => left..right + 1,
        _ => 0..0,
    }
}
