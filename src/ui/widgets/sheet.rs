//! The furniture of a screen: its header, its title and its panels.

use crate::ui::{Area, Canvas, Ink, big_height, big_text, big_width};

/// The top row of every screen but the menu: its title as a tab, then a quiet line.
pub fn header(canvas: &mut Canvas, area: Area, title: &str, subtitle: &str) {
    let mut row = area.inset(1, 0);
    let end = canvas.left(row, &format!(" {title} "), Ink::FOCUS);
    row.cut_left(end - row.x + 2);
    canvas.left(row, subtitle, Ink::QUIET);
}

/// A frame with a title on its top edge. Returns the room inside.
pub fn panel(canvas: &mut Canvas, area: Area, title: &str) -> Area {
    canvas.frame(area, Ink::QUIET);
    if !title.is_empty() {
        canvas.left(area.inset(2, 0), &format!(" {title} "), Ink::STRONG);
    }
    area.inset(2, 1)
}

/// Starts a screen that is not a board: draws its header, and returns its page. In a tall window,
/// the title stands over the page in large letters, at the same place on every screen.
pub fn sheet(canvas: &mut Canvas, mut area: Area, title: &str, subtitle: &str) -> Area {
    header(canvas, area.cut_top(1), title, subtitle);
    let scale = match area.h {
        ..32 => return area.at_most(120, area.h),
        32..50 => 1,
        50.. => 2,
    };
    let mut page = area.at_most(180, 58).inset(2 * scale * i32::from(area.w >= 100), 0);
    let band = page.cut_top(big_height(scale) + 2 * scale);
    let title = title.to_uppercase();
    let fits = |&scale: &i32| big_width(&title, scale).is_some_and(|width| width <= area.w);
    match (1..=scale).rfind(fits) {
        Some(scale) => big_text(canvas, band, &title, scale, |_| Ink::ACCENT),
        None => return area.at_most(page.w, page.h + band.h),
    }
    page
}
