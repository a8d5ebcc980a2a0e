//! A tree that grows from left to right, scrolled so that the node in hand shows.

use ratatui::prelude::*;

use crate::ui::style::{ACCENT, FOCUS, QUIET};
use crate::ui::width;

/// Between a column's widest label and the next column there are at least a line and a fork.
const NARROWEST_GAP: usize = 2;
const WIDEST_GAP: usize = 8;
/// From this gap, there is a space between a label and the lines.
const GAP_FOR_PADDING: usize = 4;
/// A column is at least this wide, so that it does not jump about as its labels change.
const NARROWEST_LABEL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    InHand,
    /// The node is above the one in hand.
    OnTheWay,
    Aside,
}

pub struct Branch {
    pub label: Line<'static>,
    pub place: Place,
    pub children: Vec<Branch>,
    /// A quiet note in place of children that are not shown.
    pub tail: String,
}

impl Branch {
    /// The first child shares its parent's row.
    pub fn rows(&self) -> usize {
        self.children.iter().map(Self::rows).sum::<usize>().max(1)
    }

    pub fn levels(&self) -> usize {
        1 + self.children.iter().map(Self::levels).max().unwrap_or(0)
    }

    /// Widens each level's column to fit its labels.
    fn measure(&self, widths: &mut [usize]) {
        widths[0] = widths[0].max(self.label.width());
        for child in &self.children {
            child.measure(&mut widths[1..]);
        }
    }

    /// The level and the row of the node in hand.
    fn place_in_hand(&self) -> (usize, usize) {
        let mut rows_above = 0;
        for child in &self.children {
            if child.place != Place::Aside {
                let (level, row) = child.place_in_hand();
                return (level + 1, rows_above + row);
            }
            rows_above += child.rows();
        }
        (0, 0)
    }
}

pub struct TreePicture {
    pub root: Branch,
    /// There is a heading for each level but the root's. They take the first row.
    pub headings: Vec<String>,
}

/// Where the parts of a tree go, on a sheet of which only a window shows.
struct Sheet<'a> {
    /// The x of each level's labels, and last the width of them all.
    columns: Vec<usize>,
    /// The blank columns on each side of a label.
    padding: usize,
    row_height: usize,
    left: usize,
    top: usize,
    window: Rect,
    buf: &'a mut Buffer,
}

impl Widget for TreePicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [headings, window] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let (room_across, room_down) = (usize::from(window.width), usize::from(window.height));
        let (columns, gap) = self.columns(room_across);
        let padding = usize::from(gap >= GAP_FOR_PADDING);
        let row_height = if 2 * self.root.rows() - 1 <= room_down { 2 } else { 1 };

        // The node in hand stays near the middle, and its children's column in sight.
        let (level, row) = self.root.place_in_hand();
        let right_edge = columns[(level + 2).min(columns.len() - 1)] - gap;
        let leftmost_needed = right_edge.saturating_sub(room_across);
        let first_column = columns[..level].iter().copied().find(|&x| x >= leftmost_needed);
        let left = first_column.unwrap_or(columns[level]).saturating_sub(1 + padding);
        let top = row.saturating_sub(room_down / 3).min(self.root.rows().saturating_sub(room_down));

        let mut sheet = Sheet { columns, padding, row_height, left, top: 0, window: headings, buf };
        for (level, heading) in self.headings.iter().enumerate() {
            sheet.put(sheet.columns[level + 1], 0, Span::styled(heading.as_str(), QUIET).into());
        }
        Sheet { top, window, ..sheet }.draw(&self.root, 0, 0);
    }
}

impl TreePicture {
    /// The x of each level, and the gap between one and the next.
    fn columns(&self, room: usize) -> (Vec<usize>, usize) {
        let mut widths = vec![NARROWEST_LABEL; self.root.levels()];
        widths[0] = 2;
        self.root.measure(&mut widths);
        let spare = room.saturating_sub(widths.iter().sum());
        // Room is kept for a few levels more, so that the tree need not shrink as soon as it grows.
        let gap = (spare / widths.len().max(room / 12)).clamp(NARROWEST_GAP, WIDEST_GAP);
        let mut columns = vec![0];
        for (level, width) in widths.into_iter().enumerate() {
            columns.push(columns[level] + width + gap);
        }
        (columns, gap)
    }
}

impl Sheet<'_> {
    /// Draws text that begins at a place on the sheet, if that is in the window.
    fn put(&mut self, x: usize, y: usize, text: Line) {
        let (Some(x), Some(y)) = (x.checked_sub(self.left), y.checked_sub(self.top)) else {
            return;
        };
        if x < self.window.width.into() && y < self.window.height.into() {
            let room = self.window.width - x as u16;
            self.buf.set_line(self.window.x + x as u16, self.window.y + y as u16, &text, room);
        }
    }

    fn put_line(&mut self, x: usize, y: usize, glyphs: String, is_on_the_way: bool) {
        self.put(x, y, Span::styled(glyphs, if is_on_the_way { ACCENT } else { QUIET }).into());
    }

    fn draw(&mut self, branch: &Branch, level: usize, y: usize) {
        let x = self.columns[level];
        let mut label = branch.label.clone();
        if branch.place == Place::InHand {
            label.spans.iter_mut().for_each(|span| span.style = FOCUS);
        }
        let label_end = x + label.width() + self.padding;
        self.put(x, y, label);
        let fork = self.columns[level + 1] - 1 - self.padding;
        let Some(last_child) = branch.children.len().checked_sub(1) else {
            let has_room = fork + usize::from(width(&branch.tail))
                <= self.left + usize::from(self.window.width);
            if has_room {
                self.put(fork, y, Span::styled(branch.tail.as_str(), QUIET).into());
            }
            return;
        };

        let way_down = branch.children.iter().position(|child| child.place != Place::Aside);
        self.put_line(label_end, y, "─".repeat(fork - label_end), way_down.is_some());
        let mut child_y = y;
        for (index, child) in branch.children.iter().enumerate() {
            let glyph = match (index == 0, index == last_child) {
                (true, true) => "─",
                (true, false) => "┬",
                (false, false) => "├",
                (false, true) => "└",
            };
            self.put_line(
                fork,
                child_y,
                glyph.to_owned(),
                way_down.is_some_and(|way| index <= way),
            );
            self.draw(child, level + 1, child_y);
            let next_y = child_y + self.row_height * child.rows();
            if index < last_child {
                for between in child_y + 1..next_y {
                    self.put_line(
                        fork,
                        between,
                        "│".to_owned(),
                        way_down.is_some_and(|way| index < way),
                    );
                }
            }
            child_y = next_y;
        }
    }
}
