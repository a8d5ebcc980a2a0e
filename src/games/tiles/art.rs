//! Draws one tile: in a frame if it has three rows, and else as a solid card.

use super::face::Face;
use crate::prose::wrap;
use crate::ui::prelude::*;

/// A tile of at least this height has a frame.
pub const FRAMED_HEIGHT: u16 = 3;

/// The size of a face's picture at a scale of 1, with two pixels to a row.
const PICTURE: Size = Size::new(7, 3);
/// At this scale a pixel is a whole row high, so a picture needs no half blocks.
const WHOLE_ROW_SCALE: u16 = 2;

const NAME_WIDTH: u16 = 5;
const SYMBOL_AND_NAME_WIDTH: u16 = 7;

const FACE_COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Blue, Color::Cyan, Color::Magenta];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Back,
    Up(Face),
    Taken(Face),
}

impl Side {
    pub fn is_back(self) -> bool {
        self == Self::Back
    }
}

pub struct Card<'a> {
    pub side: Side,
    /// The word or clue that the tile shows in place of a picture.
    pub text: Option<&'a str>,
    pub back_color: Color,
}

pub fn is_framed(tile: Rect) -> bool {
    tile.height >= FRAMED_HEIGHT
}

/// The room on a tile for what it shows.
pub fn inside(tile: Rect) -> Rect {
    if is_framed(tile) { padded(tile, 1, 1) } else { row(tile, 0) }
}

impl StatefulWidget for Card<'_> {
    type State = Ui;

    fn render(self, tile: Rect, buf: &mut Buffer, ui: &mut Ui) {
        match self.side {
            Side::Back => self.draw_back(tile, buf, ui),
            Side::Taken(face) => self.draw_front(face, QUIET, tile, buf, ui),
            Side::Up(face) => {
                self.draw_front(face, STRONG, tile, buf, ui);
                if is_framed(tile) {
                    framed(TEXT).border_type(BorderType::Thick).render(tile, buf);
                }
            }
        }
    }
}

impl Card<'_> {
    fn draw_back(&self, tile: Rect, buf: &mut Buffer, ui: &Ui) {
        let style = TEXT.fg(self.back_color);
        if is_framed(tile) {
            fill("░", style, inside(tile), buf);
            framed(style).render(tile, buf);
        } else {
            // Half of the second row is left as a gap.
            let bottom_edge = if ui.glyphs.has_detail() { "▀" } else { " " };
            fill(bottom_edge, style, tile, buf);
            fill(" ", style.reversed(), inside(tile), buf);
        }
    }

    fn draw_front(&self, face: Face, style: Style, tile: Rect, buf: &mut Buffer, ui: &Ui) {
        match self.text {
            Some(text) => draw_text(text, style, inside(tile), buf),
            None => draw_face(face, style, inside(tile), buf, ui),
        }
    }
}

/// Wraps a word or clue. The last row takes all that is left, cut short if it must be.
fn draw_text(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let mut lines = wrap(text, area.width.max(1).into());
    let last_row = usize::from(area.height.saturating_sub(1));
    if lines.len() > last_row {
        let rest = lines.split_off(last_row).join(" ");
        lines.push(clipped(&rest, area.width));
    }
    notice(&lines.join("\n"), style, area, buf);
}

fn face_style(face: Face) -> Style {
    TEXT.fg(FACE_COLORS[usize::from(face.0) % FACE_COLORS.len()])
}

/// Draws a face's picture over its name. Without room for that, it writes the face as text.
fn draw_face(face: Face, name_style: Style, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let height_above_name = area.height.saturating_sub(1);
    let scale = (height_above_name / PICTURE.height).min(area.width / PICTURE.width);
    let can_draw_picture =
        if ui.glyphs.has_detail() { scale > 0 } else { scale == WHOLE_ROW_SCALE };

    if can_draw_picture {
        let both = middle(area, PICTURE.width * scale, PICTURE.height * scale + 1);
        let [picture, caption] = both.layout(&Layout::vertical([Fill(1), Length(1)]));
        Sprite { pixels: face.pixels(), scale, style: face_style(face) }.render(picture, buf);
        centered(face.name(), name_style).render(caption, buf);
    } else {
        let lines = face_as_text(face, name_style, area, ui);
        let text_area = middle(area, area.width, lines.len() as u16);
        Paragraph::new(lines).centered().render(text_area, buf);
    }
}

/// A face's symbol and its name, as far as there is room for them.
fn face_as_text(face: Face, name_style: Style, area: Rect, ui: &Ui) -> Vec<Line<'static>> {
    let symbol = Span::styled(face.symbol(), face_style(face).bold());
    let name = Span::styled(face.name(), name_style);
    if !ui.glyphs.has_detail() {
        vec![name.into()]
    } else if area.height >= 2 {
        vec![symbol.into(), name.into()]
    } else if area.width >= SYMBOL_AND_NAME_WIDTH {
        vec![symbol + Span::raw(" ") + name]
    } else if area.width >= NAME_WIDTH {
        vec![name.into()]
    } else {
        vec![symbol.into()]
    }
}
