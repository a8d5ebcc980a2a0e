//! The rack and its discs, as large as there is room for. Red's discs are solid, and Yellow's are rings.

use super::position::Side;
use crate::ui::Glyphs;
use crate::ui::prelude::*;

/// The smallest disc that blocks can make round. A smaller one is a single character.
const SMALLEST_ROUND: u16 = 4;

/// Heights are in half rows, which are about as high as a column is wide.
pub struct Rack {
    lanes: Grid,
    rows: u16,
    /// From one disc to the next above it.
    pitch: u16,
    /// 0 for a single character.
    diameter: u16,
    has_base: bool,
    glyphs: Glyphs,
}

impl Rack {
    pub fn new(area: Rect, columns: usize, rows: usize, glyphs: Glyphs) -> Self {
        let rows = rows as u16;
        let widest = (area.width.saturating_sub(1) / columns as u16).saturating_sub(1);
        let pitch_in = |height: u16| (2 * height / rows).min(widest.saturating_sub(1)).min(16);
        let pitch =
            pitch_in(area.height.saturating_sub(1)).max(pitch_in(area.height).min(SMALLEST_ROUND));
        let diameter = (pitch - pitch.div_ceil(8)).max(SMALLEST_ROUND);
        let (pitch, diameter, width) = match glyphs.has_detail() && pitch >= SMALLEST_ROUND {
            true => (pitch, diameter, ((diameter + 3) | 1).min(widest)),
            false => (pitch.max(2) / 2 * 2, 0, (widest.clamp(1, 5) - 1) | 1),
        };
        let height = (rows * pitch).div_ceil(2);
        let has_base = area.height > height;
        let room = Rect { height: area.height - u16::from(has_base), ..area };
        let lanes = Grid::row(room, columns, Size::new(width, height), 1);
        Self { lanes, rows, pitch, diameter, has_base, glyphs }
    }

    pub fn style(side: Side) -> Style {
        TEXT.fg(if side == Side::Red { Color::Red } else { Color::Yellow })
    }

    pub fn lane(&self, column: usize) -> Rect {
        self.lanes.cell(column)
    }

    /// The half row of a lane on which a disc's top lies.
    fn top(&self, row: f32) -> u16 {
        let above = (f32::from(self.rows - 1) - row) * f32::from(self.pitch);
        above.round() as u16 + self.pitch - self.diameter.max(2)
    }

    fn span(&self, column: usize, top: u16) -> Rect {
        let (lane, bottom) = (self.lane(column), (top + self.diameter.max(2)).div_ceil(2));
        Rect { y: lane.y + top / 2, height: bottom - top / 2, ..lane }.intersection(lane)
    }

    /// The rows that a disc at rest touches. Rows count from 0 at the bottom.
    pub fn slot(&self, column: usize, row: usize) -> Rect {
        self.span(column, self.top(row as f32))
    }

    pub fn draw_frame(&self, buf: &mut Buffer) {
        let (inside, style) = (self.lanes.area, TEXT.blue());
        let whole = inside.outer(Margin::new(1, 0));
        for (at, upright) in whole.columns().enumerate() {
            let is_wall = at % usize::from(self.lanes.cell.width + 1) == 0;
            let foot = match (upright.x == whole.x, upright.right() == whole.right()) {
                (true, _) => "╰",
                (_, true) => "╯",
                _ if is_wall => "┴",
                _ => "─",
            };
            if is_wall {
                fill("│", style, upright, buf);
            }
            if self.has_base {
                Span::styled(foot, style).render(row_below(upright), buf);
            }
        }
    }

    /// The dot sits low on its line if the middle of the cell is between two lines.
    pub fn draw_hole(&self, column: usize, row: usize, buf: &mut Buffer) {
        let is_between =
            self.diameter > 0 && (self.top(row as f32) + self.diameter / 2).is_multiple_of(2);
        centered(if is_between { "." } else { "·" }, QUIET)
            .render(middle_row(self.slot(column, row)), buf);
    }

    /// A `row` between two others is that of a falling disc.
    pub fn draw_disc(&self, side: Side, column: usize, row: f32, is_faint: bool, buf: &mut Buffer) {
        let (top, style) = (self.top(row), Self::style(side));
        let (area, diameter) = (self.span(column, top), f64::from(self.diameter));
        Clear.render(area, buf);
        if self.diameter == 0 {
            let glyph = match (side, area.width >= 5) {
                (Side::Red, true) => "███",
                (Side::Yellow, true) => "( )",
                (Side::Red, false) => "●",
                (Side::Yellow, false) => "○",
            };
            centered(glyph, style.bold()).render(area, buf);
        } else {
            let outer = diameter / 2.0 + if self.diameter < 6 { 0.15 } else { 0.0 };
            let width = if side == Side::Red { outer } else { (diameter / 6.0).max(1.0) };
            let ring = Ring {
                centre: (0.5, (f64::from(top % 2) + diameter / 2.0) / f64::from(2 * area.height)),
                radius: (outer - width / 2.0) / f64::from(area.width),
                width,
                part: 1.0,
                color: style.fg.unwrap_or_default(),
            };
            sketch(area, buf, self.glyphs, |canvas| canvas.draw(&ring));
        }
        if is_faint {
            buf.set_style(area, Style::new().dim());
        }
    }

    /// Strikes through the winning line, from the cell at one end to the cell at the other.
    pub fn strike(&self, ends: [(usize, usize); 2], buf: &mut Buffer) {
        let area = self.lanes.area;
        let [from, to] = ends.map(|(column, row)| {
            let lane = self.lane(column);
            let x = f64::from(lane.x.saturating_sub(area.x)) + f64::from(lane.width) / 2.0;
            let y = f64::from(self.top(row as f32)) + f64::from(self.diameter) / 2.0;
            (x / f64::from(area.width), y / f64::from(2 * area.height))
        });
        // The line goes behind the discs, and does not show through a ring.
        let mut behind = Buffer::empty(area);
        let stroke = Stroke { from, to, width: 1.4, part: 1.0, color: Color::Green };
        sketch(area, &mut behind, self.glyphs, |canvas| canvas.draw(&stroke));
        let screen = buf.area;
        for row in self.lanes.cells().flat_map(|(_, lane)| lane.intersection(screen).rows()) {
            let is_disc = |place: &Position| matches!(buf[*place].fg, Color::Red | Color::Yellow);
            let edges: Vec<u16> = row.positions().filter(is_disc).map(|place| place.x).collect();
            let disc = edges.first().zip(edges.last()).map(|(&left, &right)| left..=right);
            let is_hidden =
                |x| self.diameter == 0 || disc.as_ref().is_some_and(|disc| disc.contains(&x));
            for place in
                row.positions().filter(|&at| !is_hidden(at.x) && behind[at].symbol() != " ")
            {
                buf[place].set_symbol(behind[place].symbol()).set_style(GOOD);
            }
        }
    }

    /// Draws a mark on either side of a cell.
    pub fn flank(&self, cell: (usize, usize), marks: [&str; 2], style: Style, buf: &mut Buffer) {
        let middle = middle_row(self.slot(cell.0, cell.1));
        for (x, mark) in [middle.x, middle.right().saturating_sub(1)].into_iter().zip(marks) {
            Span::styled(mark, style).render(Rect { x, width: 1, ..middle }, buf);
        }
    }
}
