//! A list of settings that arrows change and typing fills in, for the set-up and settings screens.

use std::path::Path;

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use crate::config::resolved;
use crate::game::{Setting, SettingKind, Settings};
use crate::prose::capitalised;
use crate::ui::style::{ACCENT, ACCENT_COLOR, BAD, FOCUS, QUIET, STRONG, TEXT};
use crate::ui::widgets::{ScrollList, Selection, TextField, clipped, entry_title, paragraph};
use crate::ui::{Action, Input, KeyHint, Mode, Ui, width};

const LONGEST_DRAFT: usize = 1000;
const LABEL_WIDTH: u16 = 15;

pub struct Field {
    /// Shown before the label, to tell groups of fields apart.
    pub group: &'static str,
    /// Whether a blank row comes before it, where there is room.
    pub set_apart: bool,
    pub label: &'static str,
    pub value: String,
    pub help: &'static str,
    /// `None` for a field whose screen steps it and acts on it.
    pub setting: Option<&'static Setting>,
}

impl Field {
    pub fn of(setting: &'static Setting, values: &Settings) -> Self {
        Self {
            setting: Some(setting),
            ..Self::other(setting.label, values.text(setting), setting.help)
        }
    }

    /// A field that is no setting. Without a value, it is a button.
    pub fn other(label: &'static str, value: String, help: &'static str) -> Self {
        Self { group: "", set_apart: false, label, value, help, setting: None }
    }

    fn kind(&self) -> Option<&'static SettingKind> {
        self.setting.map(|setting| &setting.kind)
    }

    fn is_text(&self) -> bool {
        matches!(self.kind(), Some(SettingKind::Name | SettingKind::File))
    }

    fn is_button(&self) -> bool {
        self.setting.is_none() && self.value.is_empty()
    }

    fn shown(&self) -> &str {
        match (self.kind(), self.value.as_str()) {
            (Some(SettingKind::Switch), "true") => "on",
            (Some(SettingKind::Switch), _) => "off",
            (Some(_), "") => "(none)",
            (Some(SettingKind::File), path) => path.rsplit(['/', '\\']).next().unwrap_or(path),
            (_, value) => value,
        }
    }
}

/// What an input did to the focused field.
pub enum Edit {
    Nothing,
    /// A new value, which its setting has accepted.
    Set(&'static Setting, toml::Value),
    /// An arrow on a field that has no setting.
    Step(isize),
    Choose,
    Back,
}

#[derive(Debug, Default)]
pub struct Form {
    pub focus: usize,
    pub error: Option<String>,
    /// What is being typed into the focused field.
    draft: Option<TextField>,
    /// The field on each row of the list as it was last drawn, but for blank rows.
    rows: Vec<Option<usize>>,
    selection: Selection,
}

impl Form {
    pub fn mode(&self) -> Mode {
        if self.draft.is_some() { Mode::Text } else { Mode::Commands }
    }

    pub fn keys(&self, fields: &[Field], choose: &'static str) -> Vec<KeyHint> {
        if self.draft.is_some() {
            return vec![KeyHint::choose("done"), KeyHint::Bound(&[Action::Back], "cancel")];
        }
        let change = if fields[self.focus].is_text() { "edit" } else { "change" };
        vec![
            KeyHint::choose(choose),
            KeyHint::up_down("move"),
            KeyHint::left_right(change),
            KeyHint::BACK,
        ]
    }

    pub fn handle(&mut self, input: &Input, fields: &[Field]) -> Edit {
        self.error = None;
        let field = &fields[self.focus];
        if self.draft.is_some() {
            return self.type_into(field, input);
        }
        self.selection.index = self.focus;
        if self.selection.handle(input, fields.len()) {
            self.focus = self.selection.index;
        }
        match (input, input.direction()) {
            (_, Some((step @ (-1 | 1), _))) => return self.step(field, step),
            (&Input::Click(row), _) => {
                let Some(&Some(index)) =
                    self.rows.get(row).filter(|index| **index < Some(fields.len()))
                else {
                    return Edit::Nothing;
                };
                self.focus = index;
                match &fields[index] {
                    field if field.is_text() => return self.step(field, 1),
                    Field { setting: None, .. } => return Edit::Choose,
                    _ => {}
                }
            }
            (&Input::Char(digit @ '0'..='9'), _)
                if !matches!(
                    field.kind(),
                    None | Some(SettingKind::Choice(_) | SettingKind::Switch)
                ) =>
            {
                self.draft = Some(TextField::new(digit));
            }
            (&Input::CHOOSE, _) => return Edit::Choose,
            (&Input::BACK, _) => return Edit::Back,
            _ => {}
        }
        Edit::Nothing
    }

    /// Moves a field to its next value, or starts typing into one that has none.
    pub fn step(&mut self, field: &Field, step: isize) -> Edit {
        let Some(setting) = field.setting else { return Edit::Step(step) };
        if let Some(text) = setting.kind.neighbour(&field.value, step > 0) {
            return self.accept(setting, &text);
        }
        self.draft = Some(TextField::new(field.value.clone()));
        Edit::Nothing
    }

