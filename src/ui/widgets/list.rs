//! A list that scrolls, and builds only the items that show.

use ratatui::prelude::*;
use ratatui::widgets::{List, Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Input, Scroll, Ui, indented};

/// An index moved by `step`, round the ends of a list of `count`.
pub fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The first line of an item that has several, or a button.
pub fn entry_title(title: &str, color: Color, is_focused: bool) -> Span<'static> {
    let style = ACCENT.fg(color).bold();
    Span::styled(format!(" {title} "), if is_focused { style.reversed() } else { style })
}

/// The item that has the focus, and the part of the list that showed when it was last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    pub index: usize,
    /// Where that item was drawn.
    pub area: Rect,
    rows: ScrollState,
}

impl Selection {
    pub fn at(index: usize) -> Self {
        Self { index, ..Self::default() }
    }

    /// Follows an arrow up or down, round the ends, or the wheel or a paging key, up to the ends.
    /// Returns whether the input was one of these.
    pub fn handle(&mut self, input: &Input, count: usize) -> bool {
        self.index = match (input, input.direction()) {
            (_, Some((0, down))) => stepped(self.index, down, count),
            (Input::Scroll(scroll), _) => scroll.apply(self.index, self.rows.page, count),
            _ => return false,
        };
        true
    }
}

pub struct ScrollList<'a, F> {
    count: usize,
    /// The rows from the top of one item to the top of the next, and how many of those are blank.
    pitch: u16,
    gap: u16,
    /// How far in the marker of the focus stands.
    indent: u16,
    selection: &'a mut Selection,
    item: F,
}

impl<'a, F: FnMut(usize, u16) -> Text<'static>> ScrollList<'a, F> {
    /// `item` is given an index, and the columns that it has.
    pub fn new(count: usize, selection: &'a mut Selection, item: F) -> Self {
        Self { count, pitch: 1, gap: 0, indent: 0, selection, item }
    }

    pub fn marker_at(self, indent: u16) -> Self {
        Self { indent, ..self }
    }

    pub fn rows(self, each: u16, gap: u16) -> Self {
        Self { pitch: each + gap, gap, ..self }
    }
}

impl<F: FnMut(usize, u16) -> Text<'static>> StatefulWidget for ScrollList<'_, F> {
    type State = Ui;

    fn render(mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Selection { index, area: focused, rows } = self.selection;
        let page = ((area.height + self.gap) / self.pitch).max(1);
        rows.first = rows.first.clamp((*index + 1).saturating_sub(page.into()), *index);
        rows.fit(self.count, page);
        let shown = rows.first..self.count.min(rows.first + rows.page);

        let mut items = Vec::new();
        for (place, at) in (0..).zip(shown.clone()) {
            let slot =
                Rect { y: area.y + place * self.pitch, height: self.pitch - self.gap, ..area };
            ui.on_click(slot, Input::Click(at));
            if at == *index {
                *focused = indented(slot, 2);
                ui.focus(*focused);
            }
            let mut text = (self.item)(at, area.width.saturating_sub(2));
            let gap = if at + 1 < shown.end { self.gap } else { 0 };
            text.lines.resize((slot.height + gap).into(), Line::default());
            items.push(text);
        }
        Widget::render(List::new(items), indented(area, 2), buf);
        let marker = Rect { x: area.x + self.indent, width: 1, height: 1, ..*focused };
        Span::styled("▶", ACCENT).render(marker.intersection(area), buf);
        rows.render(area, buf);
    }
}

/// Which `page` of `count` rows shows. Rendered, it is a scroll bar, unless they all do.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScrollState {
    pub first: usize,
    page: usize,
    count: usize,
}

impl ScrollState {
    pub fn fit(&mut self, count: usize, rows: u16) {
        let page = rows.into();
        *self = Self { first: self.first.min(count.saturating_sub(page)), page, count };
    }

    pub fn scroll(&mut self, scroll: Scroll) {
        self.first = scroll.apply(self.first, self.page, self.count.saturating_sub(self.page) + 1);
    }

    pub fn can_scroll(self) -> bool {
        self.count > self.page
    }
}

/// The bar goes on the column to the right of the area, which is a panel's edge.
impl Widget for ScrollState {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { first, page, count } = self;
        let edge = Rect { x: area.right(), width: 1, ..area }.intersection(buf.area);
        if self.can_scroll() && !edge.is_empty() {
            let mut state =
                ScrollbarState::new(count - page + 1).position(first).viewport_content_length(page);
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(Some("│"));
            bar.style(ACCENT).track_style(QUIET).render(edge, buf, &mut state);
        }
    }
}
