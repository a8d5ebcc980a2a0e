//! Lists and grids: marking the item in focus, and moving that mark.

use crate::ui::{Area, Canvas, Ink, Input};

/// Marks the item in `area` as the one that the keys act on, with an arrow on either side.
pub fn pointers(canvas: &mut Canvas, area: Area) {
    let y = area.middle_row().y;
    canvas.put(area.x - 1, y, '▶', Ink::ACCENT.bold());
    canvas.put(area.right(), y, '◀', Ink::ACCENT.bold());
}

/// Starts one row of a list: marks it if it has the focus, and makes it clickable. Returns the
/// room after the mark.
pub fn list_row(canvas: &mut Canvas, mut row: Area, index: usize, focused: bool) -> Area {
    canvas.target(row, Input::Click(index));
    let margin = row.cut_left(2);
    if focused {
        canvas.put(margin.x, margin.y, '▶', Ink::ACCENT);
        canvas.focus(row.x, row.y);
    }
    row
}

/// Starts an entry of several rows with its title. Returns the room under the title.
pub fn list_entry(
    canvas: &mut Canvas,
    area: Area,
    index: usize,
    focused: bool,
    title: &str,
) -> Area {
    let mut room = list_row(canvas, area, index, focused);
    let ink = if focused { Ink::FOCUS } else { Ink::ACCENT.bold() };
    canvas.left(room.cut_top(1), &format!(" {title} "), ink);
    room.cut_left(1);
    room
}

/// The items of a list that show in `rows` rows, a page at a time, with `focus` among them.
pub fn page(count: usize, focus: usize, rows: i32) -> std::ops::Range<usize> {
    let rows = rows.max(1) as usize;
    let first = (focus / rows * rows).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

/// Says on the bottom edge of its panel that a list goes on.
pub fn more_below(canvas: &mut Canvas, list: Area) {
    canvas.right(list.row(list.h), " more ↓ ", Ink::TEXT);
}

/// An index moved by `step`, round the ends of a list of `count`.
pub fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// A cursor on a grid of `count` cells, moved by an arrow, round the edges.
pub fn grid_step(at: usize, (dx, dy): (isize, isize), columns: usize, count: usize) -> usize {
    let (column, row) = (at % columns, at / columns);
    let column = stepped(column, dx, columns.min(count - row * columns));
    stepped(row, dy, (count - column).div_ceil(columns)) * columns + column
}