    fn type_into(&mut self, field: &Field, input: &Input) -> Edit {
        let (Some(draft), Some(setting)) = (&mut self.draft, field.setting) else {
            return Edit::Nothing;
        };
        match input {
            &Input::BACK => self.draft = None,
            Input::Action(Action::Choose | Action::Up | Action::Down) | Input::Click(_) => {
                let text = draft.text().to_owned();
                return self.accept(setting, &text);
            }
            _ => draft.edit(input, LONGEST_DRAFT),
        }
        Edit::Nothing
    }

    fn accept(&mut self, setting: &'static Setting, text: &str) -> Edit {
        match setting.read(text) {
            Ok(value) => {
                self.draft = None;
                Edit::Set(setting, resolved(setting, value, Path::new("")))
            }
            Err(error) => {
                self.error = Some(format!("{} {}.", setting.label, error.problem));
                Edit::Nothing
            }
        }
    }

    /// Draws the fields inside a panel, at most `columns` wide and in its middle.
    pub fn render(
        &mut self,
        fields: &[Field],
        columns: u16,
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let breaks = fields.iter().filter(|field| field.set_apart).count();
        let has_breaks = usize::from(area.height) >= fields.len() + breaks;
        let rows = |(index, field): (usize, &Field)| {
            (field.set_apart && has_breaks).then_some(None).into_iter().chain([Some(index)])
        };
        self.rows = fields.iter().enumerate().flat_map(rows).collect();
        self.selection.index =
            self.rows.iter().position(|&row| row == Some(self.focus)).unwrap_or(0);

        let count = self.rows.len() as u16;
        let gap = (area.height.saturating_sub(2) / count)
            .clamp(1, if area.height >= 36 { 3 } else { 2 })
            - 1;
        let margin = (area.width.saturating_sub(columns) / 2).max(1);
        let list = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let list = list.centered_vertically(Length(count * (gap + 1) - gap));
        let indent = fields
            .iter()
            .map(|field| width(field.group))
            .max()
            .filter(|&widest| widest > 0)
            .map_or(0, |widest| widest + 1);
        let (rows, focus, is_typing, mut group) =
            (&self.rows, self.focus, self.draft.is_some(), "");
        let item = |row: usize, columns: u16| {
            let Some(index) = rows[row] else { return Text::default() };
            let field = &fields[index];
            let heading = if std::mem::replace(&mut group, field.group) == field.group {
                ""
            } else {
                field.group
            };
            let mut line =
                Line::from(Span::styled(format!("{heading:<0$}", indent.into()), ACCENT.bold()));
            line.extend(field_spans(
                field,
                index == focus,
                is_typing,
                columns.saturating_sub(indent),
            ));
            line.into()
        };
        ScrollList::new(self.rows.len(), &mut self.selection, item)
            .rows(1, gap)
            .render(list, buf, ui);

        let (row, field) = (self.selection.area, &fields[self.focus]);
        let value = Rect { x: row.x + indent + LABEL_WIDTH + 2, ..row }.intersection(row);
        if let Some(draft) = &self.draft {
            draft.render(value, buf, ui);
        } else if !field.is_button() {
            let end = value.x + width(field.shown()).min(value.width.saturating_sub(3));
            ui.on_click(Rect::new(value.x - 3, row.y, 3, 1), Input::Action(Action::Left));
            ui.on_click(Rect::new(end, row.y, 3, 1), Input::Action(Action::Right));
            ui.focus(Rect { x: row.x + indent + 1, ..row });
        }
    }

    /// The focused field's help, or what is wrong.
    pub fn note(&self, fields: &[Field], area: Rect) -> Paragraph<'static> {
        match &self.error {
            Some(error) => paragraph(&format!("✗ {}", capitalised(error)), BAD.bold(), area),
            None => paragraph(&capitalised(fields[self.focus].help), QUIET, area),
        }
    }
}

fn field_spans(
    field: &Field,
    is_focused: bool,
    is_typing: bool,
    columns: u16,
) -> Vec<Span<'static>> {
    if field.is_button() {
        return vec![entry_title(field.label, ACCENT_COLOR, is_focused)];
    }
    let label = format!(" {:<1$}", field.label, usize::from(LABEL_WIDTH) - 1);
    let value = clipped(field.shown(), columns.saturating_sub(LABEL_WIDTH + 5));
    match is_focused {
        true if is_typing => vec![Span::styled(label, STRONG)],
        true => vec![
            Span::styled(label + "‹ ", STRONG),
            Span::styled(value, FOCUS),
            Span::styled(" ›", STRONG),
        ],
        false => vec![
            Span::styled(label + "  ", TEXT),
            Span::styled(value, if field.value.is_empty() { QUIET } else { STRONG }),
        ],
    }
}
