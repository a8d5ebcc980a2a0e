//! Draws the gallows and its figure: in strokes where there is room, and otherwise in characters.

use std::ops::Range;

use crate::ui::prelude::*;

const WOOD: Color = Color::Yellow;

/// The figure has a head, a body, two arms and two legs.
const FIGURE_PARTS: usize = 6;

/// The fewest rows in which strokes look right, with fine blocks and with whole ones.
const ROWS_FOR_FINE_STROKES: u16 = 9;
const ROWS_FOR_COARSE_STROKES: u16 = 20;
/// A stroke is one column thick for every so many rows of the picture.
const ROWS_PER_STROKE_WIDTH: f64 = 14.0;

/// A straight line on the canvas, where x and y both run from 0 to 1.
#[derive(Clone, Copy)]
struct Segment {
    from: (f64, f64),
    to: (f64, f64),
}

/// The ground, the post, the beam and the brace.
const SCAFFOLD: [Segment; 4] = [
    Segment { from: (0.04, 0.97), to: (0.6, 0.97) },
    Segment { from: (0.2, 0.97), to: (0.2, 0.03) },
    Segment { from: (0.2, 0.03), to: (0.7, 0.03) },
    Segment { from: (0.2, 0.24), to: (0.4, 0.03) },
];
const ROPE: Segment = Segment { from: (0.7, 0.03), to: (0.7, 0.15) };
const HEAD_RADIUS: f64 = 0.11;

/// The figure in strokes.
struct Pose {
    head: (f64, f64),
    /// The body, the arms and the legs, in the order in which they appear.
    limbs: [Segment; FIGURE_PARTS - 1],
}

const HANGING: Pose = Pose {
    head: (0.7, 0.285),
    limbs: [
        Segment { from: (0.7, 0.4), to: (0.7, 0.65) },
        Segment { from: (0.7, 0.47), to: (0.52, 0.56) },
        Segment { from: (0.7, 0.47), to: (0.88, 0.56) },
        Segment { from: (0.7, 0.65), to: (0.56, 0.84) },
        Segment { from: (0.7, 0.65), to: (0.84, 0.84) },
    ],
};

/// The free figure stands on the ground, with its arms in the air.
const CHEERING: Pose = Pose {
    head: (0.72, 0.41),
    limbs: [
        Segment { from: (0.72, 0.53), to: (0.72, 0.77) },
        Segment { from: (0.72, 0.62), to: (0.5, 0.46) },
        Segment { from: (0.72, 0.62), to: (0.94, 0.46) },
        Segment { from: (0.72, 0.77), to: (0.6, 0.95) },
        Segment { from: (0.72, 0.77), to: (0.84, 0.95) },
    ],
};

/// One character of the small figure, and its place in a square of three by three.
struct Part {
    x: u16,
    y: u16,
    glyph: &'static str,
}

const SMALL_FIGURE_HEIGHT: u16 = 3;
/// A small gallows with fewer rows than this has none to spare for the rope.
const ROWS_FOR_ROPE: u16 = 6;

const SMALL_HANGING: [Part; FIGURE_PARTS] = [
    Part { x: 1, y: 0, glyph: "O" },
    Part { x: 1, y: 1, glyph: "|" },
    Part { x: 0, y: 1, glyph: "/" },
    Part { x: 2, y: 1, glyph: "\\" },
    Part { x: 0, y: 2, glyph: "/" },
    Part { x: 2, y: 2, glyph: "\\" },
];

const SMALL_CHEERING: [Part; FIGURE_PARTS] = [
    Part { x: 1, y: 0, glyph: "O" },
    Part { x: 1, y: 1, glyph: "|" },
    Part { x: 0, y: 0, glyph: "\\" },
    Part { x: 2, y: 0, glyph: "/" },
    Part { x: 0, y: 2, glyph: "/" },
    Part { x: 2, y: 2, glyph: "\\" },
];

#[derive(Clone, Copy)]
pub enum Gallows {
    /// A share of the figure, from 0 to 1, hangs on the gallows.
    Hanging { share: f32, color: Color },
    /// The word is found, and the figure is free.
    Escaped,
}

