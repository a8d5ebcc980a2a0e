//! One tile on the screen: in a frame if it has three rows, and else as a solid card.

use super::face::Face;
use crate::prose::wrap;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Back,
    Up(Face),
    Taken(Face),
}

pub struct Card<'a> {
    pub side: Side,
    /// What it shows in place of its picture, unless that is empty.
    pub text: &'a str,
    /// The colour of its back.
    pub color: Color,
}

/// The room on a tile for what it shows.
pub fn inside(tile: Rect) -> Rect {
    if tile.height >= 3 { padded(tile, 1, 1) } else { row(tile, 0) }
}

fn color_of(face: Face) -> Color {
    let colors =
        [Color::Red, Color::Yellow, Color::Green, Color::Blue, Color::Cyan, Color::Magenta];
    colors[usize::from(face.0) % colors.len()]
}

/// A face's picture or symbol, and its name, as far as there is room.
fn draw_picture(face: Face, text: Style, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let style = TEXT.fg(color_of(face));
    let symbol = Span::styled(face.symbol(), style.bold());
    let name = Span::styled(face.name(), text);
    let scale = (area.height.saturating_sub(1) / 3).min(area.width / 7);
    let lines = match (area.width, area.height) {
        _ if scale > 0 && (ui.glyphs.has_detail() || scale == 2) => {
            let rows = Layout::vertical([Fill(1), Length(1)]);
            let [picture, caption] = middle(area, 7 * scale, 3 * scale + 1).layout(&rows);
            Sprite { pixels: face.pixels(), scale, style }.render(picture, buf);
            return centered(face.name(), text).render(caption, buf);
        }
        _ if !ui.glyphs.has_detail() => vec![name.into()],
        (_, 2..) => vec![symbol.into(), name.into()],
        (7.., _) => vec![symbol + Span::raw(" ") + name],
        (5.., _) => vec![name.into()],
        _ => vec![symbol.into()],
    };
    let place = middle(area, area.width, lines.len() as u16);
    Paragraph::new(lines).centered().render(place, buf);
}

impl StatefulWidget for Card<'_> {
    type State = Ui;

    fn render(self, tile: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let (back, room) = (TEXT.fg(self.color), inside(tile));
        let (face, style) = match self.side {
            Side::Up(face) => (face, STRONG),
            Side::Taken(face) => (face, QUIET),
            Side::Back if tile.height >= 3 => {
                fill("░", back, room, buf);
                return framed(back).render(tile, buf);
            }
            Side::Back => {
                // Half of the second row is left as a gap.
                let lip = if ui.glyphs.has_detail() { "▀" } else { " " };
                fill(lip, back, tile, buf);
                return fill(" ", back.reversed(), room, buf);
            }
        };
        match self.text {
            "" => draw_picture(face, style, room, buf, ui),
            text => {
                let mut lines = wrap(text, room.width.max(1).into());
                let rest = lines.split_off(lines.len().min(room.height.saturating_sub(1).into()));
                lines.extend((!rest.is_empty()).then(|| clipped(&rest.join(" "), room.width)));
                notice(&lines.join("\n"), style, room, buf);
            }
        }
        if tile.height >= 3 && self.side == Side::Up(face) {
            framed(TEXT).border_type(BorderType::Thick).render(tile, buf);
        }
    }
}
