//! The furniture of a screen: its header, its title and its panels.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::{BigText, clipped};
use crate::ui::style::{ACCENT, FOCUS, QUIET, STRONG};
use crate::ui::{Ui, middle, padded, width};

/// The top row of every screen but the menu: its title as a tab, then a quiet line. Returns the
/// room below.
pub fn header(title: &str, subtitle: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let [top, below] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let subtitle =
        Span::styled(clipped(subtitle, top.width.saturating_sub(width(title) + 6)), QUIET);
    let tab = Span::styled(format!(" {title} "), FOCUS);
    Line::from_iter([" ".into(), tab, "  ".into(), subtitle]).render(top, buf);
    below
}

pub fn framed(edge: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(edge)
}

/// A quiet frame, with a title on its top edge unless that is empty.
pub fn titled(title: &str) -> Block<'static> {
    let heading = Span::styled("─", QUIET) + Span::styled(format!(" {title} "), STRONG);
    if title.is_empty() { framed(QUIET) } else { framed(QUIET).title(heading) }
}

/// Draws a [`titled`] frame, and returns the room inside it.
pub fn panel(title: &str, area: Rect, buf: &mut Buffer) -> Rect {
    titled(title).render(area, buf);
    padded(area, 1, 1)
}

/// Starts a screen that is not a board: draws its header, and returns the rest. In a tall window,
/// the title also stands in large letters, at the same place on every screen.
pub fn page(title: &str, subtitle: &str, area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let area = header(title, subtitle, area, buf);
    let scale = match area.height {
        ..32 => return area.centered_horizontally(Length(120)),
        32..50 => 1,
        50.. => 2,
    };
    let page = padded(middle(area, 180, 58), if area.width >= 100 { 2 * scale } else { 0 }, 0);
    let capitals = title.to_uppercase();
    let Some(title) = BigText::fitted(&capitals, scale, page, ACCENT, ui) else {
        return page;
    };
    let [band, page] = page.layout(&Layout::vertical([Length(1 + 4 * scale), Fill(1)]));
    title.render(band, buf);
    page
}
