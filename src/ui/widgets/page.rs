//! The parts that screens have in common: a header, a title and panels.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::{BigText, clipped};
use crate::ui::style::{ACCENT, FOCUS, QUIET, STRONG};
use crate::ui::{Ui, middle, padded, width};

/// The columns of the header that are spaces: around the tab, inside it, and at the right edge.
const HEADER_SPACES: u16 = 6;

/// The rows below the header from which a page has a large title, and one of twice the size.
const ROWS_FOR_LARGE_TITLE: u16 = 32;
const ROWS_FOR_DOUBLE_TITLE: u16 = 50;

/// The widest that a page grows in a window too low for a large title.
const LOW_PAGE_WIDTH: u16 = 120;

/// The largest that a page grows in any other window.
const LARGEST_PAGE: Size = Size::new(180, 58);

/// The width from which a page with a large title has margins at its sides.
const WIDTH_FOR_MARGINS: u16 = 100;

/// Draws the top row of every screen but the menu: its title as a tab, then a quiet line. Returns
/// the room below.
pub fn header(title: &str, subtitle: &str, area: Rect, buf: &mut Buffer) -> Rect {
    let [top, below] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let subtitle_width = top.width.saturating_sub(width(title) + HEADER_SPACES);
    let line = Line::from(vec![
        Span::raw(" "),
        Span::styled(format!(" {title} "), FOCUS),
        Span::raw("  "),
        Span::styled(clipped(subtitle, subtitle_width), QUIET),
    ]);
    line.render(top, buf);
    below
}

/// A frame with rounded corners.
pub fn framed(edge: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(edge)
}

/// A quiet frame, with a title on its top edge unless that is empty.
pub fn titled(title: &str) -> Block<'static> {
    let frame = framed(QUIET);
    if title.is_empty() {
        return frame;
    }
    frame.title(Span::styled("─", QUIET) + Span::styled(format!(" {title} "), STRONG))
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
    if area.height < ROWS_FOR_LARGE_TITLE {
        return area.centered_horizontally(Length(LOW_PAGE_WIDTH));
    }

    let scale = if area.height < ROWS_FOR_DOUBLE_TITLE { 1 } else { 2 };
    let margin = if area.width >= WIDTH_FOR_MARGINS { 2 * scale } else { 0 };
    let page = padded(middle(area, LARGEST_PAGE.width, LARGEST_PAGE.height), margin, 0);

    let capitals = title.to_uppercase();
    let Some(large_title) = BigText::fitted(&capitals, scale, page, ACCENT, ui) else {
        return page;
    };
    // This leaves `scale` blank rows above the letters, and as many below them.
    let title_rows = 1 + 4 * scale;
    let [title_area, body] = page.layout(&Layout::vertical([Length(title_rows), Fill(1)]));
    large_title.render(title_area, buf);
    body
}
