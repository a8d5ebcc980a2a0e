//! The sentences that go with a board. Each has a title, and so a place of its own: a row under
//! the board, or a panel beside it.

use crate::prose::wrap;
use crate::ui::prelude::*;

/// This many rows are always kept for a caption, so that the board stays still.
const USUAL_ROWS: u16 = 3;
const MOST_ROWS: u16 = 7;
/// Longer lines than this are hard to read.
const MOST_COLUMNS: u16 = 120;

/// An entry with no text is left out.
#[derive(Clone)]
pub struct Entry {
    /// Under a board, a title has room for four letters.
    pub title: &'static str,
    pub text: String,
    pub style: Style,
}

impl Entry {
    pub fn new(title: &'static str, text: impl Into<String>, style: Style) -> Self {
        Self { title, text: text.into(), style }
    }
}

/// Entries that have been wrapped into the rows under a board.
pub struct Caption {
    lines: Vec<Line<'static>>,
}

impl Caption {
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a Entry>, area: Rect) -> Self {
        let has_margins = area.width >= 72;
        let gutter = |title: &str| {
            if has_margins { format!(" {title:>4} │ ") } else { format!("{title:>4}│ ") }
        };
        let columns = area.width.min(MOST_COLUMNS) - width(&gutter("")) - 1;

        let mut lines = Vec::new();
        for entry in entries.into_iter().filter(|entry| !entry.text.is_empty()) {
            for (index, text) in wrap(&entry.text, columns.max(1).into()).into_iter().enumerate() {
                let title = if index == 0 { entry.title } else { "" };
                lines.push(Span::styled(gutter(title), QUIET) + Span::styled(text, entry.style));
            }
        }
        Self { lines }
    }

    /// Whether the caption would take rows from the board.
    pub fn overflows(&self) -> bool {
        self.lines.len() > USUAL_ROWS.into()
    }

    /// Draws the caption at the bottom of `area`, and returns the room above it.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Rect {
        let fewest_rows = if area.height >= 30 { USUAL_ROWS + 1 } else { USUAL_ROWS };
        let rows = (self.lines.len() as u16).clamp(fewest_rows, MOST_ROWS);
        let [above, caption] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        Paragraph::new(self.lines).render(caption, buf);
        above
    }
}

/// Draws each entry in a panel of its own, from the top of `area`. Returns the room below them.
pub fn side_panels(entries: &[Entry], area: Rect, buf: &mut Buffer) -> Rect {
    let mut rest = area;
    for entry in entries.iter().filter(|entry| !entry.text.is_empty()) {
        let lines = wrapped(&entry.text, entry.style, rest.width.saturating_sub(4));
        let height = lines.len() as u16 + 2;
        let [place, below] = rest.layout(&Layout::vertical([Length(height), Fill(1)]));
        Paragraph::new(lines).render(padded(panel(entry.title, place, buf), 1, 0), buf);
        rest = below;
    }
    rest
}