impl StatefulWidget for Gallows {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        // A cell is twice as high as it is wide.
        let square = middle(area, area.height * 2, area.width / 2);
        let rows_needed =
            if ui.glyphs.has_detail() { ROWS_FOR_FINE_STROKES } else { ROWS_FOR_COARSE_STROKES };
        if square.height >= rows_needed {
            self.draw_in_strokes(square, buf, ui);
        } else {
            self.draw_in_characters(area, buf);
        }
    }
}

impl Gallows {
    fn is_hanging(self) -> bool {
        matches!(self, Self::Hanging { .. })
    }

    /// How many parts of the figure show. A fraction is a part that is partly drawn.
    fn parts_shown(self) -> f64 {
        match self {
            Self::Hanging { share, .. } => f64::from(share) * FIGURE_PARTS as f64,
            Self::Escaped => FIGURE_PARTS as f64,
        }
    }

    fn figure_color(self) -> Color {
        match self {
            Self::Hanging { color, .. } => color,
            Self::Escaped => Color::Green,
        }
    }

    fn draw_in_strokes(self, square: Rect, buf: &mut Buffer, ui: &Ui) {
        let width = f64::from(square.height) / ROWS_PER_STROKE_WIDTH;
        let pose = if self.is_hanging() { HANGING } else { CHEERING };
        let parts = self.parts_shown();
        let color = self.figure_color();

        sketch(square, buf, ui.glyphs, |canvas| {
            for Segment { from, to } in SCAFFOLD {
                canvas.draw(&Stroke { from, to, width, part: 1.0, color: WOOD });
            }
            if self.is_hanging() {
                let Segment { from, to } = ROPE;
                canvas.draw(&Stroke { from, to, width, part: 1.0, color: WOOD });
            }

            let centre = pose.head;
            canvas.draw(&Ring { centre, radius: HEAD_RADIUS, width, part: parts, color });
            for (index, Segment { from, to }) in pose.limbs.into_iter().enumerate() {
                let parts_before = (index + 1) as f64;
                canvas.draw(&Stroke { from, to, width, part: parts - parts_before, color });
            }
        });
    }

    fn draw_in_characters(self, area: Rect, buf: &mut Buffer) {
        let height = area.height.min(area.width.saturating_sub(5)).clamp(4, 7);
        let corner = middle(area, height + 4, height).as_position();
        let mut pen = Pen { corner, area, style: TEXT.fg(WOOD), buf };

        let post_x = 1;
        let rope_x = height + 2;
        let ground_y = height - 1;
        let rope_length = if self.is_hanging() && height >= ROWS_FOR_ROPE { 1 } else { 0 };
        pen.horizontal(post_x..rope_x + 1, 0);
        pen.horizontal(0..post_x + 2, ground_y);
        pen.vertical(post_x, 1..ground_y);
        pen.vertical(rope_x, 1..1 + rope_length);
        pen.put(post_x, 0, "┌");
        pen.put(rope_x, 0, "┐");
        pen.put(post_x, ground_y, "┴");

        let figure = if self.is_hanging() { SMALL_HANGING } else { SMALL_CHEERING };
        let top = if self.is_hanging() { 1 + rope_length } else { height - SMALL_FIGURE_HEIGHT };
        let left = rope_x - 1;
        pen.style = TEXT.fg(self.figure_color()).bold();
        for part in figure.iter().take(self.whole_parts_shown()) {
            pen.put(left + part.x, top + part.y, part.glyph);
        }
    }

    /// Whatever the limit, the first miss shows a part, and the last part waits for the last miss.
    fn whole_parts_shown(self) -> usize {
        let parts = self.parts_shown();
        if parts > 0.0 { (parts as usize).max(1) } else { 0 }
    }
}

/// Draws characters at places that count from `corner`, and cuts them off outside `area`.
struct Pen<'a> {
    corner: Position,
    area: Rect,
    style: Style,
    buf: &'a mut Buffer,
}

impl Pen<'_> {
    fn put(&mut self, x: u16, y: u16, glyph: &str) {
        let cell = Rect::new(self.corner.x + x, self.corner.y + y, 1, 1);
        fill(glyph, self.style, cell.intersection(self.area), self.buf);
    }

    fn horizontal(&mut self, columns: Range<u16>, y: u16) {
        for x in columns {
            self.put(x, y, "─");
        }
    }

    fn vertical(&mut self, x: u16, rows: Range<u16>) {
        for y in rows {
            self.put(x, y, "│");
        }
    }
}
