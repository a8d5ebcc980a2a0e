//! Text as most screens want it: centred, wrapped, or cut short with a sign that it was.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;
use ratatui::widgets::{Fill, Paragraph};
use unicode_truncate::UnicodeTruncateStr;

use crate::prose::{printable, wrap};
use crate::ui::style::QUIET;
use crate::ui::{row, width};

/// A line for the middle of a row. Only the text has the style, and not the rest of the row.
pub fn centered(text: impl Into<String>, style: Style) -> Line<'static> {
    Line::from(Span::styled(text.into(), style)).centered()
}

/// Draws text in the middle of an area's first row, and returns where it went.
pub fn label(text: &str, style: Style, area: Rect, buf: &mut Buffer) -> Rect {
    let text = clipped(text, area.width);
    let text_width = width(&text);
    let margin = area.width.saturating_sub(text_width) / 2;
    let place = Rect { x: area.x + margin, width: text_width, ..area }.intersection(row(area, 0));
    Span::styled(text, style).render(place, buf);
    place
}

/// Draws one glyph all over an area.
pub fn fill(glyph: &str, style: Style, area: Rect, buf: &mut Buffer) {
    Fill::new(glyph).style(style).render(area, buf);
}

/// Text in at most `columns`, with `…` at its end if it was longer.
pub fn clipped(text: &str, columns: u16) -> String {
    let text = printable(text);
    if width(&text) <= columns {
        return text.into_owned();
    }
    if columns == 0 {
        return String::new();
    }
    let (kept, _) = text.unicode_truncate(usize::from(columns - 1));
    format!("{kept}…")
}

/// A path in at most `columns`, with `…` at its start if it was longer. Its end tells more.
pub fn end_of(path: &str, columns: u16) -> String {
    let path = printable(path);
    let (end, _) = path.unicode_truncate_start(usize::from(columns.saturating_sub(1)));
    if end.len() < path.len() { format!("…{end}") } else { path.into_owned() }
}

/// Text as lines of at most `columns`, so that a layout can count them.
pub fn wrapped(text: &str, style: Style, columns: u16) -> Vec<Line<'static>> {
    let lines = wrap(text, columns.max(1).into());
    lines.into_iter().map(|line| Span::styled(line, style).into()).collect()
}

/// Wrapped and centred text, for the top of `area`.
pub fn paragraph(text: &str, style: Style, area: Rect) -> Paragraph<'static> {
    Paragraph::new(wrapped(text, style, area.width)).centered()
}

/// Draws wrapped text in the very middle of an area.
pub fn notice(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let lines = wrapped(text, style, area.width);
    let place = area.centered_vertically(Length(lines.len() as u16));
    Paragraph::new(lines).centered().render(place, buf);
}

/// A line of `columns`, with a quiet note at its right.
pub fn spread(left: Span, note: &str, columns: u16) -> Line<'static> {
    let gap = if note.is_empty() { 0 } else { 1 };
    let text = clipped(&left.content, columns.saturating_sub(width(note) + gap));
    let note_columns = usize::from(columns - width(&text));
    Span::styled(text, left.style) + Span::styled(format!("{note:>note_columns$}"), QUIET)
}

/// Draws items as one centred line, `gap` columns apart, and returns where each went.
pub fn side_by_side<'a>(
    items: Vec<impl Into<Line<'a>>>,
    gap: u16,
    area: Rect,
    buf: &mut Buffer,
) -> Vec<Rect> {
    let items: Vec<Line> = items.into_iter().map(Into::into).collect();
    let width_with_gaps: u16 = items.iter().map(|item| item.width() as u16 + gap).sum();
    // That counts a gap after the last item too, which may hang over the edge.
    let spare_columns = (area.width + gap).saturating_sub(width_with_gaps);

    let mut x = area.x + spare_columns / 2;
    let mut places = Vec::new();
    for item in items {
        let place = Rect { x, width: item.width() as u16, ..area }.intersection(area);
        item.render(place, buf);
        places.push(place);
        x = place.right() + gap;
    }
    places
}
