//! Short names for the places in an area that every screen asks for.

use ratatui::layout::{Margin, Offset, Rect, Size};
use unicode_width::UnicodeWidthStr;

/// The middle of an area, no larger than the given size. Unlike `Rect::centered`, it rounds as
/// centred text does, and has no constraints to solve: one screen has dozens of these.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let size = Size::new(width.min(area.width), height.min(area.height));
    let left = (area.width - size.width) / 2;
    let top = (area.height - size.height) / 2;
    area.resize(size).offset(Offset::new(left.into(), top.into()))
}

/// The largest part in the middle that looks about square, a cell being twice as high as wide.
pub fn square(area: Rect) -> Rect {
    /// A shape still looks square when it is this many columns too wide.
    const EXTRA_COLUMNS: u16 = 3;
    middle(area, 2 * area.height + EXTRA_COLUMNS, area.width / 2)
}

/// An area without `columns` at either side, and without `rows` at the top and the bottom.
pub fn padded(area: Rect, columns: u16, rows: u16) -> Rect {
    area.inner(Margin::new(columns, rows))
}

/// An area without its first columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    Rect { x: area.x + columns, ..area }.intersection(area)
}

pub fn row_above(area: Rect) -> Rect {
    Rect { y: area.y.saturating_sub(1), height: 1, ..area }
}

pub fn row_below(area: Rect) -> Rect {
    Rect { y: area.bottom(), height: 1, ..area }
}

/// One row of an area, which is empty if the area has no such row.
pub fn row(area: Rect, number: u16) -> Rect {
    area.rows().nth(number.into()).unwrap_or_default()
}

/// The middle row of an area, or the upper of its two middle rows.
pub fn middle_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1) / 2)
}

/// The columns that text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}
