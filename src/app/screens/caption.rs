//! The sentences that go with a board. Each has a title, and so a place of its own: a row under
//! the board, or a panel beside it.

use crate::prose::wrap;
use crate::ui::prelude::*;

pub struct Entry {
    /// At most four letters.
    pub title: &'static str,
    pub text: String,
    pub style: Style,
}

impl Entry {
    pub fn new(title: &'static str, text: impl Into<String>, style: Style) -> Self {
        Self { title, text: text.into(), style }
    }
}

pub struct Caption(Vec<Line<'static>>);

impl Caption {
    /// The rows that are always kept for it, so that the board stays still.
    const ROWS: u16 = 3;

    pub fn new<'a>(entries: impl IntoIterator<Item = &'a Entry>, area: Rect) -> Self {
        let (margin, rule) = if area.width >= 72 { (" ", " │ ") } else { ("", "│ ") };
        let columns = area.width.min(120) - width(rule) - width(margin) - 5;
        let mut lines = Vec::new();
        for entry in entries.into_iter().filter(|entry| !entry.text.is_empty()) {
            let titles = [entry.title].into_iter().chain(std::iter::repeat(""));
            for (title, text) in titles.zip(wrap(&entry.text, columns.max(1).into())) {
                let title = Span::styled(format!("{margin}{title:>4}{rule}"), QUIET);
                lines.push(title + Span::styled(text, entry.style));
            }
        }
        Self(lines)
    }

    pub fn overflows(&self) -> bool {
        self.0.len() > Self::ROWS.into()
    }

    /// Draws at the bottom of `area`, and returns the room above.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Rect {
        let rows = (self.0.len() as u16).clamp(Self::ROWS + u16::from(area.height >= 30), 7);
        let [above, caption] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        Paragraph::new(self.0).render(caption, buf);
        above
    }
}

/// Draws each entry in a panel of its own, from the top of `area`. Returns the room below.
pub fn side_panels(entries: &[Entry], mut area: Rect, buf: &mut Buffer) -> Rect {
    for Entry { title, text, style } in entries.iter().filter(|entry| !entry.text.is_empty()) {
        let lines = wrapped(text, *style, area.width.saturating_sub(4));
        let least = if area.height >= 16 { 3 } else { 1 };
        let place;
        [place, area] =
            area.layout(&Layout::vertical([Length((lines.len() as u16).max(least) + 2), Fill(1)]));
        Paragraph::new(lines).render(padded(panel(title, place, buf), 1, 0), buf);
    }
    area
}
