//! A list that scrolls, and builds only the items that show.

use std::ops::Range;

use ratatui::prelude::*;
use ratatui::widgets::{List, Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Action, Input, Scroll, Ui, indented};

/// The columns at the left of a list that are kept for the marker of the focus.
const MARKER_COLUMNS: u16 = 2;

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
    /// Where the item that has the focus was drawn.
    pub area: Rect,
    scroll: ScrollState,
}

impl Selection {
    pub fn at(index: usize) -> Self {
        Self { index, ..Self::default() }
    }

    /// Follows an arrow up or down, round the ends, or the wheel or a paging key, up to the ends.
    /// Returns whether the input was one of these.
    pub fn handle(&mut self, input: &Input, count: usize) -> bool {
        self.index = match input {
            Input::Action(Action::Up) => stepped(self.index, -1, count),
            Input::Action(Action::Down) => stepped(self.index, 1, count),
            Input::Scroll(scroll) => scroll.apply(self.index, self.scroll.page, count),
            _ => return false,
        };
        true
    }

    /// Scrolls no further than it takes to show the item that has the focus, on a page of `page`
    /// items. Returns the indices of the items that then show.
    fn scroll_into_view(&mut self, count: usize, page: u16) -> Range<usize> {
        let first_if_at_bottom = (self.index + 1).saturating_sub(page.into());
        self.scroll.first = self.scroll.first.clamp(first_if_at_bottom, self.index);
        self.scroll.fit(count, page);
        self.scroll.visible()
    }
}

/// A list of items of one height, with a marker beside the one that has the focus.
pub struct ScrollList<'a, F> {
    count: usize,
    item_height: u16,
    /// The blank rows between one item and the next.
    gap: u16,
    /// How many columns from the left the marker stands.
    marker_indent: u16,
    /// The group of a second list on a screen, whose clicks are [`Input::ClickIn`].
    group: Option<usize>,
    has_focus: bool,
    selection: &'a mut Selection,
    build_item: F,
}

impl<'a, F: FnMut(usize, u16) -> Text<'static>> ScrollList<'a, F> {
    /// `item` builds the text of an item, given its index and the columns that it has.
    pub fn new(count: usize, selection: &'a mut Selection, item: F) -> Self {
        Self {
            count,
            item_height: 1,
            gap: 0,
            marker_indent: 0,
            group: None,
            has_focus: true,
            selection,
            build_item: item,
        }
    }

    /// Moves the marker `indent` columns to the right.
    pub fn marker_at(self, indent: u16) -> Self {
        Self { marker_indent: indent, ..self }
    }

    pub fn in_group(self, group: usize) -> Self {
        Self { group: Some(group), ..self }
    }

    /// A list has no marker while another part of its screen has the focus.
    pub fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    /// Gives every item `each` rows, with `gap` blank ones between items.
    pub fn rows(self, each: u16, gap: u16) -> Self {
        Self { item_height: each, gap, ..self }
    }
}

impl<F: FnMut(usize, u16) -> Text<'static>> StatefulWidget for ScrollList<'_, F> {
    type State = Ui;

    fn render(mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let rows_per_item = self.item_height + self.gap;
        // The last item on the page needs no gap below it.
        let page = ((area.height + self.gap) / rows_per_item).max(1);
        let visible = self.selection.scroll_into_view(self.count, page);

        let mut items = Vec::new();
        for index in visible.clone() {
            let items_above = (index - visible.start) as u16;
            let y = area.y + items_above * rows_per_item;
            let item_area = Rect { y, height: self.item_height, ..area };
            let click =
                self.group.map_or(Input::Click(index), |group| Input::ClickIn(group, index));
            ui.on_click(item_area, click);
            if index == self.selection.index {
                self.selection.area = indented(item_area, MARKER_COLUMNS);
            }

            let mut text = (self.build_item)(index, area.width.saturating_sub(MARKER_COLUMNS));
            let is_last = index + 1 == visible.end;
            let rows = if is_last { self.item_height } else { rows_per_item };
            text.lines.resize(rows.into(), Line::default());
            items.push(text);
        }
        Widget::render(List::new(items), indented(area, MARKER_COLUMNS), buf);

        if self.has_focus && self.count > 0 {
            let marker = Rect::new(area.x + self.marker_indent, self.selection.area.y, 1, 1);
            Span::styled("▶", ACCENT).render(marker.intersection(area), buf);
            ui.focus(self.selection.area);
        }
        self.selection.scroll.render(area, buf);
    }
}

/// The part of a list that shows. Rendered, it is a scroll bar, unless the whole list shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScrollState {
    /// The index of the first row that shows.
    pub first: usize,
    /// How many rows show at once.
    page: usize,
    /// How many rows the list has.
    count: usize,
}

impl ScrollState {
    /// Takes note of a list of `count` rows in a space of `rows`, and scrolls back if that leaves
    /// room below the list's end.
    pub fn fit(&mut self, count: usize, rows: u16) {
        self.count = count;
        self.page = rows.into();
        self.first = self.first.min(self.hidden_rows());
    }

    pub fn scroll(&mut self, scroll: Scroll) {
        self.first = scroll.apply(self.first, self.page, self.positions());
    }

    pub fn can_scroll(self) -> bool {
        self.count > self.page
    }

    fn visible(self) -> Range<usize> {
        self.first..self.count.min(self.first + self.page)
    }

    fn hidden_rows(self) -> usize {
        self.count.saturating_sub(self.page)
    }

    /// How many different rows can be the first that shows.
    fn positions(self) -> usize {
        self.hidden_rows() + 1
    }
}

/// The bar goes on the column to the right of the area, which is a panel's edge.
impl Widget for ScrollState {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let edge = Rect { x: area.right(), width: 1, ..area }.intersection(buf.area);
        if !self.can_scroll() || edge.is_empty() {
            return;
        }
        let mut state = ScrollbarState::new(self.positions())
            .position(self.first)
            .viewport_content_length(self.page);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .track_symbol(Some("│"))
            .style(ACCENT)
            .track_style(QUIET)
            .render(edge, buf, &mut state);
    }
}
