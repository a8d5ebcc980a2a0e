//! A list of settings that arrows change and typing fills in, for the set-up and settings screens.

use crate::config::resolved;
use crate::game::{Setting, SettingKind};
use crate::prose::capitalised;
use crate::ui::widgets::{list_entry, list_row, more_below, page, stepped};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint, Mode};

const LONGEST_DRAFT: usize = 1000;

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
    pub fn of(setting: &'static Setting, value: &str) -> Self {
        Self {
            group: "",
            set_apart: false,
            label: setting.label,
            value: value.to_owned(),
            help: setting.help,
            setting: Some(setting),
        }
    }

    /// A field that is no setting. Without a value, it is a button.
    pub fn other(label: &'static str, value: String, help: &'static str) -> Self {
        Self { group: "", set_apart: false, label, value, help, setting: None }
    }

    fn is_text(&self) -> bool {
        self.setting
            .is_some_and(|setting| matches!(setting.kind, SettingKind::Name | SettingKind::File))
    }

    fn takes_digits(&self) -> bool {
        self.setting.is_some_and(|setting| {
            !matches!(setting.kind, SettingKind::Choice(_) | SettingKind::Switch)
        })
    }

    fn shown(&self) -> &str {
        match (self.setting.map(|setting| &setting.kind), self.value.as_str()) {
            (Some(SettingKind::Switch), "true") => "on",
            (Some(SettingKind::Switch), _) => "off",
            (Some(SettingKind::File), path) if !path.is_empty() => {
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
        vec![
            KeyHint::choose(choose),
            KeyHint::up_down("move"),
            KeyHint::left_right(change),
            KeyHint::BACK,
        ]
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
                self.draft = Some(digit.into());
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
        if let Some(value) = setting.kind.neighbour(&field.value, step > 0) {
            return Edit::Set(setting, value);
        }
        self.draft = Some(field.value.clone());
        Edit::Nothing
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
                        return Edit::Set(setting, resolved(setting, value));
                    }
                    Err(invalid) => {
                        self.error = Some(format!("{} {}.", setting.label, invalid.problem));
                    }
                }
            }
            _ => {}
        }
        Edit::Nothing
    }

    /// Draws the fields, a page at a time.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, fields: &[Field]) {
        let count = fields.len() as i32;
        let breaks = fields.iter().filter(|field| field.set_apart).count() as i32;
        let spacing =
            ((area.h - 3 - breaks) / (count - 1).max(1)).clamp(1, if area.h >= 36 { 3 } else { 2 });
        let gap = i32::from(area.h >= count + breaks);
        let mut list = area.at_most(area.w, (count - 1) * spacing + 1 + gap * breaks);
        let shown = page(fields.len(), self.focus, area.h);
        if shown.end < fields.len() {
            more_below(canvas, area);
        }
        let widest_group = fields.iter().map(|field| Canvas::width(field.group)).max().unwrap_or(0);
        for index in shown.clone() {
            let field = &fields[index];
            list.cut_top(if field.set_apart { gap } else { 0 });
            let mut row = list.cut_top(spacing).row(0);
            let group = row.cut_left(widest_group + i32::from(widest_group > 0));
            if index == shown.start || field.set_apart {
                canvas.left(group, field.group, Ink::ACCENT.bold());
            }
            self.draw_field(canvas, row, field, index);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, row: Area, field: &Field, index: usize) {
        let focused = index == self.focus;
        if field.setting.is_none() && field.value.is_empty() {
            list_entry(canvas, row, index, focused, field.label);
            return;
        }
        let mut row = list_row(canvas, row, index, focused);
        row.cut_left(1);
        canvas.left(row.cut_left(14), field.label, if focused { Ink::STRONG } else { Ink::TEXT });
        let room = row.inset(2, 0);
        if !focused {
            let ink = if field.value.is_empty() { Ink::QUIET } else { Ink::STRONG };
            canvas.left(room, field.shown(), ink);
        } else if let Some(draft) = &self.draft {
            // The end stays in view, since that is where the typing is.
            let start = room.x.min(room.right() - Canvas::width(draft));
            let end = canvas.within(room).text(start, row.y, draft, Ink::STRONG.underlined());
            canvas.focus(end, row.y);
        } else {
            let end = canvas.left(room, field.shown(), Ink::FOCUS);
            for (x, glyph, arrow) in [(row.x, '‹', Action::Left), (end + 1, '›', Action::Right)]
            {
                canvas.put(x, row.y, glyph, Ink::STRONG);
                canvas.target(Area::new(x - 1, row.y, 3, 1), Input::Action(arrow));
            }
        }
    }

    /// Draws the focused field's help, or what is wrong.
    pub fn draw_note(&self, canvas: &mut Canvas, mut area: Area, fields: &[Field]) {
        match &self.error {
            Some(error) => {
                canvas.paragraph(&mut area, &format!("✗ {}", capitalised(error)), Ink::BAD.bold());
            }
            None => canvas.paragraph(&mut area, &capitalised(fields[self.focus].help), Ink::QUIET),
        }
    }
}
