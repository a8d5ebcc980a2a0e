//! A list of settings that arrows change and typing fills in, for the set-up and settings screens.

use crate::engine::{Kind, Setting};
use crate::prose::capitalised;
use crate::tui::widgets::{list_row, page, stepped};
use crate::tui::{Action, Area, Canvas, Ink, Input, KeyHint, Mode};

const LONGEST_DRAFT: usize = 1000;

pub struct Field {
    /// Shown before the label, to tell groups of fields apart.
    pub group: &'static str,
    pub label: &'static str,
    pub value: String,
    pub help: &'static str,
    /// `None` for a field whose screen steps it and acts on it.
    pub setting: Option<&'static Setting>,
}

impl Field {
    pub fn of(setting: &'static Setting, value: &str) -> Self {
        Self {
            group: "",
            label: setting.label,
            value: value.to_owned(),
            help: setting.help,
            setting: Some(setting),
        }
    }

    fn is_text(&self) -> bool {
        self.setting.is_some_and(|setting| matches!(setting.kind, Kind::Name | Kind::File))
    }

    fn takes_digits(&self) -> bool {
        self.setting.is_some_and(|setting| !matches!(setting.kind, Kind::Choice(_) | Kind::Switch))
    }

    fn shown(&self) -> &str {
        match (self.setting.map(|setting| &setting.kind), self.value.as_str()) {
            (Some(Kind::Switch), value) => {
                if value == "true" {
                    "on"
                } else {
                    "off"
                }
            }
            (Some(Kind::File), path) if !path.is_empty() => {
                path.rsplit(['/', '\\']).next().unwrap_or(path)
            }
            (Some(_), "") => "(none)",
            (_, value) => value,
        }
    }
}

/// What an input did to the focused field.
pub enum Edit {
    Nothing,
    /// A new value, which its setting has accepted.
    Set(&'static Setting, String),
    /// An arrow on a field that has no setting.
    Step(isize),
    Choose,
    Back,
}

#[derive(Debug, Default)]
pub struct Form {
    pub focus: usize,
    /// What is being typed into the focused field.
    draft: Option<String>,
    pub error: Option<String>,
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
        let arrows =
            [KeyHint::Bound(KeyHint::UP_DOWN, "move"), KeyHint::Bound(KeyHint::LEFT_RIGHT, change)];
        [KeyHint::choose(choose)].into_iter().chain(arrows).chain([KeyHint::BACK]).collect()
    }

    pub fn handle(&mut self, input: &Input, fields: &[Field]) -> Edit {
        self.error = None;
        if self.draft.is_some() {
            return self.type_into(&fields[self.focus], input);
        }
        match (input, input.direction()) {
            (_, Some((0, down))) => self.focus = stepped(self.focus, down, fields.len()),
            (_, Some((step, _))) => return self.step(&fields[self.focus], step),
            (&Input::Click(index), _) if index < fields.len() => {
                self.focus = index;
                match &fields[index] {
                    field if field.is_text() => return self.step(field, 1),
                    Field { setting: None, .. } => return Edit::Choose,
                    _ => {}
                }
            }
            (&Input::Char(digit @ '0'..='9'), _) if fields[self.focus].takes_digits() => {
                self.draft = Some(digit.into())
            }
            (&Input::CHOOSE, _) => return Edit::Choose,
            (Input::Action(Action::Back), _) => return Edit::Back,
            _ => {}
        }
        Edit::Nothing
    }

    /// Moves a field to its next value, or starts typing into one that has none.
    pub fn step(&mut self, field: &Field, step: isize) -> Edit {
        let Some(setting) = field.setting else { return Edit::Step(step) };
        setting
            .kind
            .neighbour(&field.value, step > 0)
            .map(|value| Edit::Set(setting, value))
            .unwrap_or_else(|| {
                self.draft = Some(field.value.clone());
                Edit::Nothing
            })
    }

