//! Draws a form.

use super::field::Field;
use super::state::Form;
use crate::prose::capitalised;
use crate::ui::prelude::*;

const LABEL_WIDTH: u16 = 15;
/// The label, the value and their arrows are given about this many columns.
const USUAL_WIDTH: u16 = 48;

/// How one field is to be drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Focused,
    BeingTyped,
}

impl<Id> Form<Id> {
    /// Draws the fields in the middle of a panel.
    pub fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        self.lay_out_rows(area.height);
        let row_count = self.rows.len() as u16;
        let most_rows_per_field = if area.height >= 36 { 3 } else { 2 };
        let rows_per_field =
            (area.height.saturating_sub(2) / row_count).clamp(1, most_rows_per_field);
        let gap = rows_per_field - 1;

        let groups = self.fields.iter().filter(|field| !field.group.is_empty());
        let group_width = groups.map(|field| width(field.group) + 1).max().unwrap_or(0);
        let margin = (area.width.saturating_sub(USUAL_WIDTH + group_width) / 2).max(1);
        let list =
            indented(area, margin).centered_vertically(Length(row_count * rows_per_field - gap));

        let focused_look = if self.is_typing() { Look::BeingTyped } else { Look::Focused };
        // A group is named on its first row that shows.
        let mut last_group = "";
        let item = |row: usize, columns: u16| {
            let Some(index) = self.rows[row] else { return Text::default() };
            let field = &self.fields[index];
            let heading = if field.group == last_group { "" } else { field.group };
            last_group = field.group;

            let heading = format!("{heading:<0$}", usize::from(group_width));
            let mut line = Line::from(Span::styled(heading, ACCENT.bold()));
            let look =
                if index == self.focus && self.has_focus { focused_look } else { Look::Plain };
            line.extend(spans(field, look, columns.saturating_sub(group_width)));
            line.into()
        };
        let marker_column = if group_width > 0 { group_width + 1 } else { 0 };
        let items = ScrollList::new(self.rows.len(), &mut self.selection, item).rows(1, gap);
        items.marker_at(marker_column).focused(self.has_focus).render(list, buf, ui);

        if self.has_focus {
            self.draw_focus(group_width, buf, ui);
        }
    }

    /// Blank rows set fields apart only if the whole form then still fits.
    fn lay_out_rows(&mut self, height: u16) {
        let blank_rows = self.fields.iter().filter(|field| field.is_set_apart).count();
        let has_room_for_blanks = usize::from(height) >= self.fields.len() + blank_rows;
        self.rows.clear();
        for (index, field) in self.fields.iter().enumerate() {
            if field.is_set_apart && has_room_for_blanks {
                self.rows.push(None);
            }
            if index == self.focus {
                self.selection.index = self.rows.len();
            }
            self.rows.push(Some(index));
        }
    }

    /// Draws what is being typed, or else makes the arrows beside the focused value clickable.
    fn draw_focus(&self, group_width: u16, buf: &mut Buffer, ui: &mut Ui) {
        let row = self.selection.area;
        let value = indented(row, group_width + LABEL_WIDTH + 2);
        if let Some(draft) = &self.draft {
            draft.render(value, buf, ui);
        } else if !self.focused().is_button() {
            let value_width =
                width(&self.focused().shown_value()).min(value.width.saturating_sub(3));
            let left_arrow = Rect::new(value.x - 3, row.y, 3, 1);
            let right_arrow = Rect::new(value.x + value_width, row.y, 3, 1);
            ui.on_click(left_arrow, Input::Action(Action::Left));
            ui.on_click(right_arrow, Input::Action(Action::Right));
            ui.focus(Rect { x: row.x + group_width + 1, ..row });
        }
    }

    /// What is wrong, or else the help for the field that has the focus.
    pub fn note(&self, area: Rect) -> Paragraph<'static> {
        match &self.error {
            Some(error) => paragraph(&format!("✗ {}", capitalised(error)), BAD.bold(), area),
            None => paragraph(&capitalised(&self.focused().help), QUIET, area),
        }
    }
}

fn spans<Id>(field: &Field<Id>, look: Look, columns: u16) -> Vec<Span<'static>> {
    if field.is_button() {
        return vec![entry_title(field.label, ACCENT_COLOR, look != Look::Plain)];
    }
    let label = format!(" {:<1$}", field.label, usize::from(LABEL_WIDTH) - 1);
    let value = clipped(&field.shown_value(), columns.saturating_sub(LABEL_WIDTH + 5));
    match look {
        Look::BeingTyped => vec![label.bold()],
        Look::Focused => vec![(label + "‹ ").bold(), Span::styled(value, FOCUS), " ›".bold()],
        Look::Plain if field.value.is_empty() => vec![Span::raw(label + "  "), value.dim()],
        Look::Plain => vec![Span::raw(label + "  "), value.bold()],
    }
}
