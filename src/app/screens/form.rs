//! A list of settings that arrows change and typing fills in, for the set-up and settings screens.

use std::path::Path;

use crate::config::resolved;
use crate::game::SettingKind::{self, Choice, Switch};
use crate::game::{DIFFICULTY, Difficulty, Setting, Settings};
use crate::prose::capitalised;
use crate::ui::prelude::*;

const LONGEST_DRAFT: usize = 1000;
const LABEL_WIDTH: u16 = 15;

pub struct Field {
    /// Shown before the label, to tell groups of fields apart.
    pub group: &'static str,
    /// Whether a blank row comes before it, where there is room.
    pub set_apart: bool,
    pub label: &'static str,
    pub value: String,
    pub help: String,
    /// `None` for a field whose screen steps it and acts on it.
    pub setting: Option<&'static Setting>,
}

impl Field {
    pub fn of(setting: &'static Setting, values: &Settings) -> Self {
        let field = Self::other(setting.label, values.text(setting), setting.help);
        Self { setting: Some(setting), ..field }
    }

    /// A field that is no setting. Without a value, it is a button.
    pub fn other(label: &'static str, value: String, help: &str) -> Self {
        Self { group: "", set_apart: false, label, value, help: help.to_owned(), setting: None }
    }

    fn kind(&self) -> Option<&'static SettingKind> {
        self.setting.map(|setting| &setting.kind)
    }

    fn is_text(&self) -> bool {
        matches!(self.kind(), Some(SettingKind::Matrix | SettingKind::Name | SettingKind::File))
    }

    fn is_button(&self) -> bool {
        self.setting.is_none() && self.value.is_empty()
    }

    fn shown(&self) -> String {
        let difficulty =
            Difficulty::named(&self.value).filter(|_| self.setting == Some(&DIFFICULTY));
        let shown = match (self.kind(), self.value.as_str()) {
            (Some(Switch), "true") => "on",
            (Some(Switch), _) => "off",
            (Some(_), "") => "(none)",
            (Some(SettingKind::File), path) => path.rsplit(['/', '\\']).next().unwrap_or(path),
            (_, value) => value,
        };
        difficulty.map_or(shown.to_owned(), Difficulty::label)
    }

    fn spans(&self, is_focused: bool, is_typing: bool, columns: u16) -> Vec<Span<'static>> {
        let label = format!(" {:<1$}", self.label, usize::from(LABEL_WIDTH) - 1);
        let value = clipped(&self.shown(), columns.saturating_sub(LABEL_WIDTH + 5));
        match is_focused {
            _ if self.is_button() => vec![entry_title(self.label, ACCENT_COLOR, is_focused)],
            true if is_typing => vec![label.bold()],
            true => vec![(label + "‹ ").bold(), Span::styled(value, FOCUS), " ›".bold()],
            false if self.value.is_empty() => vec![(label + "  ").into(), value.dim()],
            false => vec![(label + "  ").into(), value.bold()],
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
            return vec![KeyHint::choose("done"), KeyHint::Does(Action::Back, "cancel")];
        }
        let (choose, step) = (KeyHint::choose(choose), KeyHint::up_down("move"));
        match fields[self.focus].is_text() {
            true => vec![KeyHint::left_right("edit"), choose, step, KeyHint::BACK],
            false => vec![choose, step, KeyHint::left_right("change"), KeyHint::BACK],
        }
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
        let takes_digits = !matches!(field.kind(), None | Some(Choice(_) | Switch));
        match (input, input.direction()) {
            (_, Some((step @ (-1 | 1), _))) => return self.step(field, step),
            (&Input::Click(row), _) => {
                let index = self.rows.get(row).copied().flatten().filter(|&at| at < fields.len());
                let Some(index) = index else { return Edit::Nothing };
                self.focus = index;
                match &fields[index] {
                    field if field.is_text() => return self.step(field, 1),
                    Field { setting: None, .. } => return Edit::Choose,
                    _ => {}
                }
            }
            (&Input::Char(digit @ '0'..='9'), _) if takes_digits => {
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

    /// Draws the fields in the middle of a panel.
    pub fn render(&mut self, fields: &[Field], area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let breaks = fields.iter().filter(|field| field.set_apart).count();
        let has_breaks = usize::from(area.height) >= fields.len() + breaks;
        let rows = |(index, field): (usize, &Field)| {
            (field.set_apart && has_breaks).then_some(None).into_iter().chain([Some(index)])
        };
        self.rows = fields.iter().enumerate().flat_map(rows).collect();
        self.selection.index =
            self.rows.iter().position(|&row| row == Some(self.focus)).unwrap_or(0);

        let count = self.rows.len() as u16;
        let widest_pitch = if area.height >= 36 { 3 } else { 2 };
        let gap = (area.height.saturating_sub(2) / count).clamp(1, widest_pitch) - 1;
        let groups = fields.iter().filter(|field| !field.group.is_empty());
        let indent = groups.map(|field| width(field.group) + 1).max().unwrap_or(0);
        let margin = (area.width.saturating_sub(48 + indent) / 2).max(1);
        let list = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let list = list.centered_vertically(Length(count * (gap + 1) - gap));
        let (rows, focus, is_typing) = (&self.rows, self.focus, self.draft.is_some());
        let mut group = "";
        let item = |row: usize, columns: u16| {
            let Some(index) = rows[row] else { return Text::default() };
            let field = &fields[index];
            let is_new = std::mem::replace(&mut group, field.group) != field.group;
            let heading = format!("{:<1$}", if is_new { group } else { "" }, indent.into());
            let mut line = Line::from(Span::styled(heading, ACCENT.bold()));
            line.extend(field.spans(index == focus, is_typing, columns.saturating_sub(indent)));
            line.into()
        };
        let items = ScrollList::new(rows.len(), &mut self.selection, item).rows(1, gap);
        items.marker_at(indent + u16::from(indent > 0)).render(list, buf, ui);

        let (row, field) = (self.selection.area, &fields[self.focus]);
        let value = indented(row, indent + LABEL_WIDTH + 2);
        if let Some(draft) = &self.draft {
            draft.render(value, buf, ui);
        } else if !field.is_button() {
            let end = value.x + width(&field.shown()).min(value.width.saturating_sub(3));
            ui.on_click(Rect::new(value.x - 3, row.y, 3, 1), Input::Action(Action::Left));
            ui.on_click(Rect::new(end, row.y, 3, 1), Input::Action(Action::Right));
            ui.focus(Rect { x: row.x + indent + 1, ..row });
        }
    }

    /// The focused field's help, or what is wrong.
    pub fn note(&self, fields: &[Field], area: Rect) -> Paragraph<'static> {
        match &self.error {
            Some(error) => paragraph(&format!("✗ {}", capitalised(error)), BAD.bold(), area),
            None => paragraph(&capitalised(&fields[self.focus].help), QUIET, area),
        }
    }
}