    fn type_into(&mut self, field: &Field, input: &Input) -> Edit {
        let (Some(draft), Some(setting)) = (&mut self.draft, field.setting) else {
            return Edit::Nothing;
        };
        match input {
            Input::Char(c) if draft.len() < LONGEST_DRAFT => draft.push(*c),
            Input::Paste(text) if draft.len() < LONGEST_DRAFT => draft.push_str(text),
            Input::Erase => _ = draft.pop(),
            Input::Action(Action::Back) => self.draft = None,
            Input::Action(Action::Choose | Action::Up | Action::Down) | Input::Click(_) => {
                match setting.read(draft) {
                    Ok(value) => {
                        self.draft = None;
                        return Edit::Set(setting, crate::config::resolved(setting, value));
                    }
                    Err(invalid) => {
                        self.error = Some(format!("{} {}.", setting.label, invalid.problem))
                    }
                }
            }
            _ => {}
        }
        Edit::Nothing
    }

    /// Draws the fields, a page at a time.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, fields: &[Field]) {
        let spacing = if area.h >= 2 * fields.len() as i32 - 1 { 2 } else { 1 };
        let rows = page(fields.len(), self.focus, (area.h + spacing - 1) / spacing);
        let group_width = fields
            .iter()
            .map(|field| Canvas::width(field.group))
            .max()
            .filter(|&w| w > 0)
            .map_or(0, |w| w + 1);
        let top = if rows.len() == fields.len() {
            (area.h - (fields.len() as i32 - 1) * spacing - 1) / 2
        } else {
            0
        };
        if rows.end < fields.len() {
            canvas.right(area.row(area.h), " more ↓ ", Ink::TEXT);
        }
        for (line, index) in (0..).zip(rows) {
            let (field, focused) = (&fields[index], index == self.focus);
            let mut row = area.row(top + line * spacing);
            let group = row.cut_left(group_width);
            if line == 0 || fields[index - 1].group != field.group {
                canvas.left(group, field.group, Ink::ACCENT.bold());
            }
            let mut row = list_row(canvas, row, index, focused);
            if field.setting.is_none() && field.value.is_empty() {
                canvas.left(
                    row,
                    &format!(" {} ", field.label),
                    if focused { Ink::FOCUS } else { Ink::ACCENT.bold() },
                );
                continue;
            }
            canvas.left(
                row.cut_left(14),
                field.label,
                if focused { Ink::STRONG } else { Ink::TEXT },
            );
            self.draw_value(canvas, row, field, index);
        }
    }

    fn draw_value(&self, canvas: &mut Canvas, row: Area, field: &Field, index: usize) {
        let room = row.inset(2, 0);
        match &self.draft {
            _ if index != self.focus => {
                _ = canvas.left(
                    room,
                    field.shown(),
                    if field.value.is_empty() { Ink::QUIET } else { Ink::STRONG },
                )
            }
            Some(draft) => {
                // The end stays in view, since that is where the typing is.
                let start = room.x.min(room.right() - Canvas::width(draft));
                let end = canvas.within(room).text(start, row.y, draft, Ink::STRONG.underlined());
                canvas.focus(end, row.y);
            }
            None => {
                let end = canvas.left(room, field.shown(), Ink::FOCUS);
                for (x, glyph, arrow) in [(row.x, '‹', Action::Left), (end + 1, '›', Action::Right)]
                {
                    canvas.put(x, row.y, glyph, Ink::STRONG);
                    canvas.target(Area::new(x - 1, row.y, 3, 1), Input::Action(arrow));
                }
            }
        }
    }

    /// Draws the focused field's help, or what is wrong.
    pub fn draw_note(&self, canvas: &mut Canvas, mut area: Area, fields: &[Field]) {
        match &self.error {
            Some(error) => {
                canvas.paragraph(&mut area, &format!("✗ {}", capitalised(error)), Ink::BAD.bold())
            }
            None => canvas.paragraph(&mut area, &capitalised(fields[self.focus].help), Ink::QUIET),
        }
    }
}
