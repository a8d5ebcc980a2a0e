//! Short names for the places in an area that every screen asks for.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

/// The middle of an area, no larger than the given size.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Length(width), Length(height))
}

/// The largest part in the middle that looks about square, a cell being twice as high as wide.
pub fn square(area: Rect) -> Rect {
    middle(area, 2 * area.height + 3, area.width / 2)
}

pub fn padded(area: Rect, columns: u16, rows: u16) -> Rect {
    area.inner(Margin::new(columns, rows))
}

/// One row of an area, which is empty if the area has no such row.
pub fn row(area: Rect, number: u16) -> Rect {
    area.rows().nth(number.into()).unwrap_or_default()
}

pub fn middle_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1) / 2)
}

/// The columns that text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}
